#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

// The other searches merge states by rules, and each rule can hide a way. Random play tells little but places apart, so
// it is tried before any bad news. It goes on from each place that it is the first to reach, as Go-Explore does.

/// From the nodes for which `distance` is finite, the nearest first. The graph gets the ways to new ground, and to the
/// nodes that pass `is_way_out`, which threads call at once. Returns whether there was any.
bool link_random_finds(CoarseSearch& coarse_search, const std::function<double(NodeId)>& distance,
                       const std::function<bool(NodeId)>& is_way_out);

/// The same from the nodes nearest to the `wanted` entities, and then a flood.
bool random_play_finds_ground(CoarseSearch& coarse_search, EnumSet<ObjectKind> wanted);

/// The states on new ground, with new facts or at the goal, that it comes to with the enemies in play.
std::vector<Rollout> random_finds_among_enemies(const CoarseSearch& coarse_search);

} // namespace coyote::solver
