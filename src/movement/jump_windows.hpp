#pragma once

#include "base/time.hpp"

#include <algorithm>
#include <optional>

namespace coyote {

/// Coyote time and the jump buffer: when jump was last pressed, and when the ground was last left.
/// It knows no physics. Window lengths come with each question, so a moved slider acts at once.
class JumpWindows {
public:
    void press(Micros stamp) {
        pressed_ = stamp;
        due_.reset();
    }

    /// Keeps the press from acting before `until`, and from ageing until then.
    void hold_back(Micros until) { due_ = until; }
    std::optional<Micros> held_back_until() const { return due_; }

    /// The body is at a wall, or was until `when`.
    void touch_wall(Micros when) { touched_wall_ = when; }

    /// The feet left the ground without a jump.
    void leave_ground(Micros when) { left_ground_ = when; }

    /// Closes both coyote windows, but lets a press wait on.
    void forget_ground() { left_ground_ = touched_wall_ = std::nullopt; }

    /// A jump uses up the press, the ground and the wall.
    void spend() { *this = {}; }

    /// How long the unspent press has waited at `now`.
    std::optional<Micros> press_age(Micros now) const {
        return pressed_ ? std::optional{std::max(now - *pressed_, Micros{})} : std::nullopt;
    }

    /// Whether a press is waiting at `now`. One made during the step always is, so a buffer of 0 loses none.
    bool press_waits(const StepSpan& step, Micros now, double buffer_seconds) const {
        const std::optional<Micros> stamp = due_ ? due_ : pressed_;
        return stamp && (!due_ || *due_ < step.end) &&
               (*stamp >= step.start || now - *stamp <= to_micros(buffer_seconds));
    }

    /// The moment at which this step would act on the press: its stamp, or the step's start if that is later.
    Micros acting_time(const StepSpan& step) const { return std::max(pressed_.value_or(step.start), step.start); }

    /// How long before the press acts the ground was left.
    std::optional<Micros> ground_age(const StepSpan& step) const {
        return left_ground_ ? std::optional{acting_time(step) - *left_ground_} : std::nullopt;
    }

    bool within_coyote_time(const StepSpan& step, double coyote_seconds) const {
        const std::optional<Micros> age = ground_age(step);
        return age && coyote_seconds > 0 && *age <= to_micros(coyote_seconds);
    }

    /// A wall touched in this very step counts, so a window of 0 still allows an ordinary wall jump.
    bool within_wall_time(const StepSpan& step, double coyote_seconds) const {
        return touched_wall_ &&
               (*touched_wall_ >= step.start || acting_time(step) - *touched_wall_ <= to_micros(coyote_seconds));
    }

    /// Keeps every stamp from ageing through a freeze.
    void postpone(Micros delay) {
        for (std::optional<Micros>* stamp : {&pressed_, &due_, &left_ground_, &touched_wall_}) {
            *stamp = *stamp ? std::optional{**stamp + delay} : std::nullopt;
        }
    }

    /// Drops a press that is too old to matter.
    void forget_press() { pressed_ = due_ = std::nullopt; }

    bool operator==(const JumpWindows&) const = default;

private:
    std::optional<Micros> pressed_;
    std::optional<Micros> due_;
    std::optional<Micros> left_ground_;
    std::optional<Micros> touched_wall_;
};

} // namespace coyote
