#pragma once

#include "view/draw/compositor.hpp"
#include "view/theme.hpp"

namespace coyote {

/// Fills the output with the sky and the distant land. `travel` is how far the camera is from where the level starts,
/// in view heights.
void draw_backdrop(Compositor& compositor, const Theme& theme, Vec2 travel);

} // namespace coyote
