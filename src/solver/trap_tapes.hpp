#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

/// Each list is in ascending order.
struct Trap {
    std::vector<NodeId> nodes;        ///< Where the player ends up.
    std::vector<NodeId> approach;     ///< Those, and the ones that lead only to traps.
    std::optional<RespawnId> respawn; ///< If deaths lead back into it at a checkpoint,
    std::optional<Link> takes_power;  ///< or once this link has taken a power.

    /// Otherwise there is no death to be had.
    bool outlasts_death() const { return respawn || takes_power; }
};

/// Gives the finding a tape that walks into the trap and beats the enemies on its `ground`, if it can. Returns false if
/// it is no trap after all, since one who cannot be beaten kills a player who waits there.
bool play_into(const Trap& trap, const Link& entrance, const Bounds& ground, CoarseSearch& coarse_search,
               const Walkthrough& route, Finding& finding);

} // namespace coyote::solver
