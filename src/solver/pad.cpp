#include "solver/pad.hpp"

#include "game/powers.hpp"

namespace coyote::solver {
namespace {

constexpr auto all_buttons = [] {
    std::array<Button, button_names.size()> buttons{};
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        buttons[index] = static_cast<Button>(index);
    }
    return buttons;
}();

} // namespace

Pad towards(int side) {
    return side == 0 ? Pad{} : Pad{.held = {side < 0 ? Button::left : Button::right}};
}

Pad holding(Pad pad, Button button) {
    pad.held.add(button);
    return pad;
}

Pad pressing(Pad pad, Button button) {
    pad.pressed.add(button);
    return holding(pad, button);
}

Pad pad_of(const Controls& controls) {
    return {controls.all_held(), controls.all_pressed(), controls.stick()};
}

FixedVector<Input, 3 * button_names.size() + 1> inputs_for(const Pad& pad, const Controls& controls) {
    FixedVector<Input, 3 * button_names.size() + 1> inputs;
    for (const Button button : all_buttons) {
        bool down = controls.held(button);
        if (pad.pressed.has(button)) {
            if (down) {
                inputs.push_back(ButtonChange{button, false});
            }
            down = true;
            inputs.push_back(ButtonChange{button, true});
        }
        if (down != pad.held.has(button)) {
            inputs.push_back(ButtonChange{button, !down});
        }
    }
    if (pad.stick != controls.stick()) {
        inputs.push_back(StickChange{pad.stick});
    }
    return inputs;
}

void advance(Rollout& game, const Pad& pad) {
    if (pad != pad_of(game.controls())) {
        for (const Input& input : inputs_for(pad, game.controls())) {
            game.take({game.state().clock.now(), input});
        }
    }
    game.advance();
}

bool survives(Rollout& game, double seconds, const Pad& pad) {
    for (const double until = game.seconds() + seconds; game.seconds() < until && game.state().in_play();) {
        advance(game, pad);
    }
    return !game.state().died_at;
}

Tuning tuning_now(const Rollout& game) {
    Tuning tuning = zoned_tuning(game.world(), game.tuning(), game.state(), game.props().motions());
    put_in_force(tuning, game.world().level(), game.state());
    return tuning;
}

bool is_slow_to_speed_up(const World& world, const Tuning& tuning, const GameState& state) {
    constexpr double quick_seconds = 0.3;
    const Part* ground = world.part_under(state.player);
    return under_zones(world, tuning, state, std::mem_fn(&Tuning::accel_time)) >
           quick_seconds * (ground != nullptr ? ground->surface.grip : 1);
}

bool is_at_a_wall(const World& world, const Tuning& tuning, const GameState& state) {
    return under_zones(world, tuning, state, [&](const Tuning& here) {
        return state.player.in_wall_time(state.clock.next(tuning.hz), here);
    });
}

} // namespace coyote::solver
