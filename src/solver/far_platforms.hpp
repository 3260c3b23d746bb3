#pragma once

#include "solver/coarse_search.hpp"

// A search waits for a platform only on ground that is near it, since waiting multiplies the states. A long jump or a
// fall can meet one from further off, and so can a run that leaves no time to wait.

namespace coyote::solver {

/// The solid platforms of which the search has reached only far banks, and which it has not boarded, or only by one of
/// a route's `timings` that is tight.
std::vector<FarWatch> platforms_boarded_from_afar(const CoarseSearch& coarse_search, std::span<const Timing> timings);

/// The platforms that such a run leads to, if the route has a tight input on it, or if there is no route.
std::vector<FarWatch> platforms_approached_tightly(const CoarseSearch& coarse_search,
                                                   const std::optional<Walkthrough>& route);

enum class FarApproach : std::uint8_t { by_a_flight, hurried };

/// The platforms that the search has come to from afar, and that are within a flight of something that is `missed`.
std::vector<FarWatch> far_platforms_by(const CoarseSearch& coarse_search, std::span<const Bounds> missed,
                                       FarApproach approach);

} // namespace coyote::solver
