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
    search.set_effort({demand.least_seconds});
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
    search.set_effort({edited.least_window_seconds});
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

Walkthrough eased(CoarseSearch& coarse_search, Walkthrough route) {
    constexpr int most_stretches = 4;
    Search& search = coarse_search.search();
    const Request& level = search.request();
    const double least = level.least_window_seconds;
    // A route is better for a wider tightest window, and then for fewer tight ones.
    const auto rank = [&](const Walkthrough& each) {
        const Timing* tightest = each.tightest_input();
        return std::pair{std::min(tightest != nullptr ? tightest->seconds : least, least),
                         -std::ranges::count_if(each.timings, [&](const Timing& one) { return one.seconds < least; })};
    };
    Solution best{.route = std::move(route), .graph = coarse_search.shared_graph()};
    const auto is_tight = [&] { return rank(*best.route).second < 0 && search.go_on(); };
    const auto keep_if_better = [&](std::optional<Walkthrough> other) {
        const bool is_better =
            other && other->settled.size() <= best.route->settled.size() && rank(*other) > rank(*best.route);
        if (is_better) {
            best.route = std::move(other);
        }
        return is_better;
    };
    for (const bool hurries : {false, true}) {
        if (is_tight() && hurries == (best.route->tightest_input()->kind == InputKind::timer)) {
            search.set_effort({least, hurries});
            keep_if_better(find_forgiving_route(coarse_search));
        }
    }
    search.set_effort({});
    for (int tries = 0; tries < most_stretches && is_tight(); ++tries) {
        const Timing tightest = *best.route->tightest_input();
        const Rerouter rerouter{level, best, tightest.step};
        const auto is_it = [&](const Timing& timing) { return timing.at == tightest.at; };
        std::optional<LivePlay::Attempt> stretch =
            tightest.kind != InputKind::timer ? rerouter.through_stretch(level, {least, is_it}) : std::nullopt;
        if (!stretch || !keep_if_better(rerouter.to_goal(level, std::move(*stretch)))) {
            break;
        }
    }
    return std::move(*best.route);
}

} // namespace coyote::solver
