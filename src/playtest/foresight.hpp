#pragma once

#include "solver/windows/follower.hpp"

namespace coyote::playtest {

// What a player means to do. They find it by playing ahead with no errors.

/// A copy of the game to play ahead in.
struct Imagining {
    const Tuning& tuning; ///< The game's, perhaps at a lower step rate.
    bool enemies = false;
    bool moving_props = false;
};
Rollout imagined(const Rollout& game, const Imagining& how);

/// The tuning with a step rate that is good enough for all but the tightest timings.
Tuning at_coarse_rate(Tuning tuning);

/// The legs that a plan for a follower's present one must see through.
struct Crossing {
    explicit Crossing(const solver::Follower& follower);

    std::size_t until = 0; ///< The leg that it must get to.
    bool meets_platforms = false;
    bool moves_props = false;
    bool is_a_plain_walk = false; ///< It needs no plan.
};

/// How to play one leg.
struct Plan {
    solver::Script script;
    double aim = 0;
    double wait = 0; ///< Seconds at the waiting place.
};

/// Has every input well inside its window. Nothing if no wait and no aim get through.
std::optional<Plan> plan_leg(const Rollout& game, const solver::Follower& follower, const Tuning& coarse,
                             bool minds_enemies);

/// Whether a plan gets through its crossing, with no enemy in the way.
bool arrives(const Rollout& game, const solver::Follower& follower, const Plan& plan);

/// A new script for a flight that is going to miss, if one can save it.
std::optional<solver::Script> correction(const Rollout& game, const solver::Follower& follower, const Tuning& coarse);

/// The seconds that an input's window was measured to have, or a usual figure for a leg that is not the route's.
double seconds_in(const solver::Interval& window);

} // namespace coyote::playtest
