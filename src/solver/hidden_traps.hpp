#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

/// Ground that neither the goal nor a prize has led the search to may still be a trap. Where it would be, this tries to
/// get there with the powers, the crates and the fine search. Returns whether a bounce off an enemy might still do so.
bool seek_hidden_traps(CoarseSearch& coarse_search);

/// Whether the player could beat an enemy whom the route bounces off, and have no death to bring it back.
bool may_lose_a_springboard(const CoarseSearch& coarse_search, const Walkthrough& route);

} // namespace coyote::solver
