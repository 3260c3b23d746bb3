#include "solver/navigator.hpp"

#include "solver/cost_to_go.hpp"
#include "solver/search.hpp"

namespace coyote::solver {

struct Navigator::Ways {
    Ways(const Request& request, const Graph& graph)
        : search(request, graph.phases()), cost_to_go(graph, request.tuning, std::array{goal_node}) {}

    struct Step {
        Rollout game;
        std::vector<Pad> pads;
        double cost = Bounds::far; ///< Of it and the rest of the way.
    };

    std::optional<CostToGo::BestLink> advice(const GameState& state) const {
        if (!state.in_play()) {
            return state.finished_at ? cost_to_go.advice_at(goal_node) : std::nullopt;
        }
        return cost_to_go.advice(search.grid().cell_of(state), place_of(state));
    }

    Step after(const Rollout& game, const std::optional<NodeId>& node, MacroId macro) const {
        Step step{game};
        MacroRunner runner{cost_to_go.graph().macros()[macro], search.grid(), game.state(), game.controls()};
        do {
            advance(step.game, step.pads.emplace_back(runner.pad()));
        } while (runner.goes_on(step.game.state(), step.game.events()));
        if (const auto onward = advice(step.game.state())) {
            step.cost = onward->cost + step.game.seconds() - game.seconds() +
                        cost_to_go.toll(node, game.player().position, macro);
        }
        return step;
    }

    /// The advised macro action if it gets where it should, and otherwise the best of all.
    Step best_step(const Rollout& game) const {
        constexpr double letdown = 1;
        const std::optional<CostToGo::BestLink> here = advice(game.state());
        const std::optional<NodeId> node = here ? here->node : std::nullopt;
        const Link* advised = node ? cost_to_go.next(*node) : nullptr;
        Step best = advised != nullptr ? after(game, node, advised->macro) : Step{game};
        const Cell cell = search.grid().cell_of(game.state());
        const EnumSet<Need> means = means_of(search.world(), search.tuning(), game.state());
        const bool will_do = here && best.cost < here->cost + letdown;
        for (MacroId macro = 0; macro < cost_to_go.graph().macros().size() && !will_do; ++macro) {
            if (suits(cost_to_go.graph().macros()[macro], cell, means)) {
                Step step = after(game, node, macro);
                best = step.cost < best.cost ? std::move(step) : std::move(best);
            }
        }
        return best;
    }

    Search search;
    CostToGo cost_to_go;
};

Navigator::Navigator(const Request& request, const Graph& graph)
    : ways_(std::make_unique<const Ways>(request, graph)) {}

Navigator::~Navigator() = default;

std::vector<Pad> Navigator::way_on(const Rollout& start, double seconds) const {
    constexpr double longest_flight = 15;
    std::vector<Pad> pads;
    std::size_t on_ground = 0;
    Rollout game = start;
    while (game.state().in_play() &&
           game.seconds() < start.seconds() + seconds + (on_ground == pads.size() ? 0 : longest_flight)) {
        Ways::Step step = ways_->best_step(game);
        if (step.cost == Bounds::far) {
            break;
        }
        game = std::move(step.game);
        pads.insert(pads.end(), step.pads.begin(), step.pads.end());
        on_ground = game.player().on_ground() || game.state().finished_at ? pads.size() : on_ground;
    }
    pads.resize(on_ground);
    return pads;
}

} // namespace coyote::solver
