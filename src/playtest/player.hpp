#pragma once

#include "playtest/tally.hpp"
#include "playtest/way_finding.hpp"

namespace coyote::playtest {

/// What all the players of one playtest share.
struct Cohort {
    const Request& request;
    const Skill& skill;
    const Tuning& coarse;
    const WayFinder& ways;
};

/// Plays until the goal, or until they give up. Nothing if `go_on` said no first.
std::optional<Outcome> play_one(const Cohort& cohort, std::size_t number, const std::function<bool()>& go_on);

} // namespace coyote::playtest
