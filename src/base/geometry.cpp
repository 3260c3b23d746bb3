#include "base/geometry.hpp"

namespace coyote {

Bounds bounds_of(std::span<const Vec2> points) {
    Bounds bounds;
    for (const Vec2 point : points) {
        bounds = bounds.including(point);
    }
    return bounds;
}

Outline corners_of(const Bounds& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

double signed_area(std::span<const Vec2> polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    }
    return twice / 2;
}

bool polygon_contains(std::span<const Vec2> polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = polygon[i + 1 < polygon.size() ? i + 1 : 0];
        if ((a.y > point.y) != (b.y > point.y)) {
            // Most sides are upright, and need no division.
            const double crossing = a.x == b.x ? a.x : a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
            inside = inside != (point.x < crossing);
        }
    }
    return inside;
}

bool polygon_overlaps(std::span<const Vec2> polygon, const Bounds& box, const Pose& pose) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 from = pose.to_local(polygon[i]);
        const Vec2 to = pose.to_local(polygon[(i + 1) % polygon.size()]);
        const Vec2 along = to - from;
        const double reach = (std::abs(along.y) * box.size().x + std::abs(along.x) * box.size().y) / 2;
        if (box.overlaps(Bounds{from, from}.including(to)) && std::abs(cross(along, box.centre() - from)) <= reach) {
            return true;
        }
    }
    return polygon_contains(polygon, pose.to_world(box.centre()));
}

} // namespace coyote
