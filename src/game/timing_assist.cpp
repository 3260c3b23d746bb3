#include "game/timing_assist.hpp"

#include "game/rollout.hpp"

namespace coyote {
namespace {

/// Landing less than this above the floor of a gap is falling into it.
constexpr double least_gap_depth = 0.5;

/// What ends a run with no jump in it.
struct Obstacle {
    double x = 0;
    double floor = -Bounds::far; ///< Of a gap that has one.
};

Rollout after_flight(Rollout game) {
    const double start = game.seconds();
    do {
        game.advance();
    } while (!game.player().on_ground() && game.state().in_play() && game.seconds() - start < longest_flight_seconds);
    return game;
}

Rollout after_jump(Rollout game) {
    game.press(Button::jump);
    return after_flight(std::move(game));
}

std::optional<Obstacle> obstacle_ahead(Rollout run, double until_seconds) {
    while (run.seconds() < until_seconds && !run.state().finished_at) {
        run.advance();
        const Vec2 feet = run.player().position;
        if (run.state().died_at || run.player().pushed_part()) {
            return Obstacle{feet.x};
        }
        if (!run.player().on_ground()) {
            run = after_flight(std::move(run));
            if (run.state().died_at || !run.player().on_ground()) {
                return Obstacle{feet.x};
            }
            if (run.player().position.y < feet.y - least_gap_depth) {
                return Obstacle{feet.x, run.player().position.y};
            }
        }
    }
    return std::nullopt;
}

bool cleared(const Rollout& landed, const Obstacle& obstacle, int direction) {
    const Mover& player = landed.player();
    return landed.state().finished_at ||
           (!landed.state().died_at && player.on_ground() && direction * (player.position.x - obstacle.x) > skin &&
            player.position.y > obstacle.floor + least_gap_depth);
}

} // namespace

bool wants_timing_assist(const GameState& state, const Intent& intent, const Tuning& tuning) {
    const Mover& player = state.player;
    return tuning.timing_assist > 0 && intent.jump_pressed && state.fighter.condition == Condition::free &&
           player.on_ground() && !intent.down && !intent.dash_pressed && intent.direction * player.velocity.x > 0 &&
           length(player.velocity) >= tuning.running_share * tuning.run_speed;
}

std::optional<Micros> best_takeoff(const World& world, const Tuning& tuning, const Controls& controls,
                                   const GameState& state, const Props& props) {
    Tuning unassisted = tuning;
    unassisted.timing_assist = 0;
    Rollout run{world, unassisted, state, RolloutProps{props.motions()}, controls};
    const int direction = sign(state.player.velocity.x);

    const Rollout at_once = after_jump(run);
    const std::optional<Obstacle> obstacle = obstacle_ahead(run, at_once.seconds() + tuning.timing_assist);
    if (!obstacle || cleared(at_once, *obstacle, direction)) {
        return std::nullopt;
    }
    const Micros latest = *controls.pressed(Button::jump) + to_micros(tuning.timing_assist);
    for (run.advance(); run.state().clock.now() <= latest && run.state().in_play(); run.advance()) {
        if (cleared(after_jump(run), *obstacle, direction)) {
            return run.state().clock.now();
        }
    }
    return std::nullopt;
}

} // namespace coyote
