#include "analysis/ledges.hpp"

#include "level/kinds.hpp"

#include <algorithm>

namespace coyote {
namespace {

/// Looks at rings that have their solid side on the left, and at lines.
class WalkwayFinder {
public:
    WalkwayFinder(Vec2 point, double reach, double steepest_degrees)
        : point_(point), nearest_(reach), least_run_(std::cos(to_radians(steepest_degrees))) {}

    void consider(const Outline& points, bool closed) {
        if (points.size() < 2 || distance_between(bounds_of(points), point_) >= nearest_) {
            return;
        }
        Outline line = points; // Its tops then run from left to right.
        if (closed || line.back().x < line.front().x) {
            std::ranges::reverse(line);
        }
        for (std::size_t edge = 0; edge + (closed ? 0 : 1) < line.size(); ++edge) {
            const Vec2 from = line[edge];
            const Vec2 along = line[(edge + 1) % line.size()] - from;
            const double share = std::clamp(dot(point_ - from, along) / dot(along, along), 0.0, 1.0);
            if (const double distance = length(from + along * share - point_); is_top(along) && distance < nearest_) {
                nearest_ = distance;
                found_ = walkway_through(line, closed, std::ssize(line) + static_cast<std::ptrdiff_t>(edge));
            }
        }
    }

    const std::optional<Walkway>& found() const { return found_; }

private:
    bool is_top(Vec2 along) const { return along.x >= least_run_ * length(along); }

    /// Corners are counted from one lap before the first, so that no index is negative.
    Walkway walkway_through(const Outline& line, bool closed, std::ptrdiff_t edge) const {
        const std::ptrdiff_t count = std::ssize(line);
        const auto corner = [&](std::ptrdiff_t index) { return line[index % count]; };
        const auto along = [&](std::ptrdiff_t index) {
            return closed || (index >= count && index + 1 < 2 * count) ? corner(index + 1) - corner(index) : -upward;
        };
        std::ptrdiff_t first = edge;
        std::ptrdiff_t last = edge + 1;
        while (is_top(along(first - 1))) {
            --first;
        }
        while (is_top(along(last))) {
            ++last;
        }
        Walkway way{.drops_left = (!closed && first == count) || along(first - 1).y > 0,
                    .drops_right = along(last).y < 0};
        for (std::ptrdiff_t index = first; index <= last; ++index) {
            way.points.push_back(corner(index));
        }
        return way;
    }

    Vec2 point_;
    double nearest_;
    double least_run_;
    std::optional<Walkway> found_;
};

} // namespace

Vec2 Walkway::at(double x) const {
    const auto after = std::ranges::upper_bound(points, x, {}, &Vec2::x);
    if (after == points.begin() || after == points.end()) {
        return end(after == points.begin() ? -1 : 1);
    }
    const Vec2 before = *std::prev(after);
    return lerp(before, *after, (x - before.x) / (after->x - before.x));
}

std::optional<Walkway> walkway_near(Vec2 point, double reach, const Level& level, double steepest_degrees) {
    WalkwayFinder finder{point, reach, std::min(steepest_degrees, 85.0)};
    for (const Terrain& terrain : level.terrain) {
        finder.consider(terrain.outline, true);
        std::ranges::for_each(terrain.holes, [&](const Outline& hole) { finder.consider(hole, true); });
    }
    for (const Ledge& ledge : level.ledges) {
        finder.consider(ledge.points, false);
    }
    for (const Entity& entity : level.entities) {
        if (is_block(entity)) {
            finder.consider(entity.outline, entity.closed);
        }
    }
    for (const Platform& platform : level.platforms) {
        Outline outline = platform.solid ? platform.outline : Outline{};
        std::ranges::for_each(outline, [&](Vec2& corner) { corner += platform.centre; });
        finder.consider(outline, true);
    }
    return finder.found();
}

} // namespace coyote
