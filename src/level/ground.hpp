#pragma once

#include "level/level.hpp"

#include <map>
#include <span>

namespace coyote {

/// Merges any amount of solid ground, in time that grows in line with it. Clipper slows sharply on wide input, so it
/// gets only small jobs: the tiles that share a cell, and patches of the polygons. The results are stitched together.
class GroundGrid {
public:
    /// What fills one cell of the grid. Rows count downwards.
    struct Spot {
        std::int32_t row = 0;
        std::int32_t column = 0;
        std::uint32_t pattern = 0;
    };

    /// The shapes of one tile, cut up along the grid so that they are quick to paint.
    struct Stencil {
        std::vector<Spot> spots;    ///< From the tile's own cell.
        std::vector<Outline> uncut; ///< Those that cover too many cells.
    };

    explicit GroundGrid(Vec2 cell_size) : cell_size_(cell_size) {}

    // All that is added or painted must lie within `farthest_coordinate`, and may be as untidy as `merged` allows.

    void add(Outline polygon) { polygons_.push_back(std::move(polygon)); }

    /// `polygons` are in metres from the bottom left of a cell.
    Stencil stencil_of(std::span<const Outline> polygons);
    void paint(const Stencil& stencil, std::int32_t column, std::int32_t row);

    /// Nothing, if the polygons are too tangled.
    std::optional<std::vector<Terrain>> masses() &&;

private:
    class Patchwork;

    /// Clean outlines within the unit square, outer ones anticlockwise.
    using Pattern = std::vector<Outline>;

    std::uint32_t pattern_of(Pattern pattern);
    void unite_stacked_spots();

    Vec2 cell_size_;
    std::vector<Outline> polygons_;
    std::vector<Spot> spots_;
    std::vector<Pattern> patterns_;
    std::map<std::vector<double>, std::uint32_t> patterns_by_content_;
};

} // namespace coyote
