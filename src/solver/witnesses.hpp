#pragma once

#include "solver/coarse_search.hpp"
#include "solver/live_play.hpp"

// Designers' tapes, for the stretches that the search cannot cross by itself.

namespace coyote::solver {

/// Adds all the ground that the tapes cross to the coarse search, if it has reached where they start.
void explore_witnesses(CoarseSearch& coarse_search);

/// Counts the coins and checkpoints that the tapes take as reached.
void note_prizes_of_witnesses(CoarseSearch& coarse_search);

/// Plays on to where a tape starts, and then plays the tape: to the goal, to its end, or to the first checkpoint at
/// which `enough()`. If that fails, it leaves the play as it was.
std::optional<SettledStretch> splice(Search& search, const Graph& graph, const Witness& witness, LivePlay& play,
                                     CoarseSearch* coarse_search, const std::function<bool()>& enough);

} // namespace coyote::solver
