#include "input/motions.hpp"

#include <algorithm>

namespace coyote {
namespace {

constexpr std::size_t longest_motion = 10;

Numpad towards(Numpad direction, int side) {
    return numpad_of(x_of(direction) * side, y_of(direction));
}

/// Whether `held` has all of `wanted` in it: down and back holds a charge of either.
bool includes(Numpad held, Numpad wanted) {
    return (x_of(wanted) == 0 || x_of(held) == x_of(wanted)) && (y_of(wanted) == 0 || y_of(held) == y_of(wanted));
}

struct Matcher {
    std::span<const DirectionChange> changes;
    const InputMotion& motion;
    int side;
    MotionTimes times;
    Micros used_until;

    /// Whether the first `steps` steps are found among the first `count` changes, in time for `next`.
    bool found(std::size_t steps, std::size_t count, Micros next) const {
        if (steps == 0) {
            return true;
        }
        if (steps == 1 && motion.charge) {
            return charged(count, next);
        }
        for (std::size_t i = count;
             i-- > 0 && next - changes[i].stamp <= times.step && changes[i].stamp > used_until;) {
            if (changes[i].stamp <= next && changes[i].direction == towards(motion.steps[steps - 1], side) &&
                found(steps - 1, i, changes[i].stamp)) {
                return true;
            }
        }
        return false;
    }

    /// A charge counts from when it was let go.
    bool charged(std::size_t count, Micros next) const {
        const auto holds = [&](std::size_t i) {
            return includes(changes[i].direction, towards(motion.steps[0], side));
        };
        std::size_t released = count;
        while (released > 0 && !holds(released - 1)) {
            --released;
        }
        std::size_t entered = released;
        while (entered > 0 && holds(entered - 1)) {
            --entered;
        }
        return released > 0 && next - changes[released].stamp <= times.step &&
               changes[released].stamp - changes[entered].stamp >= times.charge;
    }
};

} // namespace

Numpad numpad_of(Vec2 stick, double least_tilt) {
    const double tilt = length(stick);
    const double edge = tilt * maths::sin(to_radians(22.5));
    const auto axis = [&](double value) { return std::abs(value) > edge ? sign(value) : 0; };
    return tilt < least_tilt ? neutral : numpad_of(axis(stick.x), axis(stick.y));
}

std::optional<InputMotion> parse_motion(std::string_view text) {
    InputMotion motion{.charge = text.size() > 3 && text[0] == '[' && text[2] == ']'};
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (motion.charge && (i == 0 || i == 2)) {
            continue;
        }
        if (text[i] < '1' || text[i] > '9') {
            return std::nullopt;
        }
        const auto direction = static_cast<Numpad>(text[i] - '0');
        if (!motion.steps.empty() && motion.steps.back() == direction) {
            motion.steps.push_back(neutral); // A direction can be entered twice only by letting go of it.
        }
        motion.steps.push_back(direction);
    }
    return !motion.steps.empty() && (motion.steps.size() > 1 || (!motion.charge && motion.steps[0] != neutral)) &&
                   motion.steps.size() <= longest_motion
               ? std::optional{motion}
               : std::nullopt;
}

int difficulty_of(const InputMotion& motion) {
    constexpr int per_step = 50; // More than the turning of the longest motion.
    int difficulty = per_step * static_cast<int>(motion.steps.size() + (motion.charge ? 1 : 0));
    for (std::size_t i = 1; i < motion.steps.size(); ++i) {
        const Numpad from = motion.steps[i - 1];
        const Numpad to = motion.steps[i];
        difficulty += std::abs(x_of(to) - x_of(from)) + std::abs(y_of(to) - y_of(from));
    }
    return difficulty;
}

void DirectionHistory::add(DirectionChange change) {
    if (changes_.full()) {
        changes_.drop_first(1);
    }
    changes_.push_back(change);
}

bool DirectionHistory::matches(const InputMotion& motion, int side, Micros press, const MotionTimes& times) const {
    if (motion.steps.size() == 1) {
        const auto* const later = std::ranges::upper_bound(changes_, press, {}, &DirectionChange::stamp);
        return later != changes_.begin() && includes(std::prev(later)->direction, towards(motion.steps[0], side));
    }
    return Matcher{changes(), motion, side, times, used_until_}.found(motion.steps.size(), changes_.size(), press);
}

} // namespace coyote
