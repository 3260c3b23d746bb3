#include "solver/careful_driver.hpp"

#include "solver/windows/measure.hpp"

#include <numeric>

namespace coyote::solver {
namespace {

constexpr double seconds_a_stretch = 7;

/// Another try begins this long before the tight input, so that there is room to choose.
constexpr double seconds_to_choose = 2.5;

constexpr double room_to_choose = 4; ///< Metres, and as many more at each try.

constexpr int most_tries = 5;

constexpr std::chrono::milliseconds run_up_time{250};

/// The tightest input weighs by far the most, but the others count too.
double hardness_of(std::span<const Timing> tight) {
    return std::transform_reduce(tight.begin(), tight.end(), 0.0, std::plus{}, [](const Timing& timing) {
        const double tightness = usually_wide_enough / timing.seconds;
        return tightness * tightness * tightness * tightness;
    });
}

class CarefulDriver {
public:
    CarefulDriver(Search& search, CostToGo& cost_to_go, LivePlay& play, CoarseSearch* coarse_search)
        : search_(search), coarse_search_(coarse_search), cost_to_go_(cost_to_go), play_(play),
          log_(play.recording()->log()), driver_(search, cost_to_go, play, coarse_search) {}

    bool drive(double seconds_to_leave) {
        while (!driver_.has_arrived() && driver_.seconds_left() >= seconds_to_leave) {
            if (!driver_.drive_on(std::max(driver_.seconds_left() - seconds_a_stretch, seconds_to_leave))) {
                return false;
            }
            if (std::vector<Timing> tight = tight_from(measured_, settled_); !tight.empty()) {
                tight = vary(ease(std::move(tight)));
                settled_ = tight.empty() ? settled_ : tight.back().step + 1;
            }
            measured_ = measurable();
        }
        return !search_.stopped();
    }

private:
    std::size_t measurable() const {
        return log_.steps() - (driver_.has_arrived() ? 0 : std::min(log_.steps(), log_.steps_in(seconds_to_arrive)));
    }

    /// Those of the legs from `step` on, but none before `earliest`.
    std::vector<Timing> tight_from(std::size_t step, std::size_t earliest) const {
        std::vector<Timing> tight =
            tight_inputs(search_.request(), *play_.recording(), {step, measurable()}, search_.wide_enough());
        std::erase_if(tight, [&](const Timing& timing) { return timing.step < earliest; });
        return tight;
    }

    /// The start of a macro action about so many seconds before a step, but none before `earliest`.
    std::optional<Micros> moment_before(std::size_t step, double seconds, std::size_t earliest) const {
        const auto time_of = [&](std::size_t each) { return to_micros(log_.seconds_between(0, each)); };
        const Micros wanted = std::max(time_of(step) - to_micros(seconds), time_of(earliest));
        const auto made = std::ranges::lower_bound(play_.macros(), wanted, {}, &LivePlay::Made::began);
        return made != play_.macros().end() ? std::optional{made->began} : std::nullopt;
    }

    double end_of_the_stretch() const {
        return driver_.has_arrived() ? -Bounds::far : driver_.seconds_left() + seconds_to_arrive / 4;
    }

    /// No try is worth a struggle where there is a route to beat, and so many tries, or among props, where it is dear.
    bool drive_again(double seconds_to_leave) {
        Driver driver{search_, cost_to_go_, play_, coarse_search_};
        if (search_.effort().window_to_beat > 0 ||
            search_.grid().facts().is_near_a_loose_prop(play_.state().player.position, play_.props().motions())) {
            driver.give_up_at_first_setback();
        }
        return driver.drive_on(seconds_to_leave);
    }

    /// Leaves the play with the easiest of its tries at a stretch, and returns what is tight in that.
    std::vector<Timing> ease(std::vector<Timing> tight) {
        const double seconds_to_leave = end_of_the_stretch();
        std::vector<Timing> easiest = tight;
        LivePlay::Attempt best = play_.attempt();
        std::vector<StampedInput> last_inputs;
        for (int tries = 1; tries < most_tries && !tight.empty(); ++tries) {
            const std::optional<Micros> moment = moment_before(tight.front().step, seconds_to_choose, settled_);
            if (!moment) {
                break;
            }
            std::vector<Vec2> places;
            std::ranges::transform(tight, std::back_inserter(places), &Timing::at);
            const bool has_grown =
                coarse_search_ != nullptr && coarse_search_->complete_near(places, room_to_choose * tries);
            if (!has_grown && play_.attempt().inputs == last_inputs) {
                break;
            }
            last_inputs = play_.attempt().inputs;
            cost_to_go_.learn(tight_windows_of(search_, tight, cost_to_go_.graph(), play_));
            play_.go_back_to(*moment);
            const std::size_t from = log_.steps();
            if (!drive_again(seconds_to_leave)) {
                break;
            }
            tight = tight_from(from, settled_);
            if (hardness_of(tight) < hardness_of(easiest)) {
                easiest = tight;
                best = play_.attempt();
            } else if (tightest_window(easiest) > std::max(usually_wide_enough * 0.74, search_.effort().least_window)) {
                break;
            }
        }
        play_.restore(std::move(best));
        return easiest;
    }

