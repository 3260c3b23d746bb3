#pragma once

#include "solver/windows/follower.hpp"
#include "solver/windows/replay.hpp"

namespace coyote::solver {

/// Whether a trial of a `route`, whose follower has just come to a leg, has not lost the rest of the way already.
bool can_go_on(const Replay& route, const Rollout& game, const Follower& follower);

} // namespace coyote::solver
