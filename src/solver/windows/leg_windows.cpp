#include "solver/windows/leg_windows.hpp"

#include "solver/grid.hpp"

namespace coyote::solver {
namespace {

/// A change of direction that is undone within these many seconds is a wiggle, or one of a string of taps that brake.
constexpr double longest_wiggle = 0.3;
constexpr double longest_tap = 0.03;

class LegMeter {
public:
    LegMeter(const Replay& replay, std::span<const Leg> legs, double widest)
        : replay_(replay), log_(replay.log()), legs_(legs), widest_(widest) {}

    LegWindows windows_of(std::size_t index) const {
        const Trials trials = without_needless_presses(index);
        const Leg& leg = legs_[index];
        LegWindows windows;
        for (const TimedInput& input : leg.inputs) {
            const double seconds = add_if_needed(trials, index, input, windows, Bounds::far);
            // A person makes them as one, but either may be the one that has to be on time.
            for (const TimedInput& other : directions_with(log_, input)) {
                add_if_needed(trials, index, other, windows, seconds);
            }
        }
        windows.place_seconds = seconds_of_height(trials, index);
        const bool is_timed = !windows.inputs.empty();
        if (!is_timed) {
            const auto first = std::ranges::find(leg.inputs, Control::horizontal,
                                                 [](const TimedInput& input) { return input.id.control; });
            windows.wiggle = leg.flies && first != leg.inputs.end() ? std::optional{first->id} : std::nullopt;
        }
        // Where a miss does no harm, one who stops to press up or down just tries again.
        const bool counts =
            is_timed || (!leg.flies && !leg.inputs.empty() && leg.inputs[0].id.control == Control::vertical &&
                         is_by_a_hazard(log_.world(), leg.from));
        // One who has let go could put the press off for ever, but it is made from where they then stop.
        if (counts && leg.walks() && log_.any_pad(leg.begin, leg.act, &Pad::steers) &&
            (leg.walk.speed == 0 || !log_.pads()[leg.act - 1].steers())) {
            windows.place = trials.place_window(index);
            windows.place_seconds = seconds_of_place(index, windows.place);
        }
        return windows;
    }

private:
    double width(const std::optional<Interval>& window) const { return width_of(window, log_.tuning().hz); }

    /// Unless it has so many seconds or more. Returns the seconds that it has, which are infinite if it is not added.
    double add_if_needed(const Trials& trials, std::size_t index, const TimedInput& input, LegWindows& windows,
                         double enough) const {
        // With no flight, or on a ladder, steering would make up for any direction that was left out.
        const bool strikes = input.kind == InputKind::blow;
        const Sample& there = log_[input.id.step];
        const bool dodges_on_a_ladder = there.support == Hold::ladder && is_by_a_hazard(log_.world(), there.feet);
        const bool only_steers =
            (!legs_[index].flies || dodges_on_a_ladder) && !is_button(input.id.control) && !strikes;
        const bool steers = input.id.control == Control::horizontal && !strikes;
        if (steers && windows.wiggle) {
            return Bounds::far;
        }
        if (input.kind != InputKind::jump && !only_steers &&
            !trials.needs(index, strikes ? press_of(input) : input.id)) {
            windows.wiggle = steers && is_undone_within(longest_wiggle, input.id.step) ? input.id : windows.wiggle;
            return Bounds::far;
        }
        // The route's own did arrive.
        const Trials::InputWindow found = trials.input_window(index, input).value_or(Trials::InputWindow{{0, 0}});
        const double seconds = width(found.window);
        const bool is_an_easy_tap = steers && seconds >= longest_wiggle && is_undone_within(longest_tap, input.id.step);
        if (seconds >= enough || (only_steers && seconds >= widest_) || is_an_easy_tap) {
            return Bounds::far;
        }
        windows.inputs.push_back({{input.id, input.kind, found.window}, found.coyote_time, found.buffer});
        return seconds;
    }

    /// A special move goes by the first direction of its motion, which those before it may stand in for.
    InputId press_of(const TimedInput& blow) const {
        for (std::size_t step = blow.id.step; step < log_.steps(); ++step) {
            for (const Control control : {Control::attack, Control::heavy}) {
                if (presses(log_.pads()[step], control)) {
                    return {step, control};
                }
            }
        }
        return blow.id;
    }

    bool is_undone_within(double seconds, std::size_t step) const {
        const auto side = [](const Pad& pad) { return sign(value_of(pad, Control::horizontal)); };
        return step > 0 && log_.any_pad(step, std::min(step + log_.steps_in(seconds), log_.steps()),
                                        [&](const Pad& pad) { return side(pad) == side(log_.pads()[step - 1]); });
    }

    /// The route may have come sliding or crawling to the place, where a person would plainly run through it or stop.
    double seconds_of_place(std::size_t index, const std::optional<Interval>& place) const {
        const Walk& walk = legs_[index].walk;
        const bool runs = walk.speed > log_.tuning().run_speed / 2;
        if (runs ? width(place) >= widest_ : walk.speed == 0 && place) {
            return width(place);
        }
        std::vector<Leg> legs{legs_.begin(), legs_.end()};
        legs[index].walk.speed = 0;
        legs[index].walk.heading = log_[legs[index].act + 1].facing < 0 ? -1 : 1;
        legs[index].walk.crawl = {};
        const double standing = width(Trials{replay_, legs, nullptr, widest_}.place_window(index));
        if (runs) {
            return std::max(width(place) * std::min(walk.speed / log_.tuning().run_speed, 1.0), standing);
        }
        return standing > 0 ? standing : width(place);
    }

    /// Of two presses that each do without the other, the first is the one that counts.
    Trials without_needless_presses(std::size_t index) const {
        Trials trials{replay_, legs_, nullptr, widest_};
        const Leg& leg = legs_[index];
        for (std::size_t step = leg.end; leg.flies && step-- > leg.act;) {
            for (const Control control : {Control::dash, Control::attack, Control::heavy, Control::jump}) {
                const bool takes_off = control == Control::jump && (step == leg.act || log_[step + 1].jumped);
                if (presses(log_.pads()[step], control) && !takes_off && !trials.needs(index, {step, control})) {
                    trials.omit({step, control});
                }
            }
        }
        return trials;
    }

    /// Of the heights from which one may jump from a stand on a ladder, or step off it by a hazard; 0 if the leg has no
    /// such stand.
    double seconds_of_height(const Trials& trials, std::size_t index) const {
        const Leg& leg = legs_[index];
        const auto off = std::ranges::find_if(leg.inputs, [&](const TimedInput& input) {
            const std::size_t step = input.id.step;
            return input.id.control != Control::vertical && step > 0 && log_[step].support == Hold::ladder &&
                   log_[step].feet.y == log_[step - 1].feet.y;
        });
        if (off == leg.inputs.end() || leg.arrival.hold == Hold::ladder ||
            (off->kind != InputKind::jump && !is_by_a_hazard(log_.world(), log_[off->id.step].feet))) {
            return 0;
        }
        const double seconds = width(trials.height_window(index, off->id.step));
        return seconds < widest_ ? seconds : 0;
    }

    const Replay& replay_;
    const RouteLog& log_;
    std::span<const Leg> legs_;
    double widest_;
};

} // namespace

LegWindows windows_of_leg(const Replay& replay, std::span<const Leg> legs, std::size_t leg, double widest) {
    return LegMeter{replay, legs, widest}.windows_of(leg);
}

} // namespace coyote::solver
