#pragma once

#include "base/geometry.hpp"

#include <cstdint>
#include <optional>

namespace coyote {

// An upright box against one straight edge, solved exactly. The two can only be kept apart along x, y or the edge's
// normal, so a sweep is a ray against six planes, and a box on a corner stands on a level face.

/// The gap that a sweep leaves, so that a box sliding along one edge passes over the ends of its neighbours.
constexpr double skin = 0.001;

/// An index into CollisionMap's parts.
using PartId = std::uint32_t;

enum class Sides : std::uint8_t {
    both,  ///< A free line.
    front, ///< The rim of a solid: it stops what comes from outside.
    top,   ///< One-way: it stops what comes down from above.
};

struct Edge {
    Vec2 left;
    Vec2 right;
    Vec2 normal; ///< Outward for a rim, otherwise upward.
    PartId part = 0;
    Sides sides = Sides::both;
    bool top_is_exposed = true; ///< False where a one-way line climbs on past this edge's upper end.

    Bounds bounds() const { return {{left.x, std::min(left.y, right.y)}, {right.x, std::max(left.y, right.y)}}; }
};

struct Impact {
    double share = 0; ///< Of the move, before the box is a skin away.
    Vec2 normal;
};

/// Where a moving box is stopped. An edge that it already overlaps does not stop it.
std::optional<Impact> sweep(const Bounds& box, Vec2 move, const Edge& edge);

/// The shortest move that takes the box a skin clear of an edge it overlaps.
std::optional<Vec2> way_out(const Bounds& box, const Edge& edge);

/// The share of the move at which a moving box first overlaps the line, with no skin.
std::optional<double> first_touch(const Bounds& box, Vec2 move, Vec2 from, Vec2 to);

} // namespace coyote
