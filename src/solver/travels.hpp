#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

/// What belts, lifts, water and wind do with the crates and the enemies while the player waits at the spawn. A
/// look-ahead moves only those near the player, and so misses it.
struct Travels {
    /// A place that a crate passes, with all the props as they are then.
    struct Passing {
        Vec2 at;
        RolloutProps props;
    };

    std::vector<Bounds> props; ///< Round the middle of each; empty for one that stays where it settled.
    std::vector<Bounds> enemies;
    std::vector<bool> beaten; ///< For each enemy.
    std::vector<Passing> passings;
};

Travels travels_while_waiting(const Search& search);

/// Gives the graph what far crates do by themselves while the player stands at a node, unless a prop has moved already.
void link_a_long_wait(CoarseSearch& coarse_search, NodeId node);

/// The same at the spawn, and where one of the first few signals came on.
void link_long_waits(CoarseSearch& coarse_search);

} // namespace coyote::solver
