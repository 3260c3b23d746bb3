#pragma once

#include "movement/stride.hpp"

namespace coyote {

/// Moves through the air for the rest of the step, or until the feet land.
void fly(Stride& stride);

} // namespace coyote
