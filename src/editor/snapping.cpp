#include "editor/snapping.hpp"

#include <algorithm>

namespace coyote::editor {

Vec2 Snapping::to_grid(Vec2 point) const {
    return grid > 0 ? Vec2{std::round(point.x / grid), std::round(point.y / grid)} * grid : point;
}

Vec2 Snapping::snapped(Vec2 point, const Pointer& pointer, const LevelDocument& document) const {
    if (pointer.free) {
        return point;
    }
    Vec2 best = to_grid(point);
    double nearest = to_corners ? pointer.reach : 0;
    for (const Figure& figure : document.version()->figures) {
        if (figure.visible && !figure.is_point && !(figure.is_backdrop() && figure.closed) &&
            distance_between(figure.box, point) < nearest && !document.selection().objects.contains(figure.ref)) {
            for (const Vec2 corner : figure.outline) {
                best = length(corner - point) < nearest ? corner : best;
                nearest = std::min(nearest, length(corner - point));
            }
        }
    }
    return best;
}

Vec2 Snapping::feet_snapped(Vec2 feet, const Pointer& pointer, const LevelDocument& document) const {
    if (pointer.free) {
        return feet;
    }
    Vec2 best = to_grid(feet);
    const Vec2 plumb{best.x, feet.y};
    double nearest = to_corners ? 2 * pointer.reach : 0;
    for (const Figure& figure : document.version()->figures) {
        if (!figure.visible || !figure.is_ground() || distance_between(figure.box, plumb) >= nearest ||
            document.selection().objects.contains(figure.ref)) {
            continue;
        }
        for (std::size_t edge = 0; edge < figure.edge_count(); ++edge) {
            const Vec2 along = figure.end_of_edge(edge) - figure.outline[edge];
            const double share = (plumb.x - figure.outline[edge].x) / along.x;
            const Vec2 on_it = figure.outline[edge] + along * share;
            if (share >= 0 && share <= 1 && std::abs(on_it.y - feet.y) < nearest &&
                !(figure.closed && polygon_contains(figure.outline, on_it + upward * shortest_edge))) {
                nearest = std::abs(on_it.y - feet.y);
                best = on_it;
            }
        }
    }
    return best;
}

} // namespace coyote::editor
