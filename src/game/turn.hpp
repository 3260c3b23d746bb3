#pragma once

#include "game/state.hpp"
#include "game/world.hpp"
#include "movement/controller.hpp"

namespace coyote {

/// One step of the game while it is being taken: what its phases share.
struct Turn {
    const World& world;
    MoveSetting setting;
    GameState& state;
    Events& events;

    /// Dead players and those who have finished are past harm and reward.
    bool in_play() const { return !state.died_at && !state.finished_at; }

    void kill(DeathCause cause) {
        if (in_play()) {
            state.died_at = setting.span.end;
            state.player.velocity = {};
            state.player.dash = {};
            state.player.wall = {};
            state.sign.reset();
            ++state.deaths;
            events.emplace_back(Died{cause, state.player.position});
        }
    }
};

} // namespace coyote
