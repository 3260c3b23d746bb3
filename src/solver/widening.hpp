#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

/// In seconds.
struct WantedWindow {
    double hoped = 0;  ///< Worth trying for as long as each try gains,
    double needed = 0; ///< and worth more than that.
};

/// The route with the widest tightest window that a series of tries finds. What is wanted only says where the series
/// ends, so a level that has one window has every smaller one too.
Walkthrough widened(CoarseSearch& coarse_search, Walkthrough route, const WantedWindow& wanted);

/// Whether a whole series of tries takes only a moment.
bool is_soon_searched(const Graph& graph, const Walkthrough& route);

/// The seconds that are tried for when no window is asked for.
double window_worth_seeking(const Graph& graph, const Walkthrough& route);

/// Whether a search that hurries might widen it.
bool is_short_of_time(const Walkthrough& route);

/// For a route that cannot have `least` everywhere: one that is as tight at its tightest, and has that at as many other
/// inputs as it can.
Walkthrough widened_elsewhere(CoarseSearch& coarse_search, Walkthrough route, double least);

/// The easier. But of two that have the `needed` seconds, the one that takes less from tapes.
Walkthrough better_of(Walkthrough route, std::optional<Walkthrough> other, double needed);

} // namespace coyote::solver
