#pragma once

#include "movement/stride.hpp"

namespace coyote {

/// Notes a wall within reach, for a wall jump now or shortly, and whether the body is sliding down it.
void feel_for_walls(Stride& stride);

} // namespace coyote
