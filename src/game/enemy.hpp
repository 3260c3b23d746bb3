#pragma once

#include "base/random.hpp"
#include "combat/fighter.hpp"

// What changes about the enemies, and the shots in flight.

namespace coyote {

/// The button of the player's latest blows on an enemy, and the damage that they were worth.
struct Habit {
    std::optional<Button> button;
    double damage = 0;

    bool operator==(const Habit&) const = default;
};

struct Enemy {
    std::uint32_t spawn = 0; ///< An index into Level::enemies.
    Mover body;
    Fighter fighter;
    Random random{0};
    double rest = 0;       ///< Seconds until it may attack.
    double next_swing = 0; ///< A trainer's, in level time.
    double safe_until = 0; ///< From hazards, in level time, after outliving one.
    Habit habit;
    int phase = 0;
    bool entered = false;      ///< It has been alert, so its fight has begun.
    bool alert = false;        ///< It has seen the player.
    bool gone = false;         ///< Dead and faded, or kept away by its `when`.
    bool stays_beaten = false; ///< It sent its signal before the last checkpoint, so a death does not bring it back.

    bool operator==(const Enemy&) const = default;
};

struct Projectile {
    ActorId owner = 0;
    MoveId move = 0;
    std::size_t hitbox = 0; ///< An index into that move's.
    Bounds box;
    Vec2 velocity;
    double life = 0; ///< Seconds left.
    std::optional<ActorId> swayed_by;

    bool operator==(const Projectile&) const = default;
};

} // namespace coyote
