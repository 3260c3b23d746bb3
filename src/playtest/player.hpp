#pragma once

#include "playtest/plan_cache.hpp"
#include "playtest/tally.hpp"
#include "solver/repertoire.hpp"

namespace coyote::playtest {

/// What all the players of one playtest share.
struct Cohort {
    const Request& request;
    const Skill& skill;
    const Tuning& coarse;
    const solver::Repertoire& repertoire;
    const WayFinder& ways;
    const PlanCache& plans; ///< Of the players in earlier batches.
};

struct Played {
    Outcome outcome;
    PlanCache new_plans;
};

/// Plays until the goal, or until they give up. Nothing if `go_on` said no first.
std::optional<Played> play_one(const Cohort& cohort, std::size_t number, const std::function<bool()>& go_on);

} // namespace coyote::playtest
