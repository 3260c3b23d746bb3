#include "solver/routing.hpp"

#include "game/entities.hpp"
#include "solver/careful_driver.hpp"
#include "solver/local_search.hpp"
#include "solver/windows/measure.hpp"
#include "solver/witnesses.hpp"

namespace coyote::solver {
namespace {

/// Whether the first route will do, or other ways are tried wherever an input proves tight.
enum class Care : std::uint8_t { hasty, forgiving };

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
        if (by_search() || by_retracing()) {
            return replayed();
        }
        start_again();
        return with_stretches() || by_a_whole_tape() ? replayed() : std::nullopt;
    }

    std::optional<Walkthrough> route_after(LivePlay::Attempt beginning, std::vector<SettledStretch> settled) {
        play_.restore(std::move(beginning));
        settled_ = std::move(settled);
        return by_search() || with_stretches() ? replayed() : std::nullopt;
    }

    /// Where it last could not follow the graph's way.
    std::optional<Vec2> gave_up_at() const { return gave_up_at_; }

    /// All that were measured on the way to this router's route, and in it.
    std::vector<TightWindow> tight_windows(const Walkthrough& route) {
        std::vector<TightWindow> all = tight_windows_of(search_, route.timings, graph_, play_);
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
        // An earlier search's graph cannot grow, and a change may have spoilt its way in a few places.
        constexpr int most_detours = 4;
        bool arrived = drive_carefully(search_, cost_to_go_, play_, coarse_search_);
        for (int detours = 0; !arrived && coarse_search_ == nullptr && detours < most_detours && by_a_detour(began);
             ++detours) {
            arrived = play_.state().finished_at || drive_carefully(search_, cost_to_go_, play_, nullptr);
        }
        if (!arrived) {
            gave_up_at_ = play_.state().player.position;
            play_.go_back_to(began);
        }
        return arrived;
    }

    /// Backs up a little, though not to before `earliest`, and searches afresh for a way some seconds further on.
    bool by_a_detour(Micros earliest) {
        constexpr Micros run_up = std::chrono::milliseconds{1500};
        constexpr double seconds_further = 6;
        constexpr double room_to_stray = 10;
        Micros from = earliest;
        for (const LivePlay::Made& made : play_.macros()) {
            from = made.cell.on_ground() && made.began <= play_.now() - run_up ? std::max(from, made.began) : from;
        }
        play_.go_back_to(from);
        const std::optional<CostToGo::Advice> here = cost_to_go_.advice(play_.state(), search_.grid().locate(play_));
        if (!here || !here->node || !search_.go_on()) {
            return false;
        }
        Vec2 aim = play_.state().player.position;
        Bounds region{aim, aim};
        double seconds = 0;
        for (const Link* link = cost_to_go_.next(*here->node);
             link != nullptr && link->to >= spawn_node &&
             (seconds < seconds_further + 2 || !graph_[link->from].cell.on_ground());
             link = cost_to_go_.next(link->to)) {
            seconds += link->seconds;
            aim = graph_[link->to].feet;
            region = region.including(aim);
        }
        const auto is_beyond = [&](const Rollout& game) {
            const auto there = game.player().on_ground() ? cost_to_go_.advice(game.state(), search_.grid().locate(game))
                                                         : std::nullopt;
            return there && there->node && there->seconds < here->seconds - seconds_further && there->cost < here->cost;
        };
        return drive_locally(search_, play_, region.grown(room_to_stray), is_beyond, aim);
    }

    bool by_retracing() {
        return way_is_open() && retrace(search_, graph_, goal_node, play_) && play_.state().finished_at;
    }

    bool with_stretches() {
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

std::optional<Walkthrough> finish_route(Search& search, const Graph& graph, LivePlay::Attempt beginning,
                                        std::vector<SettledStretch> settled, CoarseSearch* coarse_search) {
    std::erase_if(settled, [&](const SettledStretch& each) { return each.from_seconds >= to_seconds(beginning.end); });
    return Router{search, graph, Care::forgiving, coarse_search}.route_after(std::move(beginning), std::move(settled));
}

std::optional<Walkthrough> find_forgiving_route(CoarseSearch& coarse_search) {
    constexpr int most_tries = 4;
    constexpr double round_a_dead_end = 30; // Metres.
    for (int tries = 1;; ++tries) {
        Router router{coarse_search.search(), coarse_search.graph(), Care::forgiving, &coarse_search};
        std::optional<Walkthrough> route = router.route();
        const bool is_stuck = router.gave_up_at() && !(route && route->settled.empty());
        if (is_stuck && tries < most_tries &&
            coarse_search.complete_near(std::array{*router.gave_up_at()},
                                        tries == 1 ? round_a_dead_end : Bounds::far)) {
            continue;
        }
        if (route) {
            coarse_search.graph().set_tight_windows(router.tight_windows(*route));
        }
        return route;
    }
}

} // namespace coyote::solver
