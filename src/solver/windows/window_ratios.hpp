#pragma once

#include "solver/solve.hpp"

namespace coyote::solver {

/// For each of a route's timings that is `wanted`, how many times as wide its window is under another tuning: 0 if
/// nothing makes it. It is 1 for the rest, and for an input that depends on an earlier one of its flight.
std::vector<double> window_ratios(const Request& request, const Walkthrough& route, Tuning other,
                                  const std::function<bool(const Timing&)>& wanted);

} // namespace coyote::solver
