#pragma once

#include "game/state.hpp"
#include "game/world.hpp"
#include "movement/controller.hpp"

namespace coyote {

/// One step of the game while it is being taken: what its phases share.
struct StepContext {
    const World& world;
    MoveSetting setting;
    GameState& state;
    Events& events;
    bool up_pressed = false; ///< In this step, by a player who is free to act.

    const Entity& entity(EntityId id) const { return world.level().entities[id]; }
    bool is_there(EntityId id) const { return world.map().is_there(id, &state); }
    Bounds bounds_now(EntityId id) const { return world.bounds_now(entity(id), setting.frame); }
    void report(EntityEventType type, EntityId id) { events.emplace_back(EntityEvent{type, id}); }

    Combatant enemy(std::size_t index) {
        return {static_cast<ActorId>(index + 1), state.enemies[index].fighter, state.enemies[index].body};
    }
    Combatant actor(ActorId id) {
        return id == player_actor ? Combatant{id, state.fighter, state.player} : enemy(id - 1);
    }

    bool below_the_level(const Mover& body) const {
        constexpr double fatal_depth = 10;
        return body.position.y < world.level().bounds.min.y - fatal_depth;
    }

    /// Whether a wall stands between two points, so that no look or blow goes through.
    bool walled_off(Vec2 from, Vec2 to) const { return first_wall(from, to).has_value(); }

    std::optional<Hit> first_wall(Vec2 from, Vec2 to) const {
        return coyote::first_wall(setting.map, setting.frame, from, to);
    }

    void kill(DeathCause cause) {
        if (state.in_play()) {
            state.died_at = setting.span.end;
            come_to_rest(state.player);
            state.fighter.action.reset();
            state.fighter.condition = Condition::dead;
            state.sign.reset();
            state.lasso = {};
            ++state.deaths;
            events.emplace_back(Died{cause, state.player.position});
        }
    }
};

} // namespace coyote
