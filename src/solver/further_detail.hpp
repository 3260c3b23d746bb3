#pragma once

#include "solver/coarse_search.hpp"

// What a further pass should tell apart, judged by what one has found.

namespace coyote::solver {

/// The platforms by ground that a search has not reached which are out of step with a neighbour, or sweep the way.
std::vector<bool> platforms_worth_timing(const CoarseSearch& coarse_search, std::span<const Foothold> ground);

/// The kinds of the seesaws and bridges that a search has stood on, and that may do more by giving way than it has
/// seen: move what rides them, make room under a roof, let the player through to ground below, or raise an end
/// where the search `lacks_a_way` to the goal, to a coin or out of a trap.
EnumSet<PropKind> props_worth_moving(const CoarseSearch& coarse_search, bool lacks_a_way);

/// The ground that a search has made crumble for a while, and that may then open a way to ground that it has not
/// reached.
std::vector<EntityId> blocks_worth_timing(const CoarseSearch& coarse_search);

/// Whether a timer has run whose end takes away something that bars the way, or brings something to go by.
bool a_timer_is_worth_outlasting(const CoarseSearch& coarse_search);

} // namespace coyote::solver
