#pragma once

#include "game/step.hpp"
#include "physics/rollout_props.hpp"

namespace coyote {

/// No look-ahead follows a flight for longer, so that its cost is bounded.
constexpr double longest_flight_seconds = 5;

/// A copy of the game that can be played on with the real step, and thrown away.
/// The world and the tuning must outlive it and its copies.
class Rollout {
public:
    Rollout(const World& world, const Tuning& tuning, GameState state, RolloutProps props = {},
            const Controls& controls = {})
        : world_(&world), tuning_(&tuning), props_(std::move(props)), state_(std::move(state)), controls_(controls) {
        controls_.begin_step();
    }

    void hold(Button button, bool down = true) { controls_.apply(state_.clock.now(), ButtonChange{button, down}); }

    /// Presses anew, even if the button is held.
    void press(Button button) {
        hold(button, false);
        hold(button);
    }

    /// Takes a recorded input. A moved slider is passed over, since a rollout has one tuning.
    void take(const StampedInput& input) {
        Tuning unused;
        controls_.apply(input, unused);
    }

    void advance(int steps = 1) {
        events_.clear();
        step(*world_, *tuning_, controls_, state_, props_, events_, steps);
        controls_.begin_step();
    }

    /// For a search that leaves something out, or changes its step rate.
    GameState& edit_state() { return state_; }
    RolloutProps& edit_props() { return props_; }
    void retune(const Tuning& tuning) { tuning_ = &tuning; }

    const World& world() const { return *world_; }
    const RolloutProps& props() const { return props_; }
    const Controls& controls() const { return controls_; }
    const GameState& state() const { return state_; }
    const Mover& player() const { return state_.player; }
    double seconds() const { return state_.clock.seconds(); }
    const Tuning& tuning() const { return *tuning_; }

    /// What happened in the last step.
    const Events& events() const { return events_; }

private:
    const World* world_;
    const Tuning* tuning_;
    RolloutProps props_;
    GameState state_;
    Controls controls_;
    Events events_;
};

} // namespace coyote
