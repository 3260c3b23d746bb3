#include "solver/routing.hpp"

#include "game/entities.hpp"
#include "solver/careful_driver.hpp"
#include "solver/parallel.hpp"
#include "solver/windows/measure.hpp"
#include "solver/witnesses.hpp"

namespace coyote::solver {
namespace {

/// Whether the first route will do, or other ways are tried wherever an input proves tight.
enum class Care : std::uint8_t { hasty, forgiving };

/// A demand holds for so many seconds to either side of its step.
constexpr double seconds_round_a_demand = 4;

bool meets(const Request& request, const Replay& replay, const Demand& demand, StepRange steps) {
    return std::ranges::none_of(tight_inputs(request, replay, steps, demand.least_seconds), demand.applies_to);
}

class Router {
public:
    Router(Search& search, const Graph& graph, Care care, CoarseSearch* coarse_search = nullptr)
        : search_(search), graph_(graph), coarse_search_(coarse_search),
          cost_to_go_(graph, search, std::array{goal_node}), play_(search) {
        if (care == Care::forgiving) {
            play_.record();
        }
    }

    std::optional<Walkthrough> route() {
        const bool arrived = by_search() || by_retracing() || with_stretches() || by_a_whole_tape();
        return arrived ? replayed() : std::nullopt;
    }

    /// Plays a tape up to a step, and drives on from there. Nothing if the next stretch does not meet the demand.
    std::optional<Walkthrough> route_from(const Tape& tape, std::size_t step, const Demand& demand) {
        const RouteLog& log = play_.recording()->log();
        const double hz = search_.tuning().hz;
        play_.restore({tape.inputs, {}, to_micros((static_cast<double>(step) - 0.5) / hz)});
        const double stretch = static_cast<double>(demand.step - step) / hz + seconds_round_a_demand;
        const double seconds_to_leave = Driver{search_, cost_to_go_, play_}.seconds_left() - stretch;
        const auto meets_it = [&] {
            return drive_carefully(search_, cost_to_go_, play_, nullptr, seconds_to_leave) &&
                   meets(search_.request(), *play_.recording(), demand,
                         {step, log.steps() - std::min(log.steps(), log.steps_in(seconds_to_arrive))});
        };
        if (way_is_open() && !meets_it()) {
            return std::nullopt;
        }
        return route();
    }

    /// Where it last could not follow the graph's way.
    std::optional<Vec2> gave_up_at() const { return gave_up_at_; }

    /// All that were measured on the way to this router's route, and in it.
    std::vector<TightWindow> tight_windows(const Walkthrough& route) {
        std::vector<TightWindow> all = tight_windows_of(route.timings, graph_, play_);
        std::ranges::copy(cost_to_go_.tight_windows(), std::back_inserter(all));
        return all;
    }

private:
    bool way_is_open() {
        cost_to_go_.catch_up();
        return cost_to_go_.advice(play_.state(), search_.grid().locate(play_)).has_value();
    }

    void start_again() {
        settled_.clear();
        play_.go_back_to({});
    }

    bool by_search() {
        const Micros began = play_.now();
        if (play_.state().finished_at || !way_is_open()) {
            return play_.state().finished_at.has_value();
        }
        const bool arrived = drive_carefully(search_, cost_to_go_, play_, coarse_search_);
        if (!arrived) {
            gave_up_at_ = play_.state().player.position;
            play_.go_back_to(began);
        }
        return arrived;
    }

    bool by_retracing() {
        return way_is_open() && retrace(search_, graph_, goal_node, play_) && play_.state().finished_at;
    }

    bool with_stretches() {
        start_again();
        std::vector<const Witness*> unused;
        std::ranges::transform(search_.request().witnesses, std::back_inserter(unused),
                               [](const Witness& witness) { return &witness; });
        // A tape of one stretch leaves more to the search than one from the spawn.
        std::ranges::stable_partition(unused, [](const Witness* witness) { return witness->tape.start.has_value(); });
        for (auto next = unused.begin(); next != unused.end() && !search_.stopped();) {
            if (const auto stretch =
                    splice(search_, graph_, **next, play_, coarse_search_, [&] { return way_is_open(); })) {
                settled_.push_back(*stretch);
                if (by_search()) {
                    return true;
                }
                unused.erase(next);
                next = unused.begin();
            } else {
                ++next;
            }
        }
        return false;
    }

