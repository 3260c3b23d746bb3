#pragma once

#include <chrono>
#include <cstdint>
#include <utility>

namespace coyote {

/// A moment of level time, or a stretch of it. Whole numbers, so that stamps compare exactly.
using Micros = std::chrono::microseconds;

constexpr std::int64_t micros_per_second = Micros::period::den;

constexpr double to_seconds(Micros time) {
    return static_cast<double>(time.count()) / micros_per_second;
}

constexpr Micros to_micros(double seconds) {
    return Micros{static_cast<std::int64_t>(seconds * micros_per_second + (seconds < 0 ? -0.5 : 0.5))};
}

/// The stretch of level time that one step covers: from `start` up to, but not including, `end`.
struct StepSpan {
    Micros start{};
    Micros end{};
    double seconds = 0; ///< Exactly 1 / rate; `end - start` is rounded.

    Micros at(double share) const { return start + to_micros(seconds * share); }
};

/// Counts fixed steps. Times come from the count, so no rounding builds up.
class StepClock {
public:
    StepClock() = default;
    StepClock(Micros start, int hz) : epoch_(start), now_(start), seconds_(to_seconds(start)), hz_(hz) {}

    /// The earliest stamp that no step has covered yet.
    Micros now() const { return now_; }
    double seconds() const { return seconds_; }

    /// What the next step covers if it is taken at `hz`.
    StepSpan next(int hz) const { return StepClock{*this}.advance(hz); }

    /// Returns what the steps covered.
    StepSpan advance(int hz, int steps = 1) {
        if (hz != hz_) {
            *this = {now_, hz};
        }
        const Micros start = std::exchange(now_, boundary(steps_ += steps));
        seconds_ = to_seconds(epoch_) + static_cast<double>(steps_) / hz_;
        return {start, now_, static_cast<double>(steps) / hz};
    }

    bool operator==(const StepClock&) const = default;

private:
    /// Rounded up, so that a stamp is before it exactly when it is before the true boundary.
    Micros boundary(std::int64_t step) const { return epoch_ + Micros{(step * micros_per_second + hz_ - 1) / hz_}; }

    Micros epoch_{}; ///< When the present rate took over.
    Micros now_{};   ///< Kept, since a step asks for it many times, as it does for the next.
    double seconds_ = 0;
    std::int64_t steps_ = 0;
    int hz_ = 1;
};

} // namespace coyote
