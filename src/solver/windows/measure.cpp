#include "solver/windows/measure.hpp"

#include "solver/grid.hpp"
#include "solver/thread_pool.hpp"
#include "solver/windows/trials.hpp"

#include <thread>

namespace coyote::solver {
namespace {

/// The route's very inputs are tried too if going straight on has less than this.
constexpr double doubtful_window = 0.3;

class RouteMeter {
public:
    RouteMeter(const Request& request, const Replay& replay)
        : request_(request), replay_(replay), log_(replay.log()), legs_(legs_of(log_)) {}

    std::vector<Timing> tight_inputs(StepRange steps, double seconds, Timers timers) {
        steps_ = steps;
        // In whole steps, or a window that was measured only so far would count as tight.
        widest_ = std::ceil(seconds * log_.tuning().hz - 1e-6) / log_.tuning().hz;
        measure_timings(timers);
        std::erase_if(timings_, [&](const Timing& timing) { return timing.seconds >= seconds; });
        return std::move(timings_);
    }

    bool measure(Walkthrough& route) {
        measure_timings(Timers::counted);
        std::ranges::stable_sort(jumps_, {}, &RouteJump::first_step);
        route.timings = std::move(timings_);
        route.jumps = std::move(jumps_);
        route.legs = std::make_shared<const std::vector<Leg>>(std::move(legs_));
        return !stopped_;
    }

private:
    void measure_timings(Timers timers) {
        drop_needless_inputs();
        replay_busy_rides();
        measure_set_offs();
        measure_inputs();
        measure_steps_off_props();
        measure_slacks(timers);
        measure_rests();
        if (timers == Timers::counted) {
            measure_halts();
        }
        std::ranges::stable_sort(timings_, {}, &Timing::step);
    }

    /// Of things that are in the order in which they began.
    template <typename Each>
    std::span<const Each> those_asked(std::span<const Each> all) const {
        return {std::ranges::find_if(all, [&](const Each& each) { return each.step >= steps_.first; }), all.end()};
    }

    template <typename Work>
    auto for_each(std::size_t count, const Work& work) -> std::vector<decltype(work(count))> {
        const std::thread::id caller = std::this_thread::get_id();
        return in_parallel(count, request_.threads, [&](std::size_t index) {
            if (std::this_thread::get_id() == caller && request_.go_on && !stopped_) {
                stopped_ = !request_.go_on({Stage::routing, 1});
            }
            return stopped_ ? decltype(work(index)){} : work(index);
        });
    }

    /// What is not asked about gets the result's default.
    template <typename Work>
    auto for_each_leg(const Work& work) -> std::vector<decltype(work(0))> {
        return for_each(legs_.size(), [&](std::size_t index) {
            const bool is_asked = legs_[index].end > steps_.first && legs_[index].act < steps_.end;
            return is_asked ? work(index) : decltype(work(index)){};
        });
    }

    Trials new_trials() const { return {replay_, legs_, nullptr, widest_}; }
    double width(const std::optional<Interval>& window) const { return width_of(window, log_.tuning().hz); }

    bool any_step(std::size_t first, std::size_t end, const std::function<bool(const Pad&)>& test) const {
        return std::ranges::any_of(log_.pads().subspan(first, end - first), test);
    }

    /// Whether the route did more there than hold one pad.
    bool varies(std::size_t first, std::size_t end) const {
        return end > first &&
               any_step(first + 1, end, [&](const Pad& pad) { return pad != log_.pads()[first].without_presses(); });
    }

    void add_jump(const Leg& leg, std::size_t step, const Takeoff& window) {
        const auto landing = log_[leg.end].feet;
        jumps_.push_back({*log_[step + 1].jumped, log_[step].feet,
                          leg.arrival.hold == Hold::wall ? leg.arrival.at : landing, step, leg.end, window});
    }

