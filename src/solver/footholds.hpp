#pragma once

#include "solver/comb.hpp"

namespace coyote::solver {

/// All the fixed ground that the body fits on, and which of it the survey has reached.
std::vector<Foothold> footholds_of(const Survey& survey);

/// The nodes from which the feet came within a metre of ground that was not reached, or of the goal.
std::vector<NodeId> origins_of_close_misses(const Survey& survey, const Comb& comb);

/// Likewise of flights that came close to a hazard, a jump away from ground that was not reached or from the goal.
std::vector<NodeId> origins_of_close_shaves(const Survey& survey, const Comb& comb);

/// How far the search got. It surveys on from the ground that was not reached, to learn which of it leads to the goal.
DeadEnd dead_end_of(Survey& survey, const Comb& comb, std::span<const Foothold> ground);

} // namespace coyote::solver
