#include "solver/input_refinement.hpp"

#include "solver/careful_driver.hpp"
#include "solver/windows/follower.hpp"
#include "solver/windows/measure.hpp"

namespace coyote::solver {
namespace {

constexpr double seconds_of_lead_in = 1.5;

/// Enemies within this many metres take part in a leg or a stretch.
constexpr double enemies_within = 40;

/// A game, and the pads that have been played in it.
struct Trial {
    Rollout game;
    std::vector<Pad> pads;

    void play(const Pad& pad) { advance(game, pads.emplace_back(pad)); }

    /// Whether the follower comes to leg `until`. If it `keeps_time`, it sets off no sooner than the route did.
    bool follow(Follower& follower, std::size_t until, bool keeps_time) {
        while (follower.index() < until && follower.stage() != Follower::Stage::lost) {
            if (keeps_time && follower.leg().meets_platforms) {
                follower.keep_the_routes_time();
            }
            play(follower.pad(game));
            follower.observe(game);
        }
        return follower.index() >= until;
    }
};

std::ptrdiff_t changes_in(std::span<const Pad> pads, int hz) {
    return std::ssize(Script{pads, 0, pads.size(), hz}.pending());
}

std::size_t steps_crouched(const RouteLog& log, std::size_t first) {
    std::size_t steps = 0;
    for (std::size_t step = first; step < log.steps(); ++step) {
        steps += log[step].crouched ? 1 : 0;
    }
    return steps;
}

class InputRefiner {
public:
    InputRefiner(Search& search, const Walkthrough& route) : search_(search), play_(search) {
        play_.record();
        play_.restore({route.tape.inputs, {}, to_micros(route.seconds - 0.5 / search.tuning().hz)});
        legs_ = legs_of(log());
        const StepRange tight = tight_stretch(route);
        first_ = log().on_fixed_ground_before(tight.first, seconds_of_lead_in);
        const auto beyond = std::ranges::find_if(
            legs_, [&](const Leg& leg) { return leg.begin >= tight.end && log()[leg.begin].is_on_fixed_ground(); });
        if (beyond != legs_.end()) {
            play_.go_back_to(log().time_after(beyond->begin));
        }
        keep(measured(search_.effort().least_window), static_cast<std::size_t>(beyond - legs_.begin()));
        most_crouched_ = steps_crouched(log(), first_);
        play_.go_back_to(log().time_after(first_));
        start_ = play_.rollout(enemies_within);
    }

    /// Whether the tightest of the stretch has gained.
    bool climb(int most_misses) {
        constexpr int trials_a_miss = 8;
        const std::vector<Timing> before = tight_;
        for (int trials = 0; trials < most_misses * trials_a_miss && !tight_.empty() && search_.go_on(); ++trials) {
            Trial trial{*start_};
            const std::optional<std::size_t> next_leg = play_edited(trial);
            if (next_leg && is_new(trial.pads)) {
                trials = is_kept_with_gain(trial, *next_leg) ? 0 : trials + trials_a_miss - 1;
            }
        }
        return tightest_window(tight_) > tightest_window(before);
    }

    std::vector<LivePlay::Attempt> ways_on() {
        std::vector<LivePlay::Attempt> ways{best_};
        play_.restore(best_);
        LivePlay::Attempt furthest = best_;
        for (std::size_t leg = own_legs_; leg < legs_.size() && search_.go_on();) {
            Trial trial{play_.rollout(enemies_within)};
            Follower follower{legs_, leg, trial.game};
            if (!trial.follow(follower, leg + 1, true) || !plays_alike(trial)) {
                break;
            }
            leg = follower.index();
            if (leg == legs_.size() || log()[log().steps()].is_on_fixed_ground()) {
                furthest = play_.attempt();
            }
        }
        if (furthest.end > best_.end) {
            ways.insert(ways.begin(), std::move(furthest));
        }
        return ways;
    }

private:
    const RouteLog& log() const { return play_.recording()->log(); }