    /// The hops and blows of a fight, and whatever else a walk does as well, become part of that walk.
    void drop_needless_inputs() {
        const Trials trials = new_trials();
        const auto needless = for_each_leg([&](std::size_t index) {
            const Leg& leg = legs_[index];
            const bool dashes = std::ranges::count(leg.inputs, InputKind::dash, &TimedInput::kind) > 0;
            const bool may_be = leg.walks() && leg.act < leg.end && leg.arrival.hold == Hold::ground &&
                                leg.arrival.frame == leg.walk.frame && leg.effects.empty() && !leg.moves_props &&
                                !log_[leg.begin].carried && !(dashes && leg.hurried) &&
                                (index == 0 || !legs_[index - 1].moves_props) && index + 1 < legs_.size();
            return may_be && trials.walks_through(index) ? 1 : 0;
        });
        std::vector<Leg> kept;
        std::size_t begin = 0;
        for (std::size_t index = 0; index < legs_.size(); ++index) {
            Leg& leg = legs_[index];
            if (needless[index] == 0) {
                kept.push_back(begin == leg.begin ? std::move(leg) : leg_between(log_, begin, leg.act, leg.end));
                begin = kept.back().end;
                continue;
            }
            for (const TimedInput& input : leg.inputs) {
                if (input.kind == InputKind::jump && !log_[leg.act].fighting && !log_[leg.end].fighting) {
                    add_jump(leg, input.id.step, {widest_window});
                    timings_.push_back(
                        {jumps_.back().from, input.id.step, widest_window, input.kind, jumps_.back().to});
                }
            }
        }
        legs_ = std::move(kept);
    }

    /// A rider who has to dodge cannot just stand and wait, so every input of the ride counts.
    void replay_busy_rides() {
        const Trials trials = new_trials();
        enum class Stay : std::uint8_t { for_ever, for_now, none };
        const auto stays = for_each_leg([&](std::size_t index) {
            constexpr double longest_trial = 15;
            const Walk& walk = legs_[index].walk;
            if (!walk.ride ||
                trials.can_wait(index, std::max(std::min(walk.ride->period, longest_trial), walk.seconds))) {
                return Stay::for_ever;
            }
            return trials.can_wait(index, walk.ride->sets_off_at - walk.ride->boards_at) ? Stay::for_now : Stay::none;
        });
        for (std::size_t index = 0; index < legs_.size(); ++index) {
            if (Leg& leg = legs_[index]; stays[index] == Stay::for_now) {
                leg.walk.ride->can_stay_on = false;
            } else if (stays[index] == Stay::none) {
                leg = leg_between(log_, leg.begin, leg.begin, leg.end);
                leg.walk.waiting_place.reset();
                leg.walk.ride.reset();
            }
        }
    }

    struct SetOff {
        double seconds = 0;
        bool exact = false; ///< It takes the route's own stops and turns.
    };

    std::optional<SetOff> set_off_from(const Trials& trials, std::size_t index) const {
        const Leg& first = legs_[index];
        if (index > 0 && !first.walk.waiting_place) {
            return std::nullopt;
        }
        const auto crossing = std::span{legs_}.subspan(index, next_rest(legs_, index) - index);
        const std::size_t before = first.set_off - std::min<std::size_t>(first.set_off, 1);
        if (std::ranges::none_of(crossing, &Leg::meets_platforms) ||
            !any_step(before, crossing.back().end, [](const Pad& pad) { return pad != Pad{}; })) {
            return std::nullopt;
        }
        const double straight = width(trials.set_off_window(index));
        const bool may_differ = crossing.size() > 1 || first.set_off < first.act;
        const double exact =
            straight < std::min(doubtful_window, widest_) && may_differ ? width(trials.exact_set_off_window(index)) : 0;
        return SetOff{std::max({straight, exact, width(Interval{0, 0})}), exact > straight};
    }

    void measure_set_offs() {
        const Trials trials = new_trials();
        const auto set_offs = for_each_leg([&](std::size_t index) { return set_off_from(trials, index); });
        bool exact = false;
        for (std::size_t index = 0; index < legs_.size(); ++index) {
            Leg& leg = legs_[index];
            const std::optional<SetOff>& set_off = set_offs[index];
            exact = set_off ? set_off->exact : exact && !leg.walk.waiting_place;
            if (exact && varies(leg.set_off, leg.act)) {
                leg = leg_between(log_, leg.begin, leg.set_off, leg.end);
            }
            if (set_off) {
                leg.set_off_window = set_off->seconds;
                timings_.push_back({log_[leg.set_off].feet, leg.set_off, set_off->seconds, InputKind::set_off,
                                    log_[legs_[next_rest(legs_, index) - 1].end].feet});
            }
        }
    }

