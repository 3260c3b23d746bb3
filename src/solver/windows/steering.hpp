#pragma once

#include "solver/windows/follower.hpp"

namespace coyote::solver {

/// A correction in the air counts if it has this many seconds itself, and so it widens no window beyond that.
constexpr double easy_correction = 0.15;

/// From an input to the first correction of it.
constexpr double seconds_to_react = 0.23;

/// A way to save a flight: hold a direction for a while, and then nothing.
struct Steering {
    Script script;
    double window = 0; ///< Of the moment to let go, which is in its middle.
};

/// For a follower in the midst of its script. Windows are not measured beyond `wide_enough` seconds.
std::optional<Steering> steering_that_arrives(const Rollout& game, const Follower& follower, double wide_enough);

/// The way to where the follower's leg ends.
int side_of_arrival(const Rollout& game, const Follower& follower);

} // namespace coyote::solver
