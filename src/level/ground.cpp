#include "level/ground.hpp"

#include "level/clipping.hpp"
#include "level/outlines.hpp"
#include "level/stitching.hpp"

#include <algorithm>
#include <array>

namespace coyote {
namespace {

using Polygons = std::vector<Outline>;
using Spot = GroundGrid::Spot;

constexpr std::size_t most_points_in_one_job = 2000;
constexpr std::size_t most_points_in_patch = 200;
constexpr std::int64_t most_cells_in_patch = 16;
constexpr double most_cells_in_stencil = 256;

/// Polygons that pile up so that cutting does not thin them out are given up on, past this much work.
constexpr std::size_t most_points_cut = 100'000'000;

constexpr Bounds unit_square{{0, 0}, {1, 1}};

std::pair<std::int32_t, std::int32_t> place_of(const Spot& spot) {
    return {spot.row, spot.column};
}

std::size_t points_in(const Polygons& polygons) {
    std::size_t points = 0;
    for (const Outline& polygon : polygons) {
        points += polygon.size();
    }
    return points;
}

/// The parts of `polygons` on one side (-1 or 1) of a line across an axis. Both sides get the same points on the line.
Polygons cut(const Polygons& polygons, double Vec2::* axis, double line, int side) {
    Polygons parts;
    for (const Outline& polygon : polygons) {
        if (std::ranges::none_of(polygon, [&](Vec2 point) { return sign(point.*axis - line) == side; })) {
            continue;
        }
        Outline& part = parts.emplace_back();
        Vec2 before = polygon.back();
        for (const Vec2 point : polygon) {
            if (sign(before.*axis - line) * sign(point.*axis - line) < 0) {
                part.push_back(lerp(before, point, (line - before.*axis) / (point.*axis - before.*axis)));
                part.back().*axis = line;
            }
            if (sign(point.*axis - line) != -side) {
                part.push_back(point);
            }
            before = point;
        }
    }
    return parts;
}

/// Which side of `box` an edge lies along, anticlockwise from the bottom.
std::optional<std::size_t> side_along(Vec2 from, Vec2 to, const Bounds& box) {
    const std::array along{from.y == box.min.y && to.y == from.y, from.x == box.max.x && to.x == from.x,
                           from.y == box.max.y && to.y == from.y, from.x == box.min.x && to.x == from.x};
    const std::size_t side = std::ranges::find(along, true) - along.begin();
    return side < along.size() ? std::optional{side} : std::nullopt;
}

bool fills(const Outline& polygon, const Bounds& box) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        if (!side_along(polygon[i], polygon[(i + 1) % polygon.size()], box)) {
            return false;
        }
    }
    return std::abs(signed_area(polygon)) > box.size().x * box.size().y / 2;
}

Polygons to_outlines(const clip::Paths& paths) {
    Polygons outlines;
    std::ranges::transform(paths, std::back_inserter(outlines), to_outline);
    return outlines;
}

/// A rectangle of cells, without its right column and bottom row.
struct CellBlock {
    std::int64_t left = 0;
    std::int64_t top = 0;
    std::int64_t right = 0;
    std::int64_t bottom = 0;
};

} // namespace

/// Collects the edges of patches that together are the ground.
class GroundGrid::Patchwork {
public:
    explicit Patchwork(GroundGrid& ground) : ground_(&ground), spots_(ground.spots_), taken_(spots_.size()) {}

    std::optional<std::vector<Stitch>> edges() && {
        Bounds bounds;
        for (const Outline& polygon : ground_->polygons_) {
            bounds = bounds.including(bounds_of(polygon));
        }
        if (!bounds.empty()) {
            const auto cell = [](double at, double size) { return static_cast<std::int64_t>(std::floor(at / size)); };
            const Vec2 size = ground_->cell_size_;
            divide({cell(bounds.min.x, size.x), cell(-bounds.max.y, size.y), cell(bounds.max.x, size.x) + 1,
                    cell(-bounds.min.y, size.y) + 1},
                   ground_->polygons_);
        }
        add_spots();
        return points_cut_ > most_points_cut ? std::nullopt : std::optional{std::move(edges_)};
    }

private:
    /// The point at `share` of a cell.
    Knot knot_in(std::int64_t column, std::int64_t row, Vec2 share) const {
        return knot_at(cell_origin(static_cast<double>(column) + share.x, static_cast<double>(row) - share.y,
                                   ground_->cell_size_));
    }
    Vec2 point_in(std::int64_t column, std::int64_t row, Vec2 share) const {
        return in_metres(knot_in(column, row, share));
    }

