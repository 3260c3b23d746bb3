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
            if (std::vector<Timing> tight = tight_from(measured_); !tight.empty()) {
                ease(std::move(tight));
            }
            measured_ = measurable();
        }
        return true;
    }

private:
    std::size_t measurable() const {
        return log_.steps() - (driver_.has_arrived() ? 0 : std::min(log_.steps(), log_.steps_in(seconds_to_arrive)));
    }

    std::vector<Timing> tight_from(std::size_t step) const {
        std::vector<Timing> tight =
            tight_inputs(search_.request(), *play_.recording(), {step, measurable()}, search_.wide_enough());
        std::erase_if(tight, [&](const Timing& timing) { return timing.step < settled_; });
        return tight;
    }

    /// The start of a macro action, but none before an input that has been settled for.
    std::optional<Micros> moment_before(const Timing& timing) const {
        const auto time_of = [&](std::size_t step) { return to_micros(log_.seconds_between(0, step)); };
        const Micros wanted = std::max(time_of(timing.step) - to_micros(seconds_to_choose), time_of(settled_));
        const auto made = std::ranges::lower_bound(play_.macros(), wanted, {}, &LivePlay::Made::began);
        return made != play_.macros().end() ? std::optional{made->began} : std::nullopt;
    }

    /// Leaves the play with the easiest of its tries at a stretch.
    void ease(std::vector<Timing> tight) {
        const double seconds_to_leave =
            driver_.has_arrived() ? -Bounds::far : driver_.seconds_left() + seconds_to_arrive / 4;
        std::vector<Timing> easiest = tight;
        LivePlay::Attempt best = play_.attempt();
        std::vector<StampedInput> last_inputs;
        for (int tries = 1; tries < most_tries && !tight.empty(); ++tries) {
            const std::optional<Micros> moment = moment_before(tight.front());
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
            if (!Driver{search_, cost_to_go_, play_, coarse_search_}.drive_on(seconds_to_leave)) {
                break;
            }
            tight = tight_from(from);
            if (hardness_of(tight) < hardness_of(easiest)) {
                easiest = tight;
                best = play_.attempt();
            } else if (std::ranges::min(easiest, {}, &Timing::seconds).seconds >
                       std::max(usually_wide_enough * 0.74, search_.effort().least_window)) {
                break;
            }
        }
        play_.restore(std::move(best));
        settled_ = easiest.empty() ? settled_ : easiest.back().step + 1;
    }

    Search& search_;
    CoarseSearch* coarse_search_;
    CostToGo& cost_to_go_;
    LivePlay& play_;
    const RouteLog& log_;
    Driver driver_;
    std::size_t settled_ = log_.steps(); ///< The steps that stay as they are,
    std::size_t measured_ = settled_;    ///< and those whose inputs have been measured.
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
