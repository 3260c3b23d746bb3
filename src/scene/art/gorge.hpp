#pragma once

#include "gfx/canvas.hpp"
#include "scene/theme.hpp"

// The backdrop's layers in a flooded gorge, in view heights.

namespace coyote {

/// Wooded walls of rock that stand in mist. Waterfalls pour from them in the colour of the layer's `glow`.
void paint_cliffs(Canvas& canvas, const LayerStyle& layer);

/// Clumps of trees that stand in still water, with their reflections.
void paint_groves(Canvas& canvas, const LayerStyle& layer);

} // namespace coyote