    /// Visits the indices of the spots in a region, for as long as `visit` returns true. False if it stopped.
    template <typename Visit>
    bool each_spot(const CellBlock& region, const Visit& visit) const {
        const auto seek = [&](std::int64_t row, std::int64_t column) {
            return std::ranges::lower_bound(spots_, std::pair{row, column}, {}, [](const Spot& spot) {
                return std::pair<std::int64_t, std::int64_t>{spot.row, spot.column};
            });
        };
        for (auto spot = seek(region.top, region.left); spot != spots_.end() && spot->row < region.bottom;) {
            if (spot->column < region.left || spot->column >= region.right) {
                spot = seek(spot->row + (spot->column < region.left ? 0 : 1), region.left);
            } else if (!visit(spot++ - spots_.begin())) {
                return false;
            }
        }
        return true;
    }

    /// Halves a region until its polygons are a small job. Spots that no polygon comes near are left as they are.
    void divide(const CellBlock& region, const Polygons& polygons) {
        const std::size_t points = points_in(polygons);
        points_cut_ += points;
        if (polygons.empty() || points_cut_ > most_points_cut) {
            return;
        }
        const Bounds box{point_in(region.left, region.bottom - 1, {}), point_in(region.right, region.top - 1, {})};
        if (std::ranges::any_of(polygons, [&](const Outline& polygon) { return fills(polygon, box); })) {
            each_spot(region, [&](std::size_t spot) {
                taken_[spot] = true;
                return true;
            });
            add_ring(corners_of(box));
            return;
        }
        const std::int64_t width = region.right - region.left;
        const std::int64_t height = region.bottom - region.top;
        const bool few_spots =
            width * height <= most_cells_in_patch || each_spot(region, [](std::size_t) { return false; });
        if (width * height == 1 || (few_spots && points <= most_points_in_patch)) {
            add_patch(region, polygons);
        } else if (width >= height) {
            const std::int64_t middle = region.left + width / 2;
            const double x = point_in(middle, 0, {}).x;
            divide({region.left, region.top, middle, region.bottom}, cut(polygons, &Vec2::x, x, -1));
            divide({middle, region.top, region.right, region.bottom}, cut(polygons, &Vec2::x, x, 1));
        } else {
            const std::int64_t middle = region.top + height / 2;
            const double y = point_in(0, middle - 1, {}).y;
            divide({region.left, region.top, region.right, middle}, cut(polygons, &Vec2::y, y, 1));
            divide({region.left, middle, region.right, region.bottom}, cut(polygons, &Vec2::y, y, -1));
        }
    }

    void add_patch(const CellBlock& region, const Polygons& polygons) {
        clip::Paths paths = untangled(polygons);
        each_spot(region, [&](std::size_t index) {
            const Spot& spot = spots_[index];
            for (Outline ring : ground_->patterns_[spot.pattern]) {
                for (Vec2& point : ring) {
                    point = point_in(spot.column, spot.row, point);
                }
                paths.push_back(to_path(ring));
            }
            taken_[index] = true;
            return true;
        });
        for (const Outline& ring : to_outlines(welded(std::move(paths)))) {
            add_ring(ring);
        }
    }

    void add_ring(const Outline& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            edges_.push_back({knot_at(ring[i]), knot_at(ring[(i + 1) % ring.size()])});
        }
    }

    struct PatternEdge {
        Vec2 from;
        Vec2 to;
        unsigned whole_side = 0; ///< The bit of the cell's side that it covers, if any.
    };
    struct PatternEdges {
        std::vector<PatternEdge> edges;
        unsigned whole_sides = 0;
    };

    static PatternEdges edges_of(const Pattern& pattern) {
        PatternEdges all;
        for (const Outline& ring : pattern) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                PatternEdge edge{ring[i], ring[(i + 1) % ring.size()]};
                if (const auto side = side_along(edge.from, edge.to, unit_square);
                    side && length(edge.to - edge.from) == 1) {
                    edge.whole_side = 1U << *side;
                }
                all.whole_sides |= edge.whole_side;
                all.edges.push_back(edge);
            }
        }
        return all;
    }

    /// Leaves out the sides that neighbours share whole, which are nearly all edges of most maps.
    void add_spots() {
        std::vector<PatternEdges> patterns;
        std::ranges::transform(ground_->patterns_, std::back_inserter(patterns), edges_of);
        edges_.reserve(edges_.size() + 4 * spots_.size());
        constexpr std::array<std::pair<int, int>, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        std::array<std::size_t, 4> neighbours{}; // The spots are in order, so each of these only moves forward.
        for (std::size_t index = 0; index < spots_.size(); ++index) {
            const Spot& spot = spots_[index];
            unsigned shared = 0;
            for (std::size_t side = 0; side < steps.size(); ++side) {
                const std::pair place{spot.row + steps[side].first, spot.column + steps[side].second};
                std::size_t& other = neighbours[side];
                while (other + 1 < spots_.size() && place_of(spots_[other]) < place) {
                    ++other;
                }
                if (place_of(spots_[other]) == place && !taken_[other]) {
                    shared |= ((patterns[spots_[other].pattern].whole_sides >> ((side + 2) % 4)) & 1U) << side;
                }
            }
            for (const PatternEdge& edge : patterns[spot.pattern].edges) {
                if (!taken_[index] && (edge.whole_side & shared) == 0) {
                    edges_.push_back(
                        {knot_in(spot.column, spot.row, edge.from), knot_in(spot.column, spot.row, edge.to)});
                }
            }
        }
    }

    const GroundGrid* ground_;
    std::span<const Spot> spots_;
    std::vector<bool> taken_; ///< By a patch.
    std::vector<Stitch> edges_;
    std::size_t points_cut_ = 0;
};

