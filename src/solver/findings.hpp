#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

struct Findings {
    std::vector<Finding> found;
    bool complete = false; ///< Otherwise the search was stopped, or the level can be changed in too many ways.
    bool enemies_may_matter = false; ///< A bounce off one may be the way into a trap.
};

/// What is amiss in a level that can be beaten. It searches finely wherever the coarse search alone would accuse the
/// level. `spared` is how many nodes a designer's tape saved the search for a route, which are still to be searched.
Findings findings_of(CoarseSearch& coarse_search, const Walkthrough& route, NodeId spared);

/// The coins and checkpoints that the coarse search has not touched.
std::vector<Finding> untouched_collectibles(const CoarseSearch& coarse_search, std::optional<Doubt> doubt);

} // namespace coyote::solver
