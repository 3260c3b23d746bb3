#pragma once

#include "playtest/way_finding.hpp"

namespace coyote::playtest {

struct Death {
    Vec2 at;
    std::string cause;
    std::size_t route_second = 0;
};

/// What became of one simulated player.
struct Outcome {
    std::optional<double> seconds; ///< If they finished.
    std::vector<Death> deaths;
    int restarts = 0;
    std::vector<float> seconds_along; ///< Spent in each second of the route.
    Ghost ghost;
};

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
