#pragma once

#include "movement/stride.hpp"

namespace coyote {

/// Gives the body the size that the tuning asks for, as soon as there is room for it.
void fit_body(Stride& stride);

} // namespace coyote
