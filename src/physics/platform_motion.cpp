#include "physics/platform_motion.hpp"

#include "physics/edge.hpp"

#include <algorithm>

namespace coyote {

PlatformMotion::PlatformMotion(const Platform& platform)
    : centre_(platform.centre), route_(platform.route), radians_per_second_(to_radians(platform.spin)) {
    if (route_.loop && !route_.points.empty()) {
        route_.points.push_back(route_.points.front());
    }
    for (std::size_t i = 0; i < route_.points.size(); ++i) {
        milestones_.push_back(i == 0 ? 0 : milestones_.back() + length(route_.points[i] - route_.points[i - 1]));
    }
}

double PlatformMotion::distance_at(double seconds) const {
    const double total = milestones_.back();
    const double travel_time = total / route_.speed;
    const double legs = seconds / (route_.wait + travel_time);
    const double time_in_leg = (legs - std::floor(legs)) * (route_.wait + travel_time);

    double share = std::clamp((time_in_leg - route_.wait) / travel_time, 0.0, 1.0);
    if (route_.ease) {
        share = (1 - maths::cos(share * std::numbers::pi)) / 2;
    }
    const bool coming_back = !route_.loop && legs / 2 - std::floor(legs / 2) >= 0.5;
    return total * (coming_back ? 1 - share : share);
}

double PlatformMotion::period() const {
    if (milestones_.size() < 2 || milestones_.back() <= 0 || route_.speed <= 0) {
        return 0;
    }
    return (route_.wait + milestones_.back() / route_.speed) * (route_.loop ? 1 : 2);
}

Pose PlatformMotion::at(double seconds) const {
    const double radians = radians_per_second_ * seconds;
    if (period() == 0) {
        return {centre_, radians};
    }
    const double distance = distance_at(seconds);
    const auto to = static_cast<std::size_t>(
        std::upper_bound(milestones_.begin() + 1, milestones_.end() - 1, distance) - milestones_.begin());
    const double stretch = milestones_[to] - milestones_[to - 1];
    const double share = stretch > 0 ? (distance - milestones_[to - 1]) / stretch : 0;
    return {centre_ + lerp(route_.points[to - 1], route_.points[to], share), radians};
}

bool PlatformMotion::sweeps(const Outline& outline, Vec2 pivot, const Bounds& box) const {
    // In the platform's own frame, it is the box that travels.
    const auto sweeps_on_leg = [&](Vec2 from, Vec2 to) {
        const Bounds start = box.moved(-centre_ - from);
        const auto distance_of = [&](Vec2 corner) { return length(corner - pivot); };
        if (radians_per_second_ != 0) {
            const double radius = distance_of(std::ranges::max(outline, {}, distance_of));
            const Vec2 way = from - to;
            const double share = way == Vec2{} ? 0 : std::clamp(-dot(start.centre(), way) / dot(way, way), 0.0, 1.0);
            return distance_between(start.moved(way * share), {}) < radius;
        }
        for (std::size_t i = 0; i < outline.size(); ++i) {
            if (first_touch(start.moved(pivot), from - to, outline[i], outline[(i + 1) % outline.size()])) {
                return true;
            }
        }
        return polygon_contains(outline, start.centre() + pivot);
    };
    return period() > 0 ? std::ranges::adjacent_find(route_.points, sweeps_on_leg) != route_.points.end()
                        : sweeps_on_leg({}, {});
}

} // namespace coyote
