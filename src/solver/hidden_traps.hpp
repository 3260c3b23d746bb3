#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

/// Ground that neither the goal nor a prize has led the search to may still be a trap. Where it would be, this tries to
/// get there with the powers, the crates and the fine search. Returns whether a bounce off an enemy might still do so.
bool seek_hidden_traps(CoarseSearch& coarse_search);

/// Whether the player could beat an enemy whom the route bounces off or who is by a plate, and have no death to bring
/// it back.
bool may_lose_a_needed_enemy(const CoarseSearch& coarse_search, const Walkthrough& route);

/// The first link that takes a high jump for good. Even its lowest jump may be too high for a roof.
std::optional<Link> link_to_a_lasting_high_jump(const CoarseSearch& coarse_search);

/// The ground that one can fall through, and that may then come back over the only way out. A cell does not tell
/// whether ground so far off is there.
std::vector<EntityId> blocks_that_may_shut_one_in(const CoarseSearch& coarse_search);

} // namespace coyote::solver
