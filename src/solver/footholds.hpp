#pragma once

#include "solver/fine_search.hpp"

namespace coyote::solver {

/// Whether the feet have stood or swum at a point of the ground, or right beside it.
bool is_reached(const Graph& graph, Vec2 feet);

/// Whether feet at one point are walled off from feet at another by fixed ground, all the way round.
bool rock_lies_between(const Level& level, Vec2 one, Vec2 other);

/// All the fixed ground that the body fits on, and which of it the coarse search has reached.
std::vector<Foothold> footholds_of(const CoarseSearch& coarse_search);

/// The nodes from which the feet came within a metre of ground that was not reached, or of the goal.
std::vector<NodeId> origins_of_close_misses(const CoarseSearch& coarse_search, const FineSearch& fine_search);

/// Likewise of flights that came close to a hazard, a jump away from ground that was not reached or from the goal.
std::vector<NodeId> origins_of_close_shaves(const CoarseSearch& coarse_search, const FineSearch& fine_search);

/// How far the search got. It searches on from the ground that was not reached, to learn which of it leads to the goal.
DeadEnd dead_end_of(CoarseSearch& coarse_search, const FineSearch& fine_search, std::span<const Foothold> ground);

} // namespace coyote::solver
