#pragma once

#include "solver/fine_search.hpp"

namespace coyote::solver {

/// A close miss may be the fine search's own fault, so the ground before it is searched more finely still. Returns
/// whether that found new ground, or the goal.
bool second_look_finds_ground(CoarseSearch& coarse_search, const FineSearch& fine_search);

} // namespace coyote::solver
