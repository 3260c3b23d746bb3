#pragma once

#include "base/geometry.hpp"

#include <cstdint>

namespace coyote {

enum class BodyType : std::uint8_t { fixed, kinematic, dynamic, asleep };

/// One of Box2D's shapes, in the world, for debug drawing.
struct DebugShape {
    BodyType type = BodyType::fixed;
    Outline points;
    bool closed = true;
};

} // namespace coyote
