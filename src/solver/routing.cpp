#include "solver/routing.hpp"

#include "game/entities.hpp"
#include "solver/driver.hpp"
#include "solver/parallel.hpp"
#include "solver/windows/measure.hpp"
#include "solver/witnesses.hpp"

namespace coyote::solver {
namespace {

class Router {
public:
    Router(Search& search, const Graph& graph)
        : search_(search), graph_(graph), cost_to_go_(graph, search, std::array{goal_node}), play_(search) {}

    std::optional<Walkthrough> route() {
        const bool arrived = by_search() || by_retracing() || with_stretches() || by_a_whole_tape();
        return arrived ? replayed() : std::nullopt;
    }

    /// From the inputs of this router's route that have less than `window`.
    std::vector<TightWindow> tight_windows_of(const Walkthrough& route, double window) {
        std::vector<TightWindow> tight_windows;
        for (const Timing& timing : route.timings) {
            const Micros time = to_micros((static_cast<double>(timing.step) + 0.5) / search_.tuning().hz);
            const auto after = std::ranges::upper_bound(play_.macros(), time, {}, &LivePlay::Made::began);
            if (timing.seconds < window && after != play_.macros().begin()) {
                tight_windows.push_back({std::prev(after)->feet, std::prev(after)->macro, timing.seconds,
                                         timing.kind == InputKind::stop || timing.kind == InputKind::turn});
            }
        }
        return tight_windows;
    }

private:
    bool way_is_open() const { return cost_to_go_.advice(play_.state(), search_.grid().locate(play_)).has_value(); }

    void start_again() {
        settled_.clear();
        play_.go_back_to({});
    }

    bool by_search() { return play_.state().finished_at || (way_is_open() && drive(search_, cost_to_go_, play_)); }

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
            if (const auto stretch = splice(search_, graph_, **next, play_, [&] { return way_is_open(); })) {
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
            const auto stretch =
                witness.tape.start ? std::nullopt : splice(search_, graph_, witness, play_, [] { return false; });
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
    CostToGo cost_to_go_;
    LivePlay play_;
    std::vector<SettledStretch> settled_;
};

} // namespace

std::optional<Walkthrough> find_route(Search& search, const Graph& graph) {
    return Router{search, graph}.route();
}

std::optional<Walkthrough> find_forgiving_route(Search& search, Graph& graph) {
    constexpr double wide_enough = 0.2;
    constexpr int most_tries = 6;
    const auto window_of = [](const Walkthrough& route) {
        return route.tightest_input() != nullptr ? route.tightest_input()->seconds : widest_window;
    };
    std::optional<Walkthrough> best;
    std::vector<StampedInput> last_inputs;
    for (int tries = 0; tries < most_tries && (!best || (window_of(*best) < wide_enough && !search.stopped()));
         ++tries) {
        Router router{search, graph};
        std::optional<Walkthrough> route = router.route();
        if (!route || route->tape.inputs == last_inputs) {
            break;
        }
        last_inputs = route->tape.inputs;
        for (const TightWindow& tight_window : router.tight_windows_of(*route, wide_enough)) {
            graph.add(tight_window);
        }
        if (!best || window_of(*route) > window_of(*best)) {
            best = std::move(route);
        } else if (window_of(*best) > wide_enough / 2) {
            break;
        }
    }
    return best;
}

} // namespace coyote::solver
