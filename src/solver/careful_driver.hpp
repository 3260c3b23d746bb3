#pragma once

#include "solver/coarse_search.hpp"
#include "solver/driver.hpp"

namespace coyote::solver {

/// An input is measured once the play has gone this far beyond it, which shows where it may land.
constexpr double seconds_to_arrive = 2;

/// Drives as `Driver::drive_on` does, a few seconds at a time. The cost-to-go table only estimates windows, so it
/// measures those of each stretch, teaches the table the tight ones, and drives that stretch again. A play that is not
/// recording is driven without that care. If it cannot get there, it leaves the play where it gave up. The table's
/// graph gets more choices round each tight input if its `coarse_search` is given.
bool drive_carefully(Search& search, CostToGo& cost_to_go, LivePlay& play, CoarseSearch* coarse_search,
                     double seconds_to_leave = -Bounds::far);

/// The macro actions of a play in which those of these inputs were made that are not wide enough.
std::vector<TightWindow> tight_windows_of(const Search& search, std::span<const Timing> timings, const Graph& graph,
                                          LivePlay& play);

} // namespace coyote::solver
