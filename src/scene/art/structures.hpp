#pragma once

#include "gfx/canvas.hpp"
#include "gfx/shapes.hpp"
#include "level/level.hpp"
#include "scene/art/stamps.hpp"
#include "scene/theme.hpp"

namespace coyote {

/// How far outside its outline a ledge or a platform may be painted, in metres.
constexpr double structure_reach = 0.8;

/// The edges that can be stood on, each with its upper side on its left.
std::vector<Segment> tops_of(const Ledge& ledge, const Bounds& area);
std::vector<Segment> tops_of(const Platform& platform);

/// A thin deck with an open truss under it: it looks as if it can be jumped through.
void paint_planks(Canvas& canvas, const Segment& top, const Material& material);

/// Carved with a row of diamonds.
void paint_block(Canvas& canvas, const Outline& outline, const Material& material);

/// A walk of planks if it is one-way, a rib of rock if not.
void paint_ledge(Canvas& canvas, const Ledge& ledge, const Theme& theme);

/// About its centre: planks if it is one-way, a carved block if not.
void paint_platform(Canvas& canvas, const Platform& platform, const std::optional<Stamp>& stamp, const Theme& theme);

/// A pad on coils, standing on the origin.
void paint_spring(Pen& pen, Vec2 size, const Theme& theme);

/// Loose stones, which part as `damage` goes from 0 to 1.
void paint_crumble(Canvas& canvas, const Outline& outline, double damage, const Material& material);

/// The dashed outline of something that is away.
void paint_dashes(Canvas& canvas, const Outline& outline, Colour colour);

/// A dotted line along the way that the platform's centre travels.
void paint_route(Canvas& canvas, const Platform& platform, const Material& material);

} // namespace coyote
