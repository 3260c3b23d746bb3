#include "movement/gravity.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace coyote {

GravityBands gravity_for(const Tuning& tuning, JumpHold hold) {
    const bool low_jump = hold == JumpHold::released && tuning.release_mode == ReleaseMode::gravity;
    return {.rising = tuning.gravity * (low_jump ? tuning.low_jump_multiplier : 1),
            .falling = tuning.gravity * tuning.fall_multiplier,
            .hang_speed = hold == JumpHold::held ? tuning.apex_speed : 0,
            .hang = tuning.apex_multiplier,
            .fall_limit = tuning.max_fall_speed};
}

VerticalChange fall_for(double seconds, double speed, const GravityBands& gravity) {
    struct Band {
        double lowest_speed;
        double pull;
    };
    const std::array<Band, 4> bands{
        {{gravity.hang_speed, gravity.rising},
         {0, gravity.rising * gravity.hang},
         {-std::min(gravity.hang_speed, gravity.fall_limit), gravity.falling * gravity.hang},
         {-gravity.fall_limit, gravity.falling}}};

    VerticalChange change{.speed = std::max(speed, -gravity.fall_limit)};
    for (const Band& band : bands) {
        if (change.speed > band.lowest_speed && seconds > 0) {
            const double reached = std::max(change.speed - band.pull * seconds, band.lowest_speed);
            const double used = reached > band.lowest_speed ? seconds : (change.speed - reached) / band.pull;
            change.rise += (change.speed + reached) / 2 * used;
            change.speed = reached;
            seconds -= used;
        }
    }
    change.rise += change.speed * seconds;
    return change;
}

double launch_speed(double height, const GravityBands& gravity) {
    const double hanging = gravity.rising * gravity.hang;
    const double hang_height = gravity.hang_speed * gravity.hang_speed / (2 * hanging);
    if (height <= hang_height) {
        return std::sqrt(2 * hanging * std::max(height, 0.0));
    }
    return std::sqrt(gravity.hang_speed * gravity.hang_speed + 2 * gravity.rising * (height - hang_height));
}

} // namespace coyote