GroundGrid::Stencil GroundGrid::stencil_of(std::span<const Outline> polygons) {
    Polygons in_cells{polygons.begin(), polygons.end()};
    Bounds bounds;
    for (Outline& polygon : in_cells) {
        for (Vec2& point : polygon) {
            point = {point.x / cell_size_.x, point.y / cell_size_.y};
            bounds = bounds.including(point);
        }
    }
    if ((bounds.size().x + 1) * (bounds.size().y + 1) > most_cells_in_stencil) {
        return {.uncut = {polygons.begin(), polygons.end()}};
    }
    Stencil stencil;
    for (auto up = static_cast<std::int32_t>(std::floor(bounds.min.y)); up < bounds.max.y; ++up) {
        const Polygons strip = cut(cut(in_cells, &Vec2::y, up, 1), &Vec2::y, up + 1, -1);
        for (auto column = static_cast<std::int32_t>(std::floor(bounds.min.x)); column < bounds.max.x; ++column) {
            Polygons parts = cut(cut(strip, &Vec2::x, column, 1), &Vec2::x, column + 1, -1);
            for (Outline& part : parts) {
                std::ranges::for_each(part, [&](Vec2& point) { point -= Vec2{1.0 * column, 1.0 * up}; });
            }
            if (Pattern pattern = to_outlines(welded(untangled(parts))); !pattern.empty()) {
                stencil.spots.push_back({-up, column, pattern_of(std::move(pattern))});
            }
        }
    }
    return stencil;
}

void GroundGrid::paint(const Stencil& stencil, std::int32_t column, std::int32_t row) {
    for (const Spot& spot : stencil.spots) {
        spots_.push_back({row + spot.row, column + spot.column, spot.pattern});
    }
    for (Outline polygon : stencil.uncut) {
        std::ranges::for_each(polygon, [&](Vec2& point) { point += cell_origin(column, row, cell_size_); });
        add(std::move(polygon));
    }
}

std::uint32_t GroundGrid::pattern_of(Pattern pattern) {
    std::vector<double> content;
    for (const Outline& ring : pattern) {
        content.push_back(static_cast<double>(ring.size()));
        for (const Vec2 point : ring) {
            content.insert(content.end(), {point.x, point.y});
        }
    }
    const auto [entry, is_new] = patterns_by_content_.try_emplace(std::move(content), patterns_.size());
    if (is_new) {
        patterns_.push_back(std::move(pattern));
    }
    return entry->second;
}

void GroundGrid::unite_stacked_spots() {
    if (!std::ranges::is_sorted(spots_, {}, place_of)) {
        std::ranges::stable_sort(spots_, {}, place_of);
    }
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> unions;
    std::size_t kept = 0;
    for (const Spot& spot : spots_) {
        if (kept == 0 || place_of(spots_[kept - 1]) != place_of(spot)) {
            spots_[kept++] = spot;
            continue;
        }
        std::uint32_t& under = spots_[kept - 1].pattern;
        const auto [entry, is_new] = unions.try_emplace(std::minmax(under, spot.pattern));
        if (is_new) {
            clip::Paths both;
            for (const std::uint32_t pattern : {under, spot.pattern}) {
                std::ranges::transform(patterns_[pattern], std::back_inserter(both), to_path);
            }
            entry->second = pattern_of(to_outlines(welded(std::move(both))));
        }
        under = entry->second;
    }
    spots_.resize(kept);
}

std::optional<std::vector<Terrain>> GroundGrid::masses() && {
    if (spots_.empty() && points_in(polygons_) <= most_points_in_one_job) {
        return merged(polygons_);
    }
    unite_stacked_spots();
    std::optional<std::vector<Stitch>> edges = Patchwork{*this}.edges();
    return edges ? std::optional{stitched(std::move(*edges))} : std::nullopt;
}

} // namespace coyote
