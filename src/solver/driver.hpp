#pragma once

#include "solver/cost_to_go.hpp"
#include "solver/live_play.hpp"
#include "solver/search.hpp"

namespace coyote::solver {

/// Plays the full game on to one of the cost-to-go table's targets, planning anew wherever a prop has spoilt the plan.
/// If it cannot, it leaves the play as it was.
bool drive(Search& search, CostToGo& cost_to_go, LivePlay& play);

/// Makes the very macro actions that first reached a node, from the spawn. They hold if the coarse search was exact,
/// and nothing else is in the way. Returns whether the player lived through them.
bool retrace(Search& search, const Graph& graph, NodeId end, LivePlay& play);

} // namespace coyote::solver