    /// The same for ways round the tightest input that are picked partly by chance, if the effort calls for them.
    std::vector<Timing> vary(std::vector<Timing> easiest) {
        const auto beats_the_best = [&] { return tightest_window(easiest) > search_.effort().window_to_beat; };
        if (beats_the_best()) {
            return easiest;
        }
        const int most_misses = cost_to_go_.graph().is_small() ? 32 : 16;
        const double seconds_to_leave = end_of_the_stretch();
        Random chance{mixed(search_.effort().seed, static_cast<std::int64_t>(log_.steps()))};
        for (int misses = 0; misses < most_misses && !easiest.empty() && search_.go_on();) {
            LivePlay::Attempt best = play_.attempt();
            std::optional<std::vector<Timing>> tight = drive_by_chance(easiest, chance, seconds_to_leave);
            misses =
                tight && tightest_window(*tight) > tightest_window(easiest) ? 0 : misses + (beats_the_best() ? 2 : 1);
            if (tight && is_easier(*tight, easiest)) {
                easiest = std::move(*tight);
            } else {
                play_.restore(std::move(best));
            }
        }
        if (beats_the_best()) {
            cost_to_go_.vary({});
        } else {
            search_.give_up_effort();
        }
        return easiest;
    }

    /// What is tight in the stretch after one more way round the tightest of `before`.
    std::optional<std::vector<Timing>> drive_by_chance(std::vector<Timing> before, Random& chance,
                                                       double seconds_to_leave) {
        const Timing tightest = std::ranges::min(before, {}, &Timing::seconds);
        const std::optional<Micros> moment =
            moment_before(tightest.step, chance.between(0.3, 1.5) * seconds_to_choose, first_);
        if (!moment) {
            return std::nullopt;
        }
        if (coarse_search_ != nullptr) {
            constexpr double furthest = 10;
            const double aside = chance.chance(0.25) ? chance.between(-furthest, furthest) : 0;
            coarse_search_->add_variants_near(tightest.at + Vec2{aside, 0});
        }
        cost_to_go_.vary({{tightest.at, chance.next()}});
        play_.go_back_to(*moment);
        // An earlier input's window depends on where it has to arrive.
        const std::size_t from = log_.steps() - std::min(log_.steps() - first_, log_.steps_in(seconds_to_arrive));
        if (!drive_again(seconds_to_leave)) {
            return std::nullopt;
        }
        std::erase_if(before, [&](const Timing& timing) { return timing.step >= from; });
        std::ranges::copy(tight_from(from, from), std::back_inserter(before));
        return before;
    }

    Search& search_;
    CoarseSearch* coarse_search_;
    CostToGo& cost_to_go_;
    LivePlay& play_;
    const RouteLog& log_;
    Driver driver_;
    std::size_t first_ = log_.steps(); ///< The steps that were played before,
    std::size_t settled_ = first_;     ///< those that have been eased,
    std::size_t measured_ = settled_;  ///< and those whose inputs have been measured.
};

} // namespace

bool drive_carefully(Search& search, CostToGo& cost_to_go, LivePlay& play, CoarseSearch* coarse_search,
                     double seconds_to_leave) {
    return play.recording() ? CarefulDriver{search, cost_to_go, play, coarse_search}.drive(seconds_to_leave)
                            : Driver{search, cost_to_go, play}.drive_on(seconds_to_leave);
}

std::vector<TightWindow> tight_windows_of(const Search& search, std::span<const Timing> timings, const Graph& graph,
                                          LivePlay& play) {
    std::vector<TightWindow> tight_windows;
    for (const Timing& timing : timings) {
        const Micros time = to_micros((static_cast<double>(timing.step) + 0.5) / play.recording()->log().tuning().hz);
        const auto after = std::ranges::upper_bound(play.macros(), time, {}, &LivePlay::Made::began);
        if (timing.seconds >= search.wide_enough() || after == play.macros().begin()) {
            continue;
        }
        tight_windows.push_back({std::prev(after)->feet, std::prev(after)->macro, timing.seconds,
                                 timing.kind == InputKind::stop || timing.kind == InputKind::turn});
        // A pause in the run-up costs speed, and so may be what made the jump tight.
        const auto pauses = [&](const LivePlay::Made& made) {
            const MacroAction& macro = graph.macros()[made.macro];
            return made.cell.gait == Gait::running && macro.until == Until::next_cell && !carries_on(macro, made.cell);
        };
        const auto run_up = std::ranges::lower_bound(play.macros(), time - run_up_time, {}, &LivePlay::Made::began);
        if (const auto pause = std::find_if(run_up, after, pauses);
            pause != after && timing.kind == InputKind::jump && timing.seconds < usually_wide_enough / 2) {
            tight_windows.push_back({pause->feet, pause->macro, timing.seconds});
        }
    }
    return tight_windows;
}

} // namespace coyote::solver
