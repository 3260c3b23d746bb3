#pragma once

#include "scene/frame.hpp"
#include "scene/theme.hpp"

namespace coyote {

// A hazard as large as a wall that moves: rolling dust, full of sharp stones.

/// Whether the hazard that this carries is one.
bool is_storm(const Platform& carrier);

/// Its body, which ends just inside `outline`.
void paint_storm(Canvas& canvas, const Outline& outline, const Theme& theme);

/// The billows and stones that roll round its edge, clockwise if `heading` is to the right.
void draw_storm(const Frame& frame, const Outline& outline, Vec2 heading, const Theme& theme);

/// Thin dust over the rock that it has swallowed, and grit that flies ahead of it.
void draw_storm_dust(const Frame& frame, const Outline& outline, Vec2 heading, const Theme& theme);

} // namespace coyote
