#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

/// Whether closed rock lies between the spawn and every goal, with no passage or checkpoint through it. Then nothing
/// else matters.
bool goal_is_sealed(const Level& level);

/// After a search that found no way to the goal: what it left out that might open one. It learns that by a second
/// search, which is granted more than each such thing could give.
std::optional<Doubt> doubt_about_the_goal(const CoarseSearch& coarse_search, std::span<const Foothold> ground);

/// Those of the coins and checkpoints that such a second search touches. For `dying` that is no guess.
std::vector<EntityId> touched_with_a_head_start(const CoarseSearch& coarse_search, Doubt doubt,
                                                std::vector<EntityId> entities);

/// What the search leaves out near a place, and so might get the player to it or out of it.
std::optional<Doubt> doubt_near(const CoarseSearch& coarse_search, const Bounds& region);

/// The same, or else a crate or an enemy that may come there by itself from afar.
std::optional<Doubt> doubt_about_a_trap(const CoarseSearch& coarse_search, const Bounds& region);

} // namespace coyote::solver
