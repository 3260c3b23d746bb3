#pragma once

#include "solver/pad.hpp"
#include "solver/solve.hpp"

namespace coyote::solver {

/// Knows the way to the goal from wherever a search has been. Any number of threads may ask it at once.
class Navigator {
public:
    /// The solution must have a route and a graph, and outlive it.
    Navigator(const Request& request, const Solution& solution);
    ~Navigator();

    /// The pads that lead on from a game until it is `seconds` nearer the goal, and end on the ground or at the goal.
    /// Empty if it knows no way.
    std::vector<Pad> way_on(const Rollout& start, double seconds) const;

private:
    struct Ways;
    std::unique_ptr<Ways> ways_;
};

} // namespace coyote::solver
