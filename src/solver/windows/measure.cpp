#include "solver/windows/measure.hpp"

#include "solver/thread_pool.hpp"
#include "solver/windows/leg_windows.hpp"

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
        measure_dodges();
        measure_rests();
        measure_errands();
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
        return threads_.map(count, [&](std::size_t index) {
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

    /// Whether the route did more there than hold one pad.
    bool varies(std::size_t first, std::size_t end) const {
        return end > first && log_.any_pad(first + 1, end,
                                           [&](const Pad& pad) { return pad != log_.pads()[first].without_presses(); });
    }

    bool stops_a_platform(const Leg& leg) const {
        return !leg.flies && std::ranges::count(log_.halts(), leg.end - 1, &RouteLog::Halt::step) > 0;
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
                                !log_[leg.begin].carried && !(dashes && leg.hurried) && !stops_a_platform(leg) &&
                                (index == 0 || !legs_[index - 1].moves_props) && index + 1 < legs_.size();
            // In the middle of a walk, its way past a platform would have no moment to set off.
            const bool ends_a_crossing = may_be && leg.meets_platforms && legs_[index + 1].walk.waiting_place;
            return may_be && !ends_a_crossing && trials.walks_through(index) ? 1 : 0;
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
            !log_.any_pad(before, crossing.back().end, [](const Pad& pad) { return pad != Pad{}; })) {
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

    void measure_inputs() {
        const auto all =
            for_each_leg([&](std::size_t index) { return windows_of_leg(replay_, legs_, index, widest_); });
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

    /// Lists an input, or narrows the window that it is listed with.
    void tighten(const Trials::StepWindow& window, InputKind kind, Vec2 to) {
        const auto known = std::ranges::find_if(
            timings_, [&](const Timing& each) { return each.step == window.step && each.kind == kind; });
        if (known != timings_.end()) {
            known->seconds = std::min(known->seconds, window.seconds);
        } else if (window.seconds < widest_) {
            timings_.push_back({log_[window.step].feet, window.step, window.seconds, kind, to});
        }
        for (RouteJump& jump : jumps_) {
            jump.window.seconds = kind == InputKind::jump && jump.first_step == window.step
                                      ? std::min(jump.window.seconds, window.seconds)
                                      : jump.window.seconds;
        }
    }

    void measure_rests() {
        const std::vector<Rest> rests = timed_rests(log_, legs_, steps_.first, steps_.end);
        const Trials trials = new_trials();
        const auto windows = for_each(rests.size(), [&](std::size_t rest) { return trials.rest_window(rests[rest]); });
        for (std::size_t index = 0; index < rests.size(); ++index) {
            tighten(windows[index], InputKind::stop, log_[rests[index].end].feet);
        }
    }

    void measure_dodges() {
        const std::vector<TimedInput> dodges = dodges_in(log_, steps_.first, steps_.end);
        const Trials trials = new_trials();
        const auto windows =
            for_each(dodges.size(), [&](std::size_t each) { return trials.dodge_window(dodges[each].id); });
        const auto leg_of = [&](const TimedInput& dodge) -> const Leg& {
            return *std::ranges::upper_bound(legs_, dodge.id.step, {}, &Leg::end);
        };
        for (const TimedInput& dodge : dodges) {
            // A swim's leg ends at a place that nobody need pass.
            if (leg_of(dodge).arrival.hold == Hold::water && leg_of(dodge).effects.empty()) {
                std::erase_if(timings_, [&](const Timing& each) {
                    return each.step == dodge.id.step && each.kind == dodge.kind;
                });
            }
        }
        for (std::size_t index = 0; index < dodges.size(); ++index) {
            tighten(windows[index], dodges[index].kind, log_[leg_of(dodges[index]).end].feet);
        }
    }

    void measure_errands() {
        const std::span<const Effect> effects = log_.effects(steps_.first, steps_.end);
        const Trials trials = new_trials();
        const auto windows =
            for_each(effects.size(), [&](std::size_t each) { return trials.errand_window(effects[each]); });
        for (const std::optional<Trials::StepWindow>& window : windows) {
            if (window) {
                const std::optional<TimedInput> input = input_at(log_, window->step);
                tighten(*window, input ? input->kind : InputKind::jump_release, log_[window->step].feet);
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
        for (const auto& [input, coyote_time, buffer] : windows.inputs) {
            // A jump from a standstill can be made at any time, but only by one who has stopped in the right place.
            const bool from_the_place = needed.empty() && begins_with_jump && place > 0;
            const double seconds = std::min(width(input.window), from_the_place ? place : widest_window);
            needed.push_back(input);
            timings_.push_back({log_[input.id.step].feet, input.id.step, seconds, input.kind, to});
            if (input.kind == InputKind::jump) {
                add_jump(leg, input.id.step, {seconds, coyote_time, buffer});
                timings_.back().to = jumps_.back().to;
            }
        }
        // The middle of a window that ends with the leg would leave the platform somewhere else.
        leg.inputs = stops_a_platform(leg) ? std::vector<TimedInput>{} : std::move(needed);
        if ((windows.place && !stops_a_platform(leg)) || (!leg.inputs.empty() && leg.walk.speed > 0)) {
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
    ThreadPool threads_{request_.threads};
};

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

} // namespace coyote::solver
