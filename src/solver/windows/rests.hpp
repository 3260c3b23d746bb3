#pragma once

#include "solver/windows/legs.hpp"

namespace coyote::solver {

/// Steps of a route: from where it lets go of a direction, on the ground or before a landing, to where it goes on.
struct Rest {
    std::size_t stop = 0;
    std::size_t end = 0;
};

/// The rests that begin in these steps, and that are safe only for one who has stopped in the right place: on a
/// platform, in wait for one, or where hazards or ground come and go.
std::vector<Rest> timed_rests(const RouteLog& log, std::span<const Leg> legs, std::size_t first, std::size_t end);

} // namespace coyote::solver
