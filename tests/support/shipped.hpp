#pragma once

#include "tuning/tuning.hpp"

namespace coyote::test {

constexpr Tuning shipped;
constexpr double half_width = shipped.body_width / 2;

} // namespace coyote::test
