#pragma once

#include "solver/live_play.hpp"

namespace coyote::solver {

/// Searches a region afresh from where a play stands, and drives to a state that `is_beyond`, or to the goal. Threads
/// call that test at once. `aim` is roughly where such states are. If it cannot, it leaves the play where it gave up.
bool drive_locally(Search& search, LivePlay& play, const Bounds& region,
                   const std::function<bool(const Rollout&)>& is_beyond, Vec2 aim);

} // namespace coyote::solver
