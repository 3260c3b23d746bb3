#pragma once

#include "base/time.hpp"
#include "combat/commands.hpp"
#include "game/enemy.hpp"
#include "game/events.hpp"
#include "movement/mover.hpp"
#include "physics/part.hpp"

#include <algorithm>

namespace coyote {

/// A power or a skill that the player has picked up.
struct Grant {
    EntityId from = 0; ///< The pick-up, which is gone for as long as this lasts.
    Micros until = Micros::max();

    bool operator==(const Grant&) const = default;
};

struct LassoState {
    std::optional<EntityId> marked; ///< The anchor that a throw would catch.
    std::optional<EntityId> held;
    Micros marked_at{};            ///< When `marked` was last the best in reach and sight.
    Micros held_seen_at{};         ///< When `held` was last in sight.
    std::optional<Micros> pressed; ///< None once that press has been used up.

    bool operator==(const LassoState&) const = default;
};

/// Everything that changes in play, but for Box2D's bodies. A plain value: copy it to keep a moment.
struct GameState : LevelState {
    StepClock clock;
    Mover player;
    Fighter fighter; ///< The player's.
    Commands commands;
    std::vector<Enemy> enemies; ///< In the order of the level's. A look-ahead may leave some out.
    std::vector<Projectile> projectiles;
    std::optional<Micros> died_at;      ///< Set while waiting to respawn.
    std::optional<Micros> finished_at;  ///< When the goal was reached.
    std::optional<EntityId> checkpoint; ///< The last one touched.
    std::optional<EntityId> sign;       ///< The one being read.
    std::optional<Vec2> respawn_point;  ///< None: the level's spawn.
    bool respawn_point_due = false;     ///< The checkpoint has no safe ground, so the next that is stood on will do.
    std::vector<EntityId> coins;        ///< Those collected, in ascending order.
    int deaths = 0;
    std::array<std::optional<Grant>, power_names.size()> powers;
    std::vector<Grant> skills;
    LassoState lasso;
    bool signals_stale = false; ///< Something began or stopped sending since they were worked out.
    bool up_held = false;       ///< In the last step, so that a tilt of the stick can count as a press.
    LevelState at_checkpoint;   ///< What a death puts back.

    /// Dead players and those who have finished are past harm and reward.
    bool in_play() const { return !died_at && !finished_at; }

    const std::optional<Grant>& grant(Power power) const { return powers[static_cast<std::size_t>(power)]; }
    /// The place in `enemies` of one of the level's, unless it is left out.
    std::optional<std::size_t> index_of_enemy(std::uint32_t spawn) const {
        const auto found = std::ranges::lower_bound(enemies, spawn, {}, &Enemy::spawn);
        return found != enemies.end() && found->spawn == spawn ? std::optional<std::size_t>{found - enemies.begin()}
                                                               : std::nullopt;
    }

    bool has_coin(EntityId entity) const { return std::ranges::binary_search(coins, entity); }
    /// Whether the player has it, as a coin, a power or a skill.
    bool has_taken(EntityId entity) const {
        const auto came_from_it = [&](const std::optional<Grant>& grant) { return grant && grant->from == entity; };
        return has_coin(entity) || std::ranges::any_of(powers, came_from_it) ||
               std::ranges::any_of(skills, came_from_it);
    }

    bool operator==(const GameState&) const = default;
};

} // namespace coyote
