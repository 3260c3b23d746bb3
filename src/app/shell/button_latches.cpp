#include "app/shell/button_latches.hpp"

namespace coyote {
namespace {

bool is_toggle(Button button, const Toggles& toggles) {
    return (button == Button::guard && toggles.guard) || (button == Button::dash && toggles.sprint) ||
           (button == Button::lasso && toggles.lasso);
}

/// Any other press is a new dash, or a new throw.
bool press_lets_go(Button button, const GameState& state) {
    return button == Button::guard || (button == Button::lasso && state.lasso.held);
}

/// A sprint lasts until the coyote stops. A throw that has caught nothing waits for an anchor until he lands.
bool is_done_with(Button button, const Session& session) {
    const GameState& state = session.state();
    if (button == Button::dash) {
        return session.controls().horizontal() == 0 && state.player.velocity.x == 0;
    }
    return button == Button::lasso && !state.lasso.held && (!state.lasso.pressed || state.player.on_ground());
}

} // namespace

std::vector<Input> ButtonLatches::pass(std::span<const Input> inputs, const Toggles& toggles, const Session& session) {
    std::vector<Input> passed;
    const auto let_go = [&](Button button) {
        latched_.remove(button);
        passed.emplace_back(ButtonChange{button, false});
    };
    for (const Button button : {Button::guard, Button::dash, Button::lasso}) {
        if (latched_.has(button) && !down_.has(button) && session.controls().held(button) &&
            (!is_toggle(button, toggles) || session.state().died_at || is_done_with(button, session))) {
            let_go(button);
        }
    }
    for (const Input& input : inputs) {
        const auto* change = std::get_if<ButtonChange>(&input);
        if (change == nullptr) {
            passed.push_back(input);
            continue;
        }
        const Button button = change->button;
        change->down ? down_.add(button) : down_.remove(button);
        if (!is_toggle(button, toggles)) {
            latched_.remove(button);
            passed.push_back(input);
        } else if (change->down) {
            const bool ends = latched_.has(button) && press_lets_go(button, session.state());
            if (latched_.has(button)) {
                let_go(button);
            }
            if (!ends) {
                latched_.add(button);
                passed.push_back(input);
            }
        } else if (!latched_.has(button) && session.controls().held(button)) {
            passed.push_back(input); // It went down before the option was turned on.
        }
    }
    return passed;
}

} // namespace coyote
