#pragma once

#include "base/fixed_vector.hpp"
#include "base/time.hpp"
#include "base/vec2.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace coyote {

/// A direction as its digit on a numeric keypad: 2 is down, 6 right, 3 both and 5 neutral.
using Numpad = std::uint8_t;
constexpr Numpad neutral = 5;

constexpr Numpad numpad_of(int x, int y) {
    return static_cast<Numpad>(neutral + x + 3 * y);
}
constexpr int x_of(Numpad direction) {
    return (direction - 1) % 3 - 1;
}
constexpr int y_of(Numpad direction) {
    return (direction - 1) / 3 - 1;
}

/// A stick's direction, in eight equal sectors. It is neutral under `least_tilt`.
Numpad numpad_of(Vec2 stick, double least_tilt);

struct DirectionChange {
    Micros stamp{};
    Numpad direction = neutral;

    bool operator==(const DirectionChange&) const = default;
};

/// The directions that come before a button, written for a player who faces right.
struct InputMotion {
    std::vector<Numpad> steps;
    bool charge = false; ///< The first step must be held.

    bool operator==(const InputMotion&) const = default;
};

/// From "236", "66" (a double tap) or "[4]6" (a charge). Nothing if it is none of these.
std::optional<InputMotion> parse_motion(std::string_view text);

/// Higher for a longer motion and, among those of one length, for one that turns further.
int difficulty_of(const InputMotion& motion);

struct MotionTimes {
    Micros step{};   ///< The longest gap between two directions, and before the button.
    Micros charge{}; ///< How long a charge must be held.
};

/// The last few changes of direction.
class DirectionHistory {
public:
    void add(DirectionChange change);

    /// Keeps the directions up to a press from filling a second motion.
    void use_up(Micros until) { used_until_ = until; }

    /// Whether the motion was made towards `side` (-1 or 1) in time for a press. Stray directions in between are
    /// forgiven, but each direction fills one step only, and counts from when it was entered.
    bool matches(const InputMotion& motion, int side, Micros press, const MotionTimes& times) const;

    /// The oldest first.
    std::span<const DirectionChange> changes() const { return changes_; }

    bool operator==(const DirectionHistory&) const = default;

private:
    FixedVector<DirectionChange, 16> changes_;
    Micros used_until_{-1};
};

} // namespace coyote
