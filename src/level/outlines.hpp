#pragma once

#include "level/level.hpp"

#include <optional>
#include <span>
#include <vector>

// Makes what was drawn keep the promise of level.hpp. All points given must lie within `farthest_coordinate`.

namespace coyote {

/// The connected masses that `polygons` cover together, with the default surface. The polygons may run either way
/// and cross themselves; what is too small or thin to be ground is left out.
/// Nothing, if they are so tangled that tidying them does not come to an end. Slow past a few thousand points:
/// GroundGrid takes any number.
std::optional<std::vector<Terrain>> merged(std::span<const Outline> polygons);

/// The rings of all that `rings` cover, with gaps narrower than `gap` filled. Outlines run anticlockwise, and holes
/// clockwise.
std::vector<Outline> fused(std::span<const Outline> rings, double gap);

/// Without short edges and needless points. It only ever removes points: all of them if the polygon is flat.
Outline tidied_polygon(std::span<const Vec2> polygon);

/// The parts of `polygons` on one side (-1 or 1) of a line across an axis. Both sides get the same points on the line.
std::vector<Outline> cut_along(std::span<const Outline> polygons, double Vec2::* axis, double line, int side);

std::size_t points_in(std::span<const Outline> polygons);

/// An open line without short edges, and without points that it passes straight through. Empty if no edge is left.
Outline tidied_line(std::span<const Vec2> points);

/// The stretches of an anticlockwise polygon that face upwards, each from left to right.
std::vector<Outline> upward_sides(std::span<const Vec2> polygon);

} // namespace coyote
