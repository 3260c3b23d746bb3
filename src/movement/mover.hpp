#pragma once

#include "base/geometry.hpp"
#include "tuning/tuning.hpp"

#include <optional>

namespace coyote {

/// What the feet stand on.
struct Ground {
    Vec2 point;
    Vec2 normal = up;
    Vec2 velocity; ///< Of the ground itself: a platform's or a conveyor's.
    double grip = 1;
    bool one_way = false;
};

/// Why a body is in the air.
enum class Flight : std::uint8_t { fall, jump };

/// What the body is doing, for those who draw it or report on it.
enum class Locomotion : std::uint8_t { idle, run, rise, fall, slide };

/// All that the controller remembers about one body between steps.
struct Mover {
    Vec2 position; ///< The middle of the bottom edge.
    Vec2 velocity; ///< Its own, without what carries it.
    std::optional<Ground> ground;
    int facing = 1;
    Flight flight = Flight::fall;
};

Vec2 world_velocity(const Mover& mover);
Locomotion locomotion_of(const Mover& mover);
Bounds box_of(const Mover& mover, const Tuning& tuning);

} // namespace coyote
