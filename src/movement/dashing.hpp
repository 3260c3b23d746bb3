#pragma once

#include "movement/stride.hpp"

namespace coyote {

/// Starts a dash if one is pressed and ready, and keeps up the sprint while its button is held.
void dash_if_asked(Stride& stride);

/// Ends a given velocity early, for a jump. One out of a dash keeps a sprint's speed.
void cancel_coast(Stride& stride);

} // namespace coyote