    /// Whether it leaves a prop that is sinking or rising.
    bool rides_a_prop(const Leg& leg) const {
        constexpr double slowest = 1; // Metres a second.
        const auto height_at = [&](std::size_t step) { return log_[step].feet.y - log_[step].local.y; };
        return leg.walk.frame && !log_[leg.begin].carried && leg.act > leg.begin &&
               leg.arrival.frame != leg.walk.frame &&
               std::abs(height_at(leg.act) - height_at(leg.act - 1)) * log_.tuning().hz > slowest;
    }

    void measure_steps_off_props() {
        const Trials trials = new_trials();
        const auto windows = for_each_leg(
            [&](std::size_t index) { return rides_a_prop(legs_[index]) ? trials.wait_window(index) : std::nullopt; });
        for (std::size_t index = 0; index < windows.size(); ++index) {
            if (const Leg& leg = legs_[index]; windows[index] && width(windows[index]) < widest_) {
                timings_.push_back(
                    {leg.from, leg.set_off, width(windows[index]), InputKind::set_off, log_[leg.end].feet});
            }
        }
    }

    struct LegWindows {
        std::vector<std::optional<Trials::InputWindow>> inputs; ///< Nothing for one that is not needed.
        std::optional<Interval> place;
        double place_seconds = 0;      ///< Of running.
        std::optional<InputId> wiggle; ///< From this change of direction on, none is needed.
    };

    bool is_soon_undone(std::size_t step) const {
        constexpr double longest_wiggle = 0.3;
        const auto side = [](const Pad& pad) { return sign(value_of(pad, Control::horizontal)); };
        return step > 0 && any_step(step, std::min(step + log_.steps_in(longest_wiggle), log_.steps()),
                                    [&](const Pad& pad) { return side(pad) == side(log_.pads()[step - 1]); });
    }

