#pragma once

#include "solver/coarse_search.hpp"
#include "solver/live_play.hpp"

namespace coyote::solver {

/// A route to the goal in the full game along the graph's ways, with designers' tapes only where it needs them.
std::optional<Walkthrough> find_route(Search& search, const Graph& graph);

/// A forgiving one from the end of a play, in which tapes may have made some of the `settled` stretches. The graph may
/// grow if its `coarse_search` is given.
std::optional<Walkthrough> finish_route(Search& search, const Graph& graph, LivePlay::Attempt beginning,
                                        std::vector<SettledStretch> settled, CoarseSearch* coarse_search = nullptr);

/// It keeps the tight windows that it measures in the graph. Where it finds none, it completes the partial nodes and
/// tries again.
std::optional<Walkthrough> find_forgiving_route(CoarseSearch& coarse_search);

} // namespace coyote::solver
