#pragma once

#include "base/geometry.hpp"

#include <polyclipping/clipper.hpp>

// Outlines in Clipper's whole numbers.

namespace coyote {

namespace clip = ClipperLib;

/// A power of two, so that whole pixels stay exact and a slope of 45 degrees is not a hair steeper.
constexpr double units_per_metre = 65536;

clip::Path to_path(std::span<const Vec2> points);
Outline to_outline(const clip::Path& path);
std::vector<Outline> to_outlines(const clip::Paths& paths);

template <typename Result>
void unite(const clip::Paths& paths, clip::PolyFillType filling, Result& result) {
    clip::Clipper clipper;
    clipper.AddPaths(paths, clip::ptSubject, true);
    clipper.Execute(clip::ctUnion, result, filling, filling);
}

/// Each polygon alone, turned the right way round, so that opposite windings do not cancel where they overlap.
clip::Paths untangled(std::span<const Outline> polygons);

/// The union. Clipper can leave a seam where shapes meet along a level edge, so they are united on their side as well.
clip::Paths welded(clip::Paths paths);

} // namespace coyote
