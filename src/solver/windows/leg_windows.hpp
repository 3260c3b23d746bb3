#pragma once

#include "solver/windows/trials.hpp"

namespace coyote::solver {

struct LegWindows {
    struct Needed {
        TimedInput input;
        Reliance coyote_time = Reliance::none;
        Reliance buffer = Reliance::none;
    };

    std::vector<Needed> inputs;
    std::optional<Interval> place;
    double place_seconds = 0;      ///< Of running.
    std::optional<InputId> wiggle; ///< From this change of direction on, none is needed.
};

/// Which of a leg's inputs it needs and their windows, up to `widest` seconds, and that of the place to start them
/// from.
LegWindows windows_of_leg(const Replay& replay, std::span<const Leg> legs, std::size_t leg, double widest);

} // namespace coyote::solver
