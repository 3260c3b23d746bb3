#include "combat/presses.hpp"

namespace coyote {
namespace {

constexpr std::array buttons_of_moves{Button::jump, Button::dash, Button::guard, Button::attack, Button::heavy};

void match_motions(Press& press, const DirectionHistory& directions, const MoveList& list, const Tuning& tuning) {
    const MotionTimes times{to_micros(tuning.motion_step_time), to_micros(tuning.charge_time)};
    for (std::size_t motion = 0; motion < list.motions.size(); ++motion) {
        press.motions_right |= directions.matches(list.motions[motion], 1, press.stamp, times) ? 1U << motion : 0;
        press.motions_left |= directions.matches(list.motions[motion], -1, press.stamp, times) ? 1U << motion : 0;
    }
    for (const DirectionChange& change : directions.changes()) {
        press.held = change.stamp <= press.stamp ? change.direction : press.held;
    }
}

void join_if_close(Press& earlier, Press& later, const Tuning& tuning) {
    if (earlier.button != later.button && later.stamp - earlier.stamp <= to_micros(tuning.chord_time)) {
        earlier.with.add(later.button);
        later.with.add(earlier.button);
    }
}

} // namespace

bool has_news(const Controls& controls) {
    return !controls.direction_changes().empty() ||
           std::ranges::any_of(buttons_of_moves, [&](Button button) { return controls.pressed(button).has_value(); });
}

FixedVector<Press, 5> read_presses(PressBuffer& buffer, const Controls& controls, const MoveList& list,
                                   const Tuning& tuning) {
    for (const DirectionChange& change : controls.direction_changes()) {
        buffer.directions.add(change);
    }
    FixedVector<Press, 5> presses;
    for (const Button button : buttons_of_moves) {
        if (const std::optional<Micros> stamp = controls.pressed(button)) {
            presses.push_back({button, *stamp});
        }
    }
    // An insertion sort, as std::stable_sort allocates.
    for (Press* press = presses.begin(); press != presses.end(); ++press) {
        std::rotate(std::ranges::upper_bound(presses.begin(), press, press->stamp, {}, &Press::stamp), press,
                    press + 1);
    }
    for (Press* press = presses.begin(); press != presses.end(); ++press) {
        match_motions(*press, buffer.directions, list, tuning);
        const auto join = [&](Press& earlier) { join_if_close(earlier, *press, tuning); };
        std::ranges::for_each(buffer.queue, join);
        std::for_each(presses.begin(), press, join);
        if (buffer.latest) {
            join(*buffer.latest);
        }
    }
    if (!presses.empty()) {
        buffer.latest = presses.back();
    }
    return presses;
}

} // namespace coyote
