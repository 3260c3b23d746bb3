#pragma once

#include "level/level.hpp"

#include <compare>

namespace coyote {

/// A point in Clipper's units. All of a level fits in 32 bits.
struct Knot {
    std::int32_t y = 0;
    std::int32_t x = 0;

    auto operator<=>(const Knot&) const = default;
};

/// A piece of a boundary, with the ground on its left.
struct Stitch {
    Knot from;
    Knot to;
};

/// Joins patches of ground into clean masses, given all their edges. The patches must not overlap, and may share
/// only level and upright stretches of their boundaries.
std::vector<Terrain> stitched(std::vector<Stitch> edges);

} // namespace coyote
