#include "solver/rerouting.hpp"

#include "solver/local_search.hpp"
#include "solver/routing.hpp"
#include "solver/windows/measure.hpp"

namespace coyote::solver {
namespace {

// In seconds of the route.
constexpr double run_up = 2;
constexpr double run_out = 1.5;
constexpr double span_of_the_end = 2;

/// The search keeps within this many metres of the box round the route's own way.
constexpr double room_to_stray = 8;

EnumSet<Power> powers_of(const GameState& state) {
    EnumSet<Power> powers;
    for (std::size_t power = 0; power < state.powers.size(); ++power) {
        if (state.powers[power]) {
            powers.add(static_cast<Power>(power));
        }
    }
    return powers;
}

} // namespace

Rerouter::Rerouter(const Request& level, const Solution& solution, std::size_t step)
    : solution_(solution), route_(*solution.route) {
    const Replay replay{level.world, level.tuning, route_.tape};
    const RouteLog& log = replay.log();
    first_ = log.on_fixed_ground_before(step, run_up);
    std::size_t last = std::min(step + log.steps_in(run_out), log.steps());
    while (last < log.steps() && !log[last].is_on_fixed_ground()) {
        ++last;
    }
    end_ = std::min(last + log.steps_in(span_of_the_end), log.steps());
    // Where the route turns back, a place before the step is no sign of having passed it.
    const auto before = std::span{route_.path}.subspan(first_, std::min(step, log.steps()) - first_ + 1);
    for (std::size_t each = last; each < end_; ++each) {
        if (log[each].is_on_fixed_ground() &&
            std::ranges::none_of(before, [&](Vec2 feet) { return length(feet - log[each].feet) < 2 * cell_size; })) {
            beyond_.push_back(log[each].feet);
        }
    }
    const Rollout after = replay.game_at(last - std::min<std::size_t>(last, 1));
    std::ranges::set_difference(after.state().signals, replay.game_at(first_).state().signals,
                                std::back_inserter(signals_));
    powers_ = powers_of(after.state());
}

bool Rerouter::is_beyond(const GameState& state) const {
    return state.player.on_ground() && powers_of(state).includes(powers_) &&
           std::ranges::includes(state.signals, signals_) &&
           std::ranges::any_of(beyond_, [&](Vec2 feet) { return length(feet - state.player.position) < cell_size; });
}

bool Rerouter::meets(const Request& edited, const Replay& play, std::size_t first, const Demand& demand) const {
    const std::vector<Timing> tight = tight_inputs(edited, play, {first}, demand.least_seconds);
    const auto was_tight_elsewhere = [&](const Timing& timing) {
        return timing.step >= first && timing.step < end_ && timing.seconds < demand.least_seconds &&
               !demand.applies_to(timing);
    };
    return std::ranges::none_of(tight, demand.applies_to) &&
           std::ssize(tight) <= std::ranges::count_if(route_.timings, was_tight_elsewhere);
}

bool Rerouter::old_inputs_meet(const Request& edited, const Demand& demand) const {
    Tape tape = route_.tape;
    tape.length = to_micros(static_cast<double>(end_) / edited.tuning.hz);
    std::erase_if(tape.inputs, [&](const StampedInput& input) { return input.stamp > *tape.length; });
    const Replay play{edited.world, edited.tuning, tape};
    return play.log().steps() >= end_ && length(play.log()[end_].feet - route_.path[end_]) < cell_size &&
           meets(edited, play, first_, demand);
}

std::optional<LivePlay::Attempt> Rerouter::through_stretch(const Request& edited, const Demand& demand) const {
    constexpr int most_setbacks = 3;
    Search search{edited, solution_.graph ? solution_.graph->detail() : Detail{}, most_setbacks};
    search.set_effort({demand.least_seconds});
    LivePlay play{search};
    play.record();
    const RouteLog& log = play.recording()->log();
    play.restore({route_.tape.inputs, {}, log.time_after(first_)});
    std::size_t first = first_;
    while (first > 0 && !(log[first].is_on_fixed_ground() && log[first].feet == route_.path[first])) {
        --first; // The edit has changed the way here.
    }
    if (first != first_) {
        play.go_back_to(log.time_after(first));
    }

    const Bounds region = bounds_of(std::span{route_.path}.subspan(first, end_ - first + 1)).grown(room_to_stray);
    if (!drive_locally(
            search, play, region, [this](const Rollout& game) { return is_beyond(game.state()); }, route_.path[end_])) {
        return std::nullopt;
    }
    return meets(edited, *play.recording(), first, demand) && search.go_on() ? std::optional{play.attempt()}
                                                                             : std::nullopt;
}

std::optional<Walkthrough> Rerouter::to_goal(const Request& edited, LivePlay::Attempt attempt,
                                             double least_seconds) const {
    if (!solution_.graph) {
        return std::nullopt;
    }
    constexpr int most_setbacks = 5;
    Search search{edited, solution_.graph->detail(), most_setbacks};
    search.set_effort({least_seconds});
    return finish_route(search, *solution_.graph, std::move(attempt), route_.settled);
}

std::optional<Break> break_in(const Walkthrough& route, const Request& level, const Request& edited) {
    const Replay before{level.world, level.tuning, route.tape};
    const Replay after{edited.world, edited.tuning, route.tape};
    const std::size_t steps = std::min(before.log().steps(), after.log().steps());
    Break found{.from = route.path.front()};
    for (; found.step <= steps && length(after.log()[found.step].feet - route.path[found.step]) < skin; ++found.step) {
        found.from = before.log()[found.step].support == Hold::ground ? route.path[found.step] : found.from;
    }
    const Search search{edited, {}};
    for (std::size_t step = found.step; step <= before.log().steps(); ++step) {
        if (before.log()[step].is_on_fixed_ground() && length(route.path[step] - found.from) > 2 * cell_size &&
            search.body_on(route.path[step])) {
            found.to = route.path[step];
            return found;
        }
    }
    return std::nullopt;
}

std::optional<Walkthrough> walk_again(const Request& edited, const Walkthrough& route) {
    Tape tape = route.tape;
    tape.level_hash = edited.world->level().hash;
    std::optional<Walkthrough> again = walk_through(edited, std::move(tape));
    if (again) {
        again->settled = route.settled;
    }
    return again;
}

} // namespace coyote::solver
