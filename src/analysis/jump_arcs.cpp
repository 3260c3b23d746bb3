#include "analysis/jump_arcs.hpp"

#include "movement/placing.hpp"

namespace coyote {
namespace {

/// A ledge further off than this much running has nothing to do with the place.
constexpr double ledge_search_seconds = 0.6;
constexpr double ground_search_depth = 12;

Trail trail_of_jump(Rollout game, bool held) {
    Trail trail;
    trail.add(game.state(), {});
    game.press(Button::jump);
    game.hold(Button::jump, held);
    game.advance();
    trail.add(game.state(), game.events());
    follow_to_landing(game, trail);
    return trail;
}

bool coyote_jump_works(Rollout game) {
    game.press(Button::jump);
    game.advance();
    const auto* jump = find_event<Jumped>(game.events());
    return jump != nullptr && jump->kind == JumpKind::coyote;
}

std::optional<LateJump> late_jump(Rollout game) {
    const double give_up = game.seconds() + ledge_search_seconds;
    Outline stretch;
    while (game.player().on_ground() && game.seconds() < give_up) {
        stretch = {game.player().position};
        game.advance();
    }
    std::optional<Rollout> latest;
    for (; coyote_jump_works(game); game.advance()) {
        latest = game;
        stretch.push_back(game.player().position);
    }
    return latest ? std::optional{LateJump{stretch, trail_of_jump(*latest, true)}} : std::nullopt;
}

} // namespace

GameState moving_at(GameState state, double speed) {
    Mover& player = state.player;
    come_to_rest(player);
    set_steady_velocity(player, turned_right(player.ground()->normal) * (speed * player.facing));
    state.finished_at.reset();
    return state;
}

JumpArcs jump_arcs(const World& world, Tuning tuning, const GameState& state, std::span<const PartMotion> props) {
    tuning.timing_assist = 0; // It would move the take-off away from the place that was asked about.
    const RolloutProps frozen(props);
    const auto starting_at = [&](double speed) {
        Rollout game{world, tuning, moving_at(state, speed), frozen};
        game.hold(state.player.facing < 0 ? Button::left : Button::right);
        return game;
    };
    return {.tap = trail_of_jump(starting_at(0), false),
            .held = trail_of_jump(starting_at(0), true),
            .running = trail_of_jump(starting_at(tuning.run_speed), true),
            .late = late_jump(starting_at(tuning.run_speed))};
}

std::optional<GameState> standing_under(Vec2 point, const World& world, const Tuning& tuning, GameState state,
                                        std::span<const PartMotion> props) {
    const double now = state.clock.seconds();
    const MoveSetting setting{world.map(), tuning, state.clock.next(tuning.hz), {now, now, props}};
    const Vec2 free = place_body(point, world.level(), setting).position;
    std::optional<Mover> player = place_below(free, ground_search_depth, world.level(), setting);
    if (!player) {
        return std::nullopt;
    }
    player->facing = state.player.facing;
    state.player = *player;
    state.died_at.reset();
    return state;
}

} // namespace coyote
