#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

/// Adds the traps: states from which the goal cannot be reached, not even by dying. Returns whether it looked at all
/// the ways in which the level can be changed.
bool add_traps(CoarseSearch& coarse_search, const Walkthrough& route, std::vector<Finding>& findings);

} // namespace coyote::solver
