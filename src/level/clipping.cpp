#include "level/clipping.hpp"

namespace coyote {

clip::Path to_path(std::span<const Vec2> points) {
    clip::Path path;
    path.reserve(points.size());
    for (const Vec2 point : points) {
        path.emplace_back(std::llround(point.x * units_per_metre), std::llround(point.y * units_per_metre));
    }
    return path;
}

Outline to_outline(const clip::Path& path) {
    Outline points;
    points.reserve(path.size());
    for (const clip::IntPoint& point : path) {
        points.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / units_per_metre);
    }
    return points;
}

std::vector<Outline> to_outlines(const clip::Paths& paths) {
    std::vector<Outline> outlines;
    std::ranges::transform(paths, std::back_inserter(outlines), to_outline);
    return outlines;
}

clip::Paths untangled(std::span<const Outline> polygons) {
    clip::Paths all;
    for (const Outline& polygon : polygons) {
        clip::Paths pieces;
        unite({to_path(polygon)}, clip::pftNonZero, pieces);
        all.insert(all.end(), pieces.begin(), pieces.end());
    }
    return all;
}

clip::Paths welded(clip::Paths paths) {
    for (const clip::cInt turn : {1, -1}) {
        clip::Paths united;
        unite(paths, clip::pftPositive, united);
        paths = std::move(united);
        for (clip::Path& path : paths) {
            for (clip::IntPoint& point : path) {
                point = {-turn * point.Y, turn * point.X};
            }
        }
    }
    return paths;
}

} // namespace coyote