    /// From the tightest input over the tight ones that follow close upon it, and the whole of each timer that runs
    /// meanwhile, since an edit may spoil any of them.
    StepRange tight_stretch(const Walkthrough& route) const {
        constexpr double longest_chain = 6; // Seconds.
        const std::size_t tightest = route.tightest_input()->step;
        StepRange steps{tightest, tightest + 1};
        for (const Timing& timing : route.timings) {
            if (timing.step >= tightest &&
                timing.step < std::min(steps.end, tightest + log().steps_in(longest_chain)) &&
                timing.seconds < search_.effort().least_window) {
                steps.end = timing.step + log().steps_in(seconds_to_arrive);
            }
        }
        const auto take_in = [&, chain_ends = steps.end](std::size_t begins, std::size_t ends) {
            const bool hurries = std::ranges::any_of(route.timings, [&](const Timing& timing) {
                return timing.step == begins && timing.kind == InputKind::timer && timing.seconds < widest_window;
            });
            if (hurries && begins < chain_ends && ends > tightest) {
                steps = {std::min(steps.first, begins), std::max(steps.end, ends)};
            }
        };
        for (const RouteLog::Timer& timer : log().timers()) {
            take_in(timer.step, log().steps_in(to_seconds(timer.until)));
        }
        for (const RouteLog::Race& race : log().races()) {
            take_in(race.step, race.ends);
        }
        return steps;
    }

    std::vector<Timing> measured(double seconds) const {
        return tight_inputs(search_.request(), *play_.recording(), {first_}, seconds, Timers::counted);
    }

    /// Makes the play the best so far. It has come to `next_leg`.
    void keep(std::vector<Timing> tight, std::size_t next_leg) {
        std::vector<Leg> legs = legs_of(log());
        std::erase_if(legs, [&](const Leg& leg) { return leg.end <= first_; });
        own_legs_ = legs.size();
        std::ranges::move(std::span{legs_}.subspan(next_leg), std::back_inserter(legs));
        legs_ = std::move(legs);
        tight_ = std::move(tight);
        pads_.assign(log().pads().begin(), log().pads().end());
        best_ = play_.attempt();
    }

    /// Mostly that of the tightest input, or the one that leads up to it.
    std::size_t leg_to_edit() {
        const Timing tightest = std::ranges::min(tight_, {}, &Timing::seconds);
        const auto own = std::span{legs_}.first(own_legs_);
        const auto leg = static_cast<int>(std::ranges::upper_bound(own, tightest.step, {}, &Leg::end) - own.begin());
        const int last = static_cast<int>(own_legs_) - 1;
        const bool anywhere = tightest.kind == InputKind::timer || chance_.chance(0.3);
        return anywhere ? chance_.below(last + 1) : std::clamp(leg - chance_.below(3) / 2, 0, last);
    }

    /// From one step to a third of a second either way, and more often little than much.
    double any_shift() {
        const double hz = search_.tuning().hz;
        const double size = chance_.between(0, 1);
        return (chance_.chance(0.5) ? 1 : -1) * std::ceil(size * size * hz / 3) / hz;
    }

    void edit(Script& script) {
        const std::span<const Script::Change> changes = script.pending();
        if (changes.empty()) {
            return;
        }
        const Script::Change change = changes[chance_.below(static_cast<int>(changes.size()))];
        const double which = chance_.between(0, 1);
        if (which < 0.25) {
            script.omit(change.id);
        } else if (which < 0.4 && change.is_press() && change.id.control == Control::jump) {
            script.overrule(Control::jump, change.at + 1.5 * std::abs(any_shift()), 0);
        } else {
            const double by = any_shift();
            script.move(change.id, by, chance_.chance(0.5) ? Later::stay : Later::move_too);
        }
    }

