#pragma once

#include "solver/compare.hpp"
#include "solver/solve.hpp"

// What the search found, as the command, the report and the panel all say it.

namespace coyote::solver {

/// "(12.5, -3.0)", in metres.
std::string place_text(Vec2 point);

/// "240 ms", or "1000 ms or more".
std::string window_text(double seconds);

/// "beatable in 41.2 s; the tightest jump has 240 ms, at (12.5, -3.0)"
std::string verdict_text(const Solution& solution);

/// "coyote jump at (12.5, -3.0): 240 ms; needs coyote time"
std::string jump_text(const RouteJump& jump);

/// "release of the lasso"
std::string_view input_text(InputKind kind);

/// "moment to set off at (12.5, -3.0): 240 ms"
std::string timing_text(const Timing& timing);

/// What follows "the level": "broke", or "is as hard as before".
std::string_view level_change_text(std::optional<Change> change);

std::string dead_end_text(const DeadEnd& end);
std::string finding_text(const Finding& finding);
std::string stretch_text(const SettledStretch& stretch);
std::string change_text(const WindowChange& change);
std::string_view stage_text(Stage stage);

} // namespace coyote::solver