    /// The route may have come sliding or crawling to the place, where a person would plainly run through it or stop.
    double seconds_of_place(std::size_t index, const std::optional<Interval>& place) const {
        const Walk& walk = legs_[index].walk;
        const bool runs = walk.speed > log_.tuning().run_speed / 2;
        if (runs ? width(place) >= widest_ : walk.speed == 0 && place) {
            return width(place);
        }
        std::vector<Leg> legs = legs_;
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
        Trials trials = new_trials();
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

    /// Of the heights from which one may leave a stand on a ladder by a hazard; 0 if the leg has no such stand.
    double seconds_of_height(const Trials& trials, std::size_t index) const {
        const Leg& leg = legs_[index];
        const auto off = std::ranges::find_if(leg.inputs, [&](const TimedInput& input) {
            const std::size_t step = input.id.step;
            return input.id.control != Control::vertical && step > 0 && log_[step].support == Hold::ladder &&
                   log_[step].feet == log_[step - 1].feet;
        });
        if (off == leg.inputs.end() || leg.arrival.hold == Hold::ladder ||
            !is_by_a_hazard(log_.world(), log_[off->id.step].feet)) {
            return 0;
        }
        const double seconds = width(trials.height_window(index, off->id.step));
        return seconds < widest_ ? seconds : 0;
    }

    LegWindows windows_of(std::size_t index) const {
        const Trials trials = without_needless_presses(index);
        const Leg& leg = legs_[index];
        LegWindows windows;
        for (const TimedInput& input : leg.inputs) {
            // With no flight, or on a ladder, steering would make up for any direction that was left out.
            const bool strikes = input.kind == InputKind::blow;
            const Sample& there = log_[input.id.step];
            const bool dodges_on_a_ladder = there.support == Hold::ladder && is_by_a_hazard(log_.world(), there.feet);
            const bool only_steers = (!leg.flies || dodges_on_a_ladder) && !is_button(input.id.control) && !strikes;
            const bool steers = input.id.control == Control::horizontal && !strikes;
            std::optional<Trials::InputWindow> found;
            if (steers && windows.wiggle) {
                windows.inputs.emplace_back();
                continue;
            }
            if (input.kind == InputKind::jump || only_steers || trials.needs(index, input.id)) {
                found = trials.input_window(index, input)
                            .value_or(Trials::InputWindow{{0, 0}}); // The route's own did arrive.
            } else if (steers && is_soon_undone(input.id.step)) {
                windows.wiggle = input.id;
            }
            windows.inputs.push_back(only_steers && width(found->window) >= widest_ ? std::nullopt : found);
        }
        windows.place_seconds = seconds_of_height(trials, index);
        const bool is_timed =
            std::ranges::any_of(windows.inputs, [](const auto& window) { return window.has_value(); });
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
        if (counts && leg.walks() && any_step(leg.begin, leg.act, &Pad::steers) &&
            (leg.walk.speed == 0 || !log_.pads()[leg.act - 1].steers())) {
            windows.place = trials.place_window(index);
            windows.place_seconds = seconds_of_place(index, windows.place);
        }
        return windows;
    }

    void measure_inputs() {
        const auto all = for_each_leg([&](std::size_t index) { return windows_of(index); });
        for (std::size_t index = 0; index < legs_.size() && !stopped_; ++index) {
            take(legs_[index], all[index]);
        }
    }

    bool is_of_crumbling(const RouteLog::Race& race) const {
        const auto* entity = std::get_if<EntityId>(&race.what);
        return entity != nullptr && log_.world().level().entities[*entity].kind == ObjectKind::crumble;
    }

    void measure_slacks(Timers which) {
        const Trials trials = new_trials();
        const auto timers = which == Timers::counted ? those_asked(log_.timers()) : std::span<const RouteLog::Timer>{};
        std::vector<const RouteLog::Race*> races;
        for (const RouteLog::Race& race : those_asked(log_.races())) {
            if (which == Timers::counted ||
                (is_of_crumbling(race) && race.step < steps_.end && race.ends < log_.steps())) {
                races.push_back(&race);
            }
        }
        const auto slacks = for_each(timers.size() + races.size(), [&](std::size_t index) {
            return index < timers.size() ? trials.slack_of(timers[index])
                                         : trials.slack_of(*races[index - timers.size()]);
        });
        for (std::size_t index = 0; index < slacks.size(); ++index) {
            const RouteLog::Race* race = index < timers.size() ? nullptr : races[index - timers.size()];
            const std::size_t step = race != nullptr ? race->step : timers[index].step;
            if (race == nullptr || slacks[index] < widest_) {
                timings_.push_back({log_[step].feet, step, slacks[index], InputKind::timer, log_[step].feet,
                                    race == nullptr || !is_of_crumbling(*race)});
            }
        }
    }

    void measure_halts() {
        const Trials trials = new_trials();
        const std::span<const RouteLog::Halt> halts = those_asked(log_.halts());
        const auto windows = for_each(halts.size(), [&](std::size_t halt) { return trials.halt_window(halts[halt]); });
        for (std::size_t halt = 0; halt < halts.size(); ++halt) {
            if (const std::size_t step = halts[halt].step; windows[halt] && width(windows[halt]) < widest_window) {
                timings_.push_back({log_[step].feet, step, width(windows[halt]), InputKind::press, log_[step].feet});
            }
        }
    }

    void measure_rests() {
        const std::vector<Rest> rests = timed_rests(log_, legs_, steps_.first, steps_.end);
        const Trials trials = new_trials();
        const auto windows = for_each(rests.size(), [&](std::size_t rest) { return trials.rest_window(rests[rest]); });
        for (std::size_t index = 0; index < rests.size(); ++index) {
            const Trials::StopWindow& stop = windows[index];
            const auto known = std::ranges::find_if(timings_, [&](const Timing& timing) {
                return timing.step == stop.step && timing.kind == InputKind::stop;
            });
            if (known != timings_.end()) {
                known->seconds = std::min(known->seconds, stop.seconds);
            } else if (stop.seconds < widest_) {
                timings_.push_back(
                    {log_[stop.step].feet, stop.step, stop.seconds, InputKind::stop, log_[rests[index].end].feet});
            }
        }
    }

    void take(Leg& leg, const LegWindows& windows) {
        const Vec2 to = log_[leg.end].feet;
        const bool begins_with_jump =
            !leg.inputs.empty() && leg.inputs[0].id.step == leg.act && leg.inputs[0].kind == InputKind::jump;
        if (windows.wiggle) {
            leg.script.omit(*windows.wiggle);
        }
        const double place = windows.place_seconds;
        if (place > 0 && !begins_with_jump) {
            timings_.push_back({leg.from, leg.act, place, InputKind::stop, to});
        }
        std::vector<TimedInput> needed;
        for (std::size_t index = 0; index < windows.inputs.size(); ++index) {
            if (const std::optional<Trials::InputWindow>& found = windows.inputs[index]) {
                const TimedInput& input =
                    needed.emplace_back(TimedInput{leg.inputs[index].id, leg.inputs[index].kind, found->window});
                // A jump from a standstill can be made at any time, but only by one who has stopped in the right place.
                const bool from_the_place = index == 0 && begins_with_jump && place > 0;
                const double seconds = std::min(width(input.window), from_the_place ? place : widest_window);
                timings_.push_back({log_[input.id.step].feet, input.id.step, seconds, input.kind, to});
                if (input.kind == InputKind::jump) {
                    add_jump(leg, input.id.step, {seconds, found->coyote_time, found->buffer});
                    timings_.back().to = jumps_.back().to;
                }
            }
        }
        leg.inputs = std::move(needed);
        if (windows.place || (!leg.inputs.empty() && leg.walk.speed > 0)) {
            leg.mark_window = windows.place ? *windows.place : leg.inputs[0].window;
            leg.aim = aim_within(leg.mark_window);
        }
    }

    const Request& request_;
    const Replay& replay_;
    const RouteLog& log_;
    std::vector<Leg> legs_;
    StepRange steps_;
    double widest_ = widest_window;
    std::vector<Timing> timings_;
    std::vector<RouteJump> jumps_;
    std::atomic<bool> stopped_ = false;
};

/// Nothing for an input that cannot be tried by itself.
std::optional<double> retried(const Trials& trials, const RouteLog& log, std::span<const Leg> legs,
                              const Timing& timing) {
    if (timing.kind == InputKind::timer) {
        const auto timer = std::ranges::find(log.timers(), timing.step, &RouteLog::Timer::step);
        return timer != log.timers().end()
                   ? trials.slack_of(*timer)
                   : trials.slack_of(*std::ranges::find(log.races(), timing.step, &RouteLog::Race::step));
    }
    const auto leg = timing.kind == InputKind::set_off ? std::ranges::lower_bound(legs, timing.step, {}, &Leg::set_off)
                                                       : std::ranges::upper_bound(legs, timing.step, {}, &Leg::end);
    const auto index = static_cast<std::size_t>(leg - legs.begin());
    if (timing.kind == InputKind::set_off) {
        return width_of(trials.set_off_window(index), log.tuning().hz);
    }
    const auto input = std::ranges::find(leg->inputs, timing.step, [](const TimedInput& each) { return each.id.step; });
    if (input == leg->inputs.end() || input->kind != timing.kind ||
        (input != leg->inputs.begin() && input->kind != InputKind::jump)) {
        return std::nullopt;
    }
    const std::optional<Trials::InputWindow> found = trials.input_window(index, *input);
    return found ? width_of(found->window, log.tuning().hz) : 0;
}

} // namespace

std::optional<Walkthrough> walk_through(const Request& request, Tape tape) {
    const Replay replay{request.world, request.tuning, tape};
    if (!replay.reaches_the_goal()) {
        return std::nullopt;
    }
    const RouteLog& log = replay.log();
    Walkthrough route{.tape = std::move(tape), .seconds = log.seconds_between(0, log.steps())};
    for (std::size_t step = 0; step <= log.steps(); ++step) {
        route.path.push_back(log[step].feet);
    }
    return RouteMeter{request, replay}.measure(route) ? std::optional{std::move(route)} : std::nullopt;
}

std::vector<Timing> tight_inputs(const Request& request, const Replay& replay, StepRange steps, double seconds,
                                 Timers timers) {
    return RouteMeter{request, replay}.tight_inputs(steps, seconds, timers);
}

std::vector<double> window_ratios(const Request& request, const Walkthrough& route, Tuning other,
                                  const std::function<bool(const Timing&)>& wanted) {
    const Replay replay{request.world, request.tuning, route.tape};
    other.hz = request.tuning.hz;
    // Both are tried with the same short run-up, with which a window can differ from the route's.
    const Trials own_trials{replay, *route.legs, &request.tuning};
    const Trials other_trials{replay, *route.legs, &other};
    return in_parallel(route.timings.size(), request.threads, [&](std::size_t index) {
        const Timing& timing = route.timings[index];
        const double own = wanted(timing) ? retried(own_trials, replay.log(), *route.legs, timing).value_or(0) : 0;
        return own > 0 ? retried(other_trials, replay.log(), *route.legs, timing).value_or(own) / own : 1;
    });
}

} // namespace coyote::solver
