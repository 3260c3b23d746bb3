#pragma once

#include "movement/stride.hpp"

namespace coyote {

/// Follows the ground for the rest of the step, or until it ends under the feet.
void walk(Stride& stride);

} // namespace coyote
