#include "game/step.hpp"

#include "base/error.hpp"
#include "game/zones.hpp"
#include "movement/placing.hpp"

namespace coyote {
namespace {

/// Falling this far below all of the level is a death.
constexpr double fatal_depth = 10;

void respawn_when_due(Turn& turn) {
    GameState& state = turn.state;
    if (turn.setting.span.end - *state.died_at >= to_micros(turn.setting.tuning.respawn_delay)) {
        state.died_at.reset();
        state.player = place_body(state.respawn_point, turn.world.level(), turn.setting);
        turn.events.emplace_back(Respawned{state.player.position});
    }
}

void play(Turn& turn, const Intent& intent) {
    const MoveReport report = move_body(turn.state.player, intent, turn.setting);
    for (const MoveEvent& event : report.events) {
        std::visit([&](const auto& happened) { turn.events.emplace_back(happened); }, event);
    }
    if (report.crushed) {
        turn.kill(DeathCause::crush);
    }
    touch_zones(turn, report.path);
    if (turn.state.player.position.y < turn.world.level().bounds.min.y - fatal_depth) {
        turn.kill(DeathCause::fall);
    }
}

} // namespace

GameState initial_state(const World& world, const Tuning& tuning) {
    const std::optional<Vec2> spawn = world.level().spawn;
    if (!spawn) {
        throw InputError("the level has no object of class 'spawn'");
    }
    return {.player = place_body(*spawn, world.level(), {world.map(), tuning}), .respawn_point = *spawn};
}

void step(const World& world, const Tuning& tuning, const Controls& controls, GameState& state, Props& props,
          Events& events) {
    const StepSpan span = state.clock.next(tuning.hz);
    const double seconds_before = state.clock.seconds();
    state.clock.advance(tuning.hz);
    Turn turn{world, {world.map(), tuning, span, {seconds_before, state.clock.seconds()}}, state, events};

    props.advance(state.clock.seconds(), span.seconds);
    if (state.died_at) {
        respawn_when_due(turn);
    } else {
        play(turn, state.finished_at ? Intent{} : intent_from(controls, tuning));
    }
}

} // namespace coyote
