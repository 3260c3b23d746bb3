#pragma once

#include "workbench/model/level_test.hpp"
#include "workbench/panel/trail_pen.hpp"

namespace coyote {

/// Draws the ground, the route, its windows and the findings in the level. Of a stale solution, only a grey route.
void draw_solution(TrailPen& pen, const MarkedSolution& solution, bool stale);

} // namespace coyote
