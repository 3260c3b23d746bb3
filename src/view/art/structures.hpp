#pragma once

#include "level/level.hpp"
#include "view/draw/canvas.hpp"
#include "view/theme.hpp"

namespace coyote {

/// How far outside its outline a ledge or a platform may be painted, in metres.
constexpr double structure_reach = 0.8;

/// A walk of planks if it is one-way, a rib of rock if not.
void paint_ledge(Canvas& canvas, const Ledge& ledge, const Theme& theme);

/// About its centre: planks if it is one-way, a carved block if not.
void paint_platform(Canvas& canvas, const Platform& platform, const Material& material);

/// A dotted line along the way that the platform's centre travels.
void paint_route(Canvas& canvas, const Platform& platform, const Material& material);

} // namespace coyote