    /// Plays the best up to one of its legs, that leg with an edit, and the rest as a person would. Returns the leg
    /// after the stretch that it comes to.
    std::optional<std::size_t> play_edited(Trial& trial) {
        const std::size_t leg = leg_to_edit();
        const Leg& own = legs_[leg];
        const std::size_t begin = std::max(own.begin, first_);
        const bool walks_anew = own.walks() && begin < own.act && chance_.chance(0.6);
        const std::size_t from =
            walks_anew && chance_.chance(0.3) ? begin + chance_.below(static_cast<int>(own.act - begin)) : begin;
        std::ranges::for_each(std::span{pads_}.subspan(first_, from - first_),
                              [&](const Pad& pad) { trial.play(pad); });
        if (from > begin && own.hurried) {
            trial.play(pressing(towards(own.walk.heading), Button::dash));
        }
        // The inputs that follow an edit may also stay just as they are.
        const bool stays_open_loop = !walks_anew && chance_.chance(0.3);
        const std::size_t last = stays_open_loop ? leg + chance_.below(static_cast<int>(own_legs_ - leg)) : leg;
        // A walk may also be sprinted where it was not, or the other way round.
        std::vector<Leg> legs(std::min(legs_.size(), own_legs_ + Follower::most_skipped + 2));
        std::copy_n(legs_.begin(), legs.size(), legs.begin());
        legs[leg].walk.sprints = own.walk.sprints != (walks_anew && chance_.chance(0.1));
        Follower follower{legs, last, trial.game};
        if (walks_anew) {
            follower.aim(chance_.chance(0.5) ? any_shift() : 0);
        } else {
            follower.take_over(trial.game, {pads_, from, legs_[last].end, search_.tuning().hz}, from,
                               log().seconds_between(from, legs_[last].act));
        }
        for (int edits = chance_.below(2) + (walks_anew ? 0 : 1); edits > 0; --edits) {
            edit(follower.script());
        }
        return trial.follow(follower, own_legs_, chance_.chance(0.5)) ? std::optional{follower.index()} : std::nullopt;
    }

    bool is_new(const std::vector<Pad>& pads) {
        if (std::ranges::find(tried_, pads) != tried_.end()) {
            return false;
        }
        tried_.push_back(pads);
        return true;
    }

    /// Plays the pads in the full game too, whose props a copy follows closely but not exactly.
    bool plays_alike(const Trial& trial) {
        std::ranges::for_each(trial.pads, [&](const Pad& pad) { advance(play_, pad); });
        const GameState& state = play_.state();
        return !state.died_at && state.finished_at.has_value() == trial.game.state().finished_at.has_value() &&
               length(state.player.position - trial.game.player().position) < cell_size;
    }

    /// One that is only as easy is kept too, unless it takes more inputs, since a gain may lie beyond it.
    bool is_kept_with_gain(const Trial& trial, std::size_t next_leg) {
        constexpr std::ptrdiff_t press_and_release = 2;
        const int hz = search_.tuning().hz;
        const std::ptrdiff_t added = changes_in(trial.pads, hz) - changes_in(std::span{pads_}.subspan(first_), hz);
        if (added > press_and_release) {
            return false;
        }
        play_.go_back_to(log().time_after(first_));
        // To crawl up to a ledge leaves longer to jump, but it is not how anyone would take it.
        if (!plays_alike(trial) || steps_crouched(log(), first_) > most_crouched_ ||
            !measured(tightest_window(tight_) - 0.5 / hz).empty()) {
            return false;
        }
        std::vector<Timing> tight = measured(search_.effort().least_window);
        const bool gains = is_easier(tight, tight_);
        if (gains || (added <= 0 && !is_easier(tight_, tight))) {
            keep(std::move(tight), next_leg);
        }
        return gains;
    }

    Search& search_;
    Random chance_{mixed(search_.effort().seed, 1)};
    LivePlay play_;
    std::size_t first_ = 0;        ///< The stretch's first step,
    std::optional<Rollout> start_; ///< and the game there.
    std::size_t most_crouched_ = 0;
    std::vector<std::vector<Pad>> tried_;

    // The best play so far, from the spawn to the end of the stretch.
    LivePlay::Attempt best_;
    std::vector<Pad> pads_;
    std::vector<Timing> tight_;
    std::vector<Leg> legs_; ///< Its own in the stretch, and then the route's up to the goal.
    std::size_t own_legs_ = 0;
};

} // namespace

std::vector<LivePlay::Attempt> refine_inputs(Search& search, const Walkthrough& route, int most_misses) {
    InputRefiner refiner{search, route};
    return refiner.climb(most_misses) ? refiner.ways_on() : std::vector<LivePlay::Attempt>{};
}

} // namespace coyote::solver
