#include "level/outlines.hpp"

#include "level/clipping.hpp"

#include <algorithm>
#include <cmath>

namespace coyote {
namespace {

/// A point this close to the line through its neighbours is on it, but for rounding.
constexpr double straight_within = 3 / units_per_metre;

/// A polygon that is on average thinner than this is flat.
constexpr double thinnest_polygon = shortest_edge / 4;

constexpr int most_tidying_passes = 32;

bool too_close(Vec2 a, Vec2 b) {
    return length(b - a) < shortest_edge;
}

/// True also where the line doubles back at `b`.
bool in_line(Vec2 a, Vec2 b, Vec2 c) {
    const double span = std::sqrt(std::max({dot(b - a, b - a), dot(c - b, c - b), dot(c - a, c - a)}));
    return std::abs(cross(b - a, c - a)) <= straight_within * span;
}

bool passes_through(Vec2 a, Vec2 b, Vec2 c) {
    return in_line(a, b, c) && dot(b - a, c - b) > 0;
}

Outline without_needless_points(std::span<const Vec2> points, bool (*middle_is_needless)(Vec2, Vec2, Vec2)) {
    Outline kept;
    kept.reserve(points.size());
    const auto is_new = [&](Vec2 point) { return kept.empty() || !too_close(kept.back(), point); };
    for (const Vec2 point : points) {
        while (kept.size() >= 2 && is_new(point) && middle_is_needless(kept[kept.size() - 2], kept.back(), point)) {
            kept.pop_back();
        }
        if (is_new(point)) {
            kept.push_back(point);
        }
    }
    return kept;
}

bool is_flat(std::span<const Vec2> polygon) {
    double perimeter = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        perimeter += length(polygon[(i + 1) % polygon.size()] - polygon[i]);
    }
    return 2 * std::abs(signed_area(polygon)) <= thinnest_polygon * perimeter;
}

std::vector<Terrain> masses_of(const clip::PolyTree& tree) {
    std::vector<Terrain> masses;
    std::vector<const clip::PolyNode*> outers{tree.Childs.begin(), tree.Childs.end()};
    for (std::size_t i = 0; i < outers.size(); ++i) {
        const clip::PolyNode& outer = *outers[i];
        Terrain mass{.outline = to_outline(outer.Contour)};
        for (const clip::PolyNode* hole : outer.Childs) {
            mass.holes.push_back(to_outline(hole->Contour));
            outers.insert(outers.end(), hole->Childs.begin(), hole->Childs.end());
        }
        masses.push_back(std::move(mass));
    }
    return masses;
}

} // namespace

std::vector<Outline> fused(std::span<const Outline> rings, double gap) {
    clip::Paths paths;
    std::ranges::transform(rings, std::back_inserter(paths), to_path);
    paths = welded(std::move(paths));
    for (const double growth : {gap / 2, -gap / 2}) {
        constexpr double longest_mitre = 10;
        clip::ClipperOffset offset(longest_mitre);
        offset.AddPaths(paths, clip::jtMiter, clip::etClosedPolygon);
        offset.Execute(paths, growth * units_per_metre);
    }
    return to_outlines(paths);
}

Outline tidied_polygon(std::span<const Vec2> polygon) {
    const Outline open = without_needless_points(polygon, in_line);
    std::span<const Vec2> ring{open};
    while (ring.size() >= 3) {
        if (too_close(ring.back(), ring[0]) || in_line(ring[ring.size() - 2], ring.back(), ring[0])) {
            ring = ring.first(ring.size() - 1);
        } else if (in_line(ring.back(), ring[0], ring[1])) {
            ring = ring.subspan(1);
        } else {
            break;
        }
    }
    return is_flat(ring) ? Outline{} : Outline{ring.begin(), ring.end()};
}

std::optional<std::vector<Terrain>> merged(std::span<const Outline> polygons) {
    clip::Paths paths = welded(untangled(polygons));
    // Removing a point can make edges cross, and uniting them can make a short edge: repeat until neither happens.
    for (int pass = 0; pass < most_tidying_passes; ++pass) {
        clip::PolyTree tree;
        unite(paths, clip::pftPositive, tree);
        clip::PolyTreeToPaths(tree, paths);
        bool settled = true;
        for (clip::Path& path : paths) {
            const Outline tidy = tidied_polygon(to_outline(path));
            settled = settled && tidy.size() == path.size();
            path = to_path(tidy);
        }
        if (settled) {
            return masses_of(tree);
        }
    }
    return std::nullopt;
}

std::vector<Outline> cut_along(std::span<const Outline> polygons, double Vec2::* axis, double line, int side) {
    std::vector<Outline> parts;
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

std::size_t points_in(std::span<const Outline> polygons) {
    std::size_t points = 0;
    for (const Outline& polygon : polygons) {
        points += polygon.size();
    }
    return points;
}

Outline tidied_line(std::span<const Vec2> points) {
    const Outline line = without_needless_points(points, passes_through);
    return line.size() >= 2 ? line : Outline{};
}

std::vector<Outline> upward_sides(std::span<const Vec2> polygon) {
    const std::size_t count = polygon.size();
    const auto clockwise = [&](std::size_t index) { return polygon[count - 1 - (index % count)]; };
    const auto faces_up = [&](std::size_t edge) { return clockwise(edge + 1).x - clockwise(edge).x > straight_within; };

    std::vector<Outline> sides;
    for (std::size_t first = 0; first < count; ++first) {
        if (faces_up(first) && !faces_up(first + count - 1)) {
            Outline& side = sides.emplace_back(1, clockwise(first));
            for (std::size_t edge = first; faces_up(edge); ++edge) {
                side.push_back(clockwise(edge + 1));
            }
        }
    }
    return sides;
}

} // namespace coyote
