#pragma once

#include "level/tiled/map.hpp"

namespace coyote {

enum class FigureKind : std::uint8_t { point, line, rectangle, polygon };

/// An object's shape in the world, in metres with y up: within `farthest_coordinate`, but as untidy as it was drawn.
struct Figure {
    FigureKind kind = FigureKind::point;
    Outline points; ///< At least one. A curve has become a polygon, and a shape with no size a point.

    bool closed() const { return kind == FigureKind::rectangle || kind == FigureKind::polygon; }
};

/// Throws InputError if the object reaches too far from the origin.
Figure figure_of(const tiled::Object& object, const tiled::Layer& layer, double pixels_per_metre);

/// Throws InputError unless all of `points`, which belong to `object`, lie within `farthest_coordinate`.
void require_within_limits(std::span<const Vec2> points, const tiled::Object& object);

} // namespace coyote
