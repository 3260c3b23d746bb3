#pragma once

#include "tuning/tuning.hpp"

namespace coyote {

/// What a tuning means in play, found by playing jumps on flat ground with the real step.
struct JumpMeasures {
    double launch_speed = 0;    ///< m/s.
    double time_to_apex = 0;    ///< Seconds, of a held jump.
    double air_time = 0;        ///< Seconds, of a held jump.
    double lowest_jump = 0;     ///< Metres: a tap.
    double highest_jump = 0;    ///< Metres: held.
    double running_length = 0;  ///< Metres that a held jump covers at top speed.
    double widest_gap = 0;      ///< Metres between level ledges, taking off at the very edge.
    double widest_late_gap = 0; ///< The same, taking off at the best moment of coyote time.
};

JumpMeasures measure_jumps(const Tuning& tuning);

/// Only the measures that one held, running jump gives, in a fraction of the time.
JumpMeasures measure_held_jump(const Tuning& tuning);

} // namespace coyote
