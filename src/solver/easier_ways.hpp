#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

/// For a search that has reached the goal: searches on round that first way, so that a route has others to choose from.
void add_easier_ways(CoarseSearch& coarse_search);

/// Goes on from what was put off, since more keys or switches than the route takes may open a way round its tight
/// place. Returns whether there was any.
bool add_detours(CoarseSearch& coarse_search, Vec2 tight_place);

} // namespace coyote::solver
