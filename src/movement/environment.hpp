#pragma once

#include "base/geometry.hpp"

#include <optional>

namespace coyote {

/// Where a rope is tied.
struct RopeEnd {
    Vec2 position; ///< At the end of the step.
    Vec2 velocity;
    bool gives_way = false; ///< It is on a prop, which a pull from the ground brings nearer.
};

/// What the level has about a body, other than ground. The game finds it for each step.
struct Environment {
    std::optional<Bounds> ladder;        ///< One that the middle of the body is in line with.
    std::optional<double> water_surface; ///< The height of it, if the middle of the body is under water.
    Vec2 wind;
    double shove = 0;              ///< To the right, in m/s: out of another fighter's body. It is not kept as speed.
    std::optional<RopeEnd> anchor; ///< While the lasso holds one.
};

} // namespace coyote
