#pragma once

#include "base/overloaded.hpp"
#include "input/input.hpp"

#include <optional>

namespace coyote {

/// What one step sees of the controls: what is held at its end, and what was pressed during it.
/// A tap that begins and ends inside the step is pressed but not held.
class Controls {
public:
    /// Forgets the last step's presses.
    void begin_step() { pressed_ = 0; }

    /// Pressing what is already held is no new press.
    void apply(Micros stamp, ButtonChange change) {
        if (change.down && !held(change.button)) {
            pressed_ |= bit(change.button);
            stamps_[static_cast<std::size_t>(change.button)] = stamp;
        }
        held_ = change.down ? held_ | bit(change.button) : held_ & ~bit(change.button);
    }
    void apply(StickChange change) { stick_ = change.tilt; }

    /// Takes any input: a setting goes to `tuning`.
    void apply(const StampedInput& due, Tuning& tuning) {
        std::visit(Overloaded{[&](ButtonChange change) { apply(due.stamp, change); },
                              [&](StickChange change) { apply(change); },
                              [&](const Setting& setting) { setting.tunable->set(tuning, setting.value); }},
                   due.input);
    }

    bool held(Button button) const { return (held_ & bit(button)) != 0; }

    /// Held, or tapped inside this step.
    bool touched(Button button) const { return ((held_ | pressed_) & bit(button)) != 0; }

    /// The stamp of this step's latest press.
    std::optional<Micros> pressed(Button button) const {
        if ((pressed_ & bit(button)) == 0) {
            return std::nullopt;
        }
        return stamps_[static_cast<std::size_t>(button)];
    }

    Vec2 stick() const { return stick_; }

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

    bool operator==(const Controls&) const = default;

private:
    static unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }

    unsigned held_ = 0;
    unsigned pressed_ = 0;
    std::array<Micros, button_names.size()> stamps_{};
    Vec2 stick_;
};

} // namespace coyote