    bool by_a_whole_tape() {
        return std::ranges::any_of(search_.request().witnesses, [&](const Witness& witness) {
            start_again();
            const auto stretch = witness.tape.start
                                     ? std::nullopt
                                     : splice(search_, graph_, witness, play_, coarse_search_, [] { return false; });
            settled_.assign(stretch ? 1 : 0, stretch.value_or(SettledStretch{}));
            return play_.state().finished_at.has_value();
        });
    }

    /// The tape is believed only once it has reached the goal by itself.
    std::optional<Walkthrough> replayed() {
        std::optional<Walkthrough> route = walk_through(search_.request(), play_.tape());
        if (route) {
            route->settled = settled_;
        }
        return route;
    }

    Search& search_;
    const Graph& graph_;
    CoarseSearch* coarse_search_; ///< The graph's own, if it may grow.
    CostToGo cost_to_go_;
    LivePlay play_;
    std::vector<SettledStretch> settled_;
    std::optional<Vec2> gave_up_at_;
};

} // namespace

std::optional<Walkthrough> find_route(Search& search, const Graph& graph) {
    return Router{search, graph, Care::hasty}.route();
}

std::optional<Walkthrough> reroute(const Request& request, const Walkthrough& old, const Graph* graph,
                                   const Demand& demand, const std::function<bool(const Walkthrough&)>& good) {
    Tape tape = old.tape;
    tape.level_hash = request.world->level().hash;
    const Replay replay{request.world, request.tuning, tape};
    const RouteLog& log = replay.log();
    const std::size_t margin = log.steps_in(seconds_round_a_demand);
    std::size_t first = std::min(demand.step - std::min(demand.step, margin), log.steps());
    if (replay.reaches_the_goal() && meets(request, replay, demand, {first, demand.step + margin})) {
        if (std::optional<Walkthrough> route = walk_through(request, tape); route && good(*route)) {
            return route;
        }
    }
    if (graph == nullptr) {
        return std::nullopt;
    }
    while (first > 0 && (log[first].support != Hold::ground || log[first].feet != old.path[first])) {
        --first;
    }
    constexpr int most_setbacks = 1;
    Search search{request, graph->detail(), most_setbacks};
    std::optional<Walkthrough> route = Router{search, *graph, Care::forgiving}.route_from(tape, first, demand);
    return route && good(*route) ? route : std::nullopt;
}

std::optional<Walkthrough> find_forgiving_route(CoarseSearch& coarse_search) {
    constexpr int most_tries = 4;
    constexpr double round_a_dead_end = 30; // Metres, as is the next.
    constexpr double round_a_tight_input = 6;
    Search& search = coarse_search.search();
    const auto window_of = [](const Walkthrough& route) {
        return route.tightest_input() != nullptr ? route.tightest_input()->seconds : widest_window;
    };
    std::optional<Walkthrough> best;
    for (int tries = 0; tries < most_tries; ++tries) {
        Router router{search, coarse_search.graph(), Care::forgiving, &coarse_search};
        std::optional<Walkthrough> route = router.route();
        const bool is_own = route && (!router.gave_up_at() || route->settled.empty());
        if (!is_own && !best && router.gave_up_at() && tries + 1 < most_tries &&
            coarse_search.complete_near(std::array{*router.gave_up_at()},
                                        tries == 0 ? round_a_dead_end : Bounds::far)) {
            continue;
        }
        if (!route || (best && !is_own)) {
            break;
        }
        coarse_search.graph().set_tight_windows(router.tight_windows(*route));
        const bool is_alike = best && route->tape.inputs == best->tape.inputs;
        if (!best || window_of(*route) > window_of(*best)) {
            best = std::move(route);
        }
        if (is_alike || window_of(*best) >= wide_enough / 2 || search.stopped()) {
            break;
        }
        coarse_search.complete_near(std::array{best->tightest_input()->at}, round_a_tight_input);
    }
    return best;
}

} // namespace coyote::solver
