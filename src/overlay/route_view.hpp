#pragma once

#include "overlay/trail_pen.hpp"
#include "solver/solution.hpp"

namespace coyote {

/// Draws the ground, the route, its jumps and the findings in the level. Of a stale solution, only a grey route.
void draw_solution(TrailPen& pen, const solver::Solution& solution, bool stale);

} // namespace coyote
