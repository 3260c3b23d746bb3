#pragma once

#include "base/vec2.hpp"

#include <cstdint>
#include <string>

namespace coyote {

/// As the player sees them.
enum class Foot : std::uint8_t { near, far };

/// A foot meeting the ground in a stride. A landing is an event of the game instead.
struct Footfall {
    Vec2 position;
    Foot foot = Foot::near;
    double strength = 0; ///< From 0, a tiptoe, to 1, a sprint.
};

/// A clip's share of the pose on show.
struct BlendWeight {
    std::string name;
    double weight = 0;
};

} // namespace coyote
