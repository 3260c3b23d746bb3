#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

/// Whether closed rock lies between the spawn and every goal, with no passage through it. Then nothing else matters.
bool goal_is_sealed(const Level& level);

/// The platforms by ground that a search has not reached which are out of step with a neighbour, or sweep the way.
std::vector<bool> platforms_worth_timing(const CoarseSearch& coarse_search, std::span<const Foothold> ground);

/// The kinds of the seesaws and bridges that a search has stood on, and that may do more by giving way than it has
/// seen: move what rides them, make room under a roof, let the player through to ground below, or raise an end
/// where the search `lacks_a_way` to the goal, to a coin or out of a trap.
EnumSet<PropKind> props_worth_moving(const CoarseSearch& coarse_search, bool lacks_a_way);

/// The ground that a search has made crumble for a while, and that may then open a way to ground that it has not
/// reached.
std::vector<EntityId> blocks_worth_timing(const CoarseSearch& coarse_search);

/// After a search that found no way to the goal: what it left out that might open one. It learns that by a second
/// search, which is granted more than each such thing could give.
std::optional<Doubt> doubt_about_the_goal(const CoarseSearch& coarse_search, std::span<const Foothold> ground);

/// Those of the entities that are touched after a death which keeps a power.
std::vector<EntityId> touched_after_dying(const CoarseSearch& coarse_search, std::vector<EntityId> entities);

/// What the search leaves out near a place, and so might get the player to it or out of it.
std::optional<Doubt> doubt_near(const CoarseSearch& coarse_search, const Bounds& region);

} // namespace coyote::solver
