#pragma once

#include "solver/coarse_search.hpp"

// A search waits for a platform only on ground that is near it, since waiting multiplies the states. A long jump or a
// fall can meet one from further off.

namespace coyote::solver {

/// The solid platforms of which the search has reached only far banks, and which it has not boarded, or only by one of
/// a route's `timings` that is tight.
std::vector<std::size_t> platforms_boarded_from_afar(const CoarseSearch& coarse_search,
                                                     std::span<const Timing> timings);

/// The platforms with a far bank that the search has reached, and within a flight of something that is `missed`.
std::vector<std::size_t> far_platforms_by(const CoarseSearch& coarse_search, std::span<const Bounds> missed);

} // namespace coyote::solver
