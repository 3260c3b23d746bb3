#pragma once

#include "level/spots.hpp"
#include "level/stitching.hpp"

namespace coyote {

/// The edges of small patches that together cover what the polygons and the spots do, ready to be stitched.
/// `spots` are in order, one to a cell. Nothing, if the polygons are too tangled.
std::optional<std::vector<Stitch>> patchwork_edges(const std::vector<Outline>& polygons,
                                                   std::span<const CellSpot> spots,
                                                   std::span<const CellPattern> patterns, Vec2 cell_size);

} // namespace coyote
