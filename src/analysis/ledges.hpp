#pragma once

#include "level/level.hpp"

#include <optional>

namespace coyote {

/// A stretch of fixed ground that can be walked from end to end.
struct Walkway {
    Outline points;         ///< From left to right.
    bool drops_left = true; ///< It ends at an edge, and not at a wall.
    bool drops_right = true;

    /// `side` is -1 for the left and 1 for the right.
    Vec2 end(int side) const { return side < 0 ? points.front() : points.back(); }
    bool drops(int side) const { return side < 0 ? drops_left : drops_right; }

    /// The point of it that is nearest to `x`.
    Vec2 at(double x) const;
};

/// The one that passes nearest to a point, within `reach`. Platforms count where they begin.
std::optional<Walkway> walkway_near(Vec2 point, double reach, const Level& level, double steepest_degrees);

} // namespace coyote
