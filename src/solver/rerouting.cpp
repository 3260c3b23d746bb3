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

bool is_on_fixed_ground(const Sample& sample) {
    return sample.support == Hold::ground && !sample.frame && !sample.busy;
}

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
    first_ = std::min(step - std::min(step, log.steps_in(run_up)), log.steps());
    while (first_ > 0 && !is_on_fixed_ground(log[first_])) {
        --first_;
    }
    std::size_t last = std::min(step + log.steps_in(run_out), log.steps());
    while (last < log.steps() && !is_on_fixed_ground(log[last])) {
        ++last;
    }
    end_ = std::min(last + log.steps_in(span_of_the_end), log.steps());
    // Where the route turns back, a place before the step is no sign of having passed it.
    const auto before = std::span{route_.path}.subspan(first_, std::min(step, log.steps()) - first_ + 1);
    for (std::size_t each = last; each < end_; ++each) {
        if (is_on_fixed_ground(log[each]) &&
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

std::optional<LivePlay::Attempt> Rerouter::through_stretch(const Request& edited, const Demand& demand) const {
    constexpr int most_setbacks = 3;
    Search search{edited, solution_.graph ? solution_.graph->detail() : Detail{}, most_setbacks};
    LivePlay play{search};
    play.record();
    const RouteLog& log = play.recording()->log();
    const auto time_of = [&](std::size_t step) {
        return to_micros((static_cast<double>(step) - 0.5) / edited.tuning.hz);
    };
    play.restore({route_.tape.inputs, {}, time_of(first_)});
    std::size_t first = first_;
    while (first > 0 && !(is_on_fixed_ground(log[first]) && log[first].feet == route_.path[first])) {
        --first; // The edit has changed the way here.
    }
    if (first != first_) {
        play.go_back_to(time_of(first));
    }

    const Bounds region = bounds_of(std::span{route_.path}.subspan(first, end_ - first + 1)).grown(room_to_stray);
    if (!drive_locally(
            search, play, region, [this](const Rollout& game) { return is_beyond(game.state()); }, route_.path[end_])) {
        return std::nullopt;
    }
    const std::vector<Timing> tight = tight_inputs(edited, *play.recording(), {first}, demand.least_seconds);
    const auto was_tight_elsewhere = [&](const Timing& timing) {
        return timing.step >= first && timing.step < end_ && timing.seconds < demand.least_seconds &&
               !demand.applies_to(timing);
    };
    if (search.stopped() || std::ranges::any_of(tight, demand.applies_to) ||
        std::ssize(tight) > std::ranges::count_if(route_.timings, was_tight_elsewhere)) {
        return std::nullopt;
    }
    return play.attempt();
}

std::optional<Walkthrough> Rerouter::to_goal(const Request& edited, LivePlay::Attempt attempt) const {
    if (!solution_.graph) {
        return std::nullopt;
    }
    constexpr int most_setbacks = 5;
    Search search{edited, solution_.graph->detail(), most_setbacks};
    std::vector<SettledStretch> settled = route_.settled;
    std::erase_if(settled, [&](const SettledStretch& each) {
        return each.from_seconds * edited.tuning.hz > static_cast<double>(first_);
    });
    return finish_route(search, *solution_.graph, std::move(attempt), std::move(settled));
}

std::optional<Walkthrough> Rerouter::old_route(const Request& edited) const {
    Tape tape = route_.tape;
    tape.level_hash = edited.world->level().hash;
    std::optional<Walkthrough> route = walk_through(edited, std::move(tape));
    if (route) {
        route->settled = route_.settled;
    }
    return route;
}

Walkthrough eased(const Request& level, Solution solution) {
    constexpr int most_tries = 3;
    const auto too_tight = [&](const Timing& timing) { return timing.seconds < level.least_window_seconds; };
    for (int tries = 0; tries < most_tries && std::ranges::any_of(solution.route->timings, too_tight); ++tries) {
        const Timing tightest = *solution.route->tightest_input();
        const Rerouter rerouter{level, solution, tightest.step};
        const auto is_here = [&](const Timing& timing) { return timing.at == tightest.at; };
        std::optional<LivePlay::Attempt> stretch =
            tightest.kind != InputKind::timer ? rerouter.through_stretch(level, {level.least_window_seconds, is_here})
                                              : std::nullopt;
        std::optional<Walkthrough> route = stretch ? rerouter.to_goal(level, std::move(*stretch)) : std::nullopt;
        if (!route || (route->tightest_input() != nullptr && route->tightest_input()->seconds < tightest.seconds)) {
            break;
        }
        solution.route = std::move(route);
    }
    return std::move(*solution.route);
}

} // namespace coyote::solver
