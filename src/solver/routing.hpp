#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

/// A route to the goal in the full game along the graph's ways, with designers' tapes only where it needs them.
std::optional<Walkthrough> find_route(Search& search, const Graph& graph);

/// What is asked of the inputs round one step of a route.
struct Demand {
    std::size_t step = 0;
    double least_seconds = 0;
    std::function<bool(const Timing&)> applies_to;
};

/// After an edit, looks for a route that meets a demand and is `good`: the old one, or else one that leaves it shortly
/// before that step, by the ways of its search's `graph` if there is one. Most tries fail, so each is dropped as soon
/// as it is past the step.
std::optional<Walkthrough> reroute(const Request& request, const Walkthrough& old, const Graph* graph,
                                   const Demand& demand, const std::function<bool(const Walkthrough&)>& good);

/// It keeps the tight windows that it measures in the graph. Where the route is very tight or missing, it completes the
/// partial nodes and tries again.
std::optional<Walkthrough> find_forgiving_route(CoarseSearch& coarse_search);

} // namespace coyote::solver
