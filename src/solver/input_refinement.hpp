#pragma once

#include "solver/live_play.hpp"

namespace coyote::solver {

/// Hill-climbs on the very inputs of the few seconds round a route's tightest, until all have the effort's least
/// window or nothing gains. So it finds what lies between the macro actions, and sheds what they did needlessly.
/// Returns plays to go on from, with the furthest first, and none if it gained nothing.
std::vector<LivePlay::Attempt> refine_inputs(Search& search, const Walkthrough& route, int most_misses);

} // namespace coyote::solver
