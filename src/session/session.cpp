#include "session/session.hpp"

#include "base/overloaded.hpp"
#include "game/step.hpp"

namespace coyote {

Session::Session(std::shared_ptr<const World> world, const Tuning& tuning, std::vector<StampedInput> script)
    : world_(std::move(world)), starting_tuning_(tuning), tuning_(tuning), inputs_(std::move(script)),
      state_(initial_state(*world_, tuning)), previous_(state_),
      props_(std::make_unique<LiveProps>(world_->level(), world_->map(), 0)) {}

void Session::send(const Input& input) {
    // After a rise in the step rate, an input that was already taken can lie ahead of the clock.
    const Micros stamp = std::max(state_.clock.now(), inputs_taken_ > 0 ? inputs_[inputs_taken_ - 1].stamp : Micros{});
    const auto later = std::partition_point(inputs_.begin(), inputs_.end(),
                                            [&](const StampedInput& other) { return other.stamp <= stamp; });
    inputs_.insert(later, {stamp, input});
}

void Session::take_due_inputs() {
    controls_.begin_step();
    // An input may change the step rate, and with it the step's end.
    while (inputs_taken_ < inputs_.size() && inputs_[inputs_taken_].stamp < state_.clock.next(tuning_.hz).end) {
        const StampedInput& due = inputs_[inputs_taken_++];
        std::visit(Overloaded{[&](ButtonChange change) { controls_.apply(due.stamp, change); },
                              [&](StickChange change) { controls_.apply(change); },
                              [&](const Setting& setting) { setting.tunable->set(tuning_, setting.value); }},
                   due.input);
    }
}

void Session::step() {
    take_due_inputs();
    previous_ = state_;
    events_.clear();
    coyote::step(*world_, tuning_, controls_, state_, *props_, events_);
}

Tuning Session::upcoming_tuning() const {
    Tuning upcoming = tuning_;
    for (std::size_t i = inputs_taken_; i < inputs_.size() && inputs_[i].stamp <= state_.clock.now(); ++i) {
        if (const auto* setting = std::get_if<Setting>(&inputs_[i].input)) {
            setting->tunable->set(upcoming, setting->value);
        }
    }
    return upcoming;
}

Tape Session::recording() const {
    return {.level_hash = world_->level().hash,
            .tuning = all_settings(starting_tuning_),
            .length = state_.clock.now(),
            .inputs = {inputs_.begin(), inputs_.begin() + static_cast<std::ptrdiff_t>(inputs_taken_)}};
}

} // namespace coyote
