#pragma once

#include "base/enum_set.hpp"
#include "base/overloaded.hpp"
#include "input/input.hpp"
#include "input/motions.hpp"

#include <optional>

namespace coyote {

/// What one step sees of the controls: what is held at its end, and what was pressed during it.
/// A tap that begins and ends inside the step is pressed but not held.
class Controls {
public:
    /// Forgets the last step's presses.
    void begin_step() {
        pressed_ = {};
        retry_ = false;
        direction_changes_.clear();
    }

    /// Pressing what is already held is no new press.
    void apply(Micros stamp, ButtonChange change) {
        if (!change.down) {
            held_.remove(change.button);
        } else if (!held(change.button)) {
            held_.add(change.button);
            pressed_.add(change.button);
            stamps_[static_cast<std::size_t>(change.button)] = stamp;
        }
        note_direction(stamp);
    }
    void apply(Micros stamp, StickChange change, const Tuning& tuning) {
        stick_ = change.tilt;
        stick_direction_ = numpad_of(stick_, tuning.stick_motion);
        note_direction(stamp);
    }

    /// Takes any input: a setting goes to `tuning`.
    void apply(const StampedInput& due, Tuning& tuning) {
        std::visit(Overloaded{[&](ButtonChange change) { apply(due.stamp, change); },
                              [&](StickChange change) { apply(due.stamp, change, tuning); },
                              [&](const Setting& setting) { setting.tunable->set(tuning, setting.value); },
                              [&](Retry) { retry_ = true; }},
                   due.input);
    }

    bool held(Button button) const { return held_.has(button); }

    EnumSet<Button> all_held() const { return held_; }
    EnumSet<Button> all_pressed() const { return pressed_; }

    /// Held, or tapped inside this step.
    bool touched(Button button) const { return held_.has(button) || pressed_.has(button); }

    /// The stamp of this step's latest press.
    std::optional<Micros> pressed(Button button) const {
        if (!pressed_.has(button)) {
            return std::nullopt;
        }
        return stamps_[static_cast<std::size_t>(button)];
    }

    Vec2 stick() const { return stick_; }

    /// Whether that was asked for in this step.
    bool retry() const { return retry_; }

    /// From -1 (left) to 1. Buttons outrank the stick, and left with right is neutral.
    double horizontal() const {
        if (held(Button::left) || held(Button::right)) {
            return static_cast<double>(held(Button::right)) - static_cast<double>(held(Button::left));
        }
        if (touched(Button::left) || touched(Button::right)) {
            return static_cast<double>(touched(Button::right)) - static_cast<double>(touched(Button::left));
        }
        return stick_.x;
    }

    /// From -1 (down) to 1, in the same way. The stick counts from `least_tilt`.
    double vertical(double least_tilt) const {
        if (touched(Button::up) || touched(Button::down)) {
            return static_cast<double>(touched(Button::up)) - static_cast<double>(touched(Button::down));
        }
        return std::abs(stick_.y) >= least_tilt ? stick_.y : 0;
    }

    /// Every direction that was passed through in this step, so that a quick roll of the thumb loses none.
    std::span<const DirectionChange> direction_changes() const { return direction_changes_; }

    bool operator==(const Controls&) const = default;

private:
    void note_direction(Micros stamp) {
        const auto axis = [&](Button plus, Button minus) {
            return static_cast<int>(held(plus)) - static_cast<int>(held(minus));
        };
        const Numpad buttons = numpad_of(axis(Button::right, Button::left), axis(Button::up, Button::down));
        if (const Numpad direction = buttons != neutral ? buttons : stick_direction_; direction != direction_) {
            direction_ = direction;
            direction_changes_.push_back({stamp, direction});
        }
    }

    Numpad direction_ = neutral;
    Numpad stick_direction_ = neutral;
    bool retry_ = false;
    FixedVector<DirectionChange, 6> direction_changes_;
    EnumSet<Button> held_;
    EnumSet<Button> pressed_;
    std::array<Micros, button_names.size()> stamps_{};
    Vec2 stick_;
};

} // namespace coyote
