#pragma once

#include "gfx/canvas.hpp"
#include "scene/theme.hpp"

// The backdrop's layers under the ground, in view heights.

namespace coyote {

/// A cavern with a `base` of 0 is columns alone, which go on up and down: a floor so near would pass for ground.
bool is_bottomless(const LayerStyle& layer);

/// A floor and a roof of rock, with dripstones, columns and crystals.
void paint_cavern(Canvas& canvas, const LayerStyle& layer);

/// Timber trestles that carry rails, carts and lanterns.
void paint_trestles(Canvas& canvas, const LayerStyle& layer);

} // namespace coyote
