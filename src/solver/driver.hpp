#pragma once

#include "solver/guide.hpp"
#include "solver/live_play.hpp"
#include "solver/search.hpp"

namespace coyote::solver {

/// Plays the full game on to one of the guide's targets, planning anew wherever a prop has spoilt the plan.
/// If it cannot, it leaves the play as it was.
bool drive(Search& search, Guide& guide, LivePlay& play);

/// Makes the very strokes that first reached the goal. They hold if the survey was exact, and nothing else is in the
/// way.
bool retrace(const Search& search, const Graph& graph, LivePlay& play);

} // namespace coyote::solver
