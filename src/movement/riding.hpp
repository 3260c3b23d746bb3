#pragma once

#include "movement/stride.hpp"

namespace coyote {

/// Lets the parts that moved in this step carry and push the body, and reports a crush if it cannot give way.
void ride_platforms(Stride& stride);

} // namespace coyote
