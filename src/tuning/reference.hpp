#pragma once

#include <string>

namespace coyote {

/// The whole of docs/tuning-reference.md, made from the table.
std::string tuning_reference();

} // namespace coyote
