#pragma once

#include "level/level.hpp"

namespace coyote {

/// A platform's pose as a function of its own time alone, so that rewinding and looking ahead need no more than that.
class PlatformMotion {
public:
    explicit PlatformMotion(const Platform& platform);

    Pose at(double seconds) const;

    /// Seconds after which the route repeats; 0 if it goes nowhere.
    double period() const;

    /// In m/s along its route, where an eased one is fastest.
    double top_speed() const { return route_.speed * (route_.ease ? std::numbers::pi / 2 : 1); }
    bool moves() const { return period() > 0 || radians_per_second_ != 0; }

    /// Whether `outline`, carried along the route by its point `pivot`, ever overlaps a box. One that turns counts as a
    /// disc.
    bool sweeps(const Outline& outline, Vec2 pivot, const Bounds& box) const;

private:
    double distance_at(double seconds) const;

    Vec2 centre_;
    Route route_;
    double radians_per_second_;
    std::vector<double> milestones_; ///< The distance along the route to each of its points.
};

} // namespace coyote
