#pragma once

#include "base/geometry.hpp"
#include "tuning/tuning.hpp"

// The course that Coyote and its rivals all run: there and back over hills at 8 m/s, with a jump each second.

namespace coyote::bench {

constexpr Tuning hills_tuning{.run_speed = 8};
constexpr int seconds_each_way = 100;
constexpr int course_steps = 2 * seconds_each_way * hills_tuning.hz;

struct Hills {
    Outline outline;
    Vec2 spawn;
};

/// Seconds a step, and the furthest right that the body got, which shows that it ran the course.
struct Lap {
    double mover = 0;
    double whole_step = 0;
    double furthest = 0;
};

Lap box2d_lap(const Hills& hills);
Lap godot_lap(const Hills& hills);

} // namespace coyote::bench
