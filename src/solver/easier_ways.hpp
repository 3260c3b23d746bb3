#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

/// For a search that has reached the goal: searches on round that first way, so that a route has others to choose from.
void add_easier_ways(CoarseSearch& coarse_search);

} // namespace coyote::solver
