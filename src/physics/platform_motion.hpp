#pragma once

#include "level/level.hpp"

namespace coyote {

/// A platform's pose as a function of level time alone, so that rewinding and looking ahead need no state.
class PlatformMotion {
public:
    explicit PlatformMotion(const Platform& platform);

    Pose at(double seconds) const;

    /// Seconds after which the route repeats; 0 if it goes nowhere.
    double period() const;

private:
    double distance_at(double seconds) const;

    Vec2 centre_;
    Route route_;
    double radians_per_second_;
    std::vector<double> milestones_; ///< The distance along the route to each of its points.
};

} // namespace coyote
