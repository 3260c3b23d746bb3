#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

/// Where either of two steps or doors will do, only the loss of both makes a trap, and a twin's way hides that. So this
/// takes away in turn each thing that the quickest way passes, and then each that only the way round it does. The
/// nodes that were put off must be settled before, and again afterwards if it returns true.
bool combine_losses(CoarseSearch& coarse_search);

} // namespace coyote::solver
