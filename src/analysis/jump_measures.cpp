#include "analysis/jump_measures.hpp"

#include "game/powers.hpp"
#include "game/rollout.hpp"
#include "movement/gravity.hpp"

namespace coyote {
namespace {

/// How many take-off moments are tried across the coyote window.
constexpr int late_takeoffs = 12;

/// A ledge whose top ends at the origin, with nothing beyond it.
Level lone_ledge() {
    Level level{.spawn = Vec2{-5, 0}, .terrain = {{.outline = corners_of({{-10, -1}, {0, 0}})}}};
    level.locked_abilities = {Ability::air_jumps, Ability::wall, Ability::timing_assist};
    seal(level);
    return level;
}

struct Arc {
    double peak = 0;
    double time_to_apex = 0;
    double air_time = 0;
    double end_x = 0; ///< Where the feet come back down to the height of the ledge.
};

/// A player on the last hair of the ledge, at top speed.
GameState at_the_edge(const World& world, const Tuning& tuning) {
    GameState state = initial_state(world, tuning);
    state.player.position.x = tuning.body_width / 2 - skin;
    set_steady_velocity(state.player, {tuning.run_speed, 0});
    return state;
}

Arc jump_from(Rollout game, bool held) {
    const double start = game.seconds();
    const auto seconds_at = [&](double share) { return game.seconds() - start - (1 - share) / game.tuning().hz; };
    game.press(Button::jump);
    game.hold(Button::jump, held);
    Arc arc;
    Mover before;
    const Mover& now = game.player();
    do {
        before = now;
        game.advance();
        arc.peak = std::max(arc.peak, now.position.y - skin);
        if (before.velocity.y > 0 && now.velocity.y <= 0) {
            arc.time_to_apex = seconds_at(before.velocity.y / (before.velocity.y - now.velocity.y));
        }
    } while (!now.on_ground() && !game.state().died_at && (now.velocity.y > 0 || now.position.y > skin));

    if (before.position.y > skin) {
        const double share = (before.position.y - skin) / (before.position.y - now.position.y);
        arc.air_time = seconds_at(share);
        arc.end_x = lerp(before.position, now.position, share).x;
    }
    return arc;
}

Rollout run_at_the_edge(const Tuning& tuning) {
    static const World world{lone_ledge()};
    Rollout running{world, tuning, at_the_edge(world, tuning)};
    running.hold(Button::right);
    return running;
}

} // namespace

JumpMeasures measure_held_jump(const Tuning& tuning) {
    const double half_width = tuning.body_width / 2;
    const Arc held = jump_from(run_at_the_edge(tuning), true);
    return {.launch_speed = launch_speed(tuning.jump_height + tuning.run_bonus, gravity_for(tuning, JumpHold::held)),
            .time_to_apex = held.time_to_apex,
            .air_time = held.air_time,
            .highest_jump = held.peak,
            .running_length = held.end_x - (half_width - skin),
            .widest_gap = held.end_x + half_width};
}

JumpMeasures measure_jumps(const Tuning& tuning) {
    const double half_width = tuning.body_width / 2;
    Rollout running = run_at_the_edge(tuning);
    JumpMeasures measures = measure_held_jump(tuning);
    measures.lowest_jump = jump_from(running, false).peak;
    measures.widest_late_gap = measures.widest_gap;
    const double coyote_time = with_scaled_windows(tuning).coyote_time;
    for (int n = 1; n <= late_takeoffs; ++n) {
        while (running.seconds() + 1.0 / tuning.hz <= coyote_time * n / late_takeoffs && !running.state().died_at) {
            running.advance();
        }
        measures.widest_late_gap = std::max(measures.widest_late_gap, jump_from(running, true).end_x + half_width);
    }
    return measures;
}

} // namespace coyote
