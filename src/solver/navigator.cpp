#include "solver/navigator.hpp"

#include "solver/planner.hpp"

namespace coyote::solver {

struct Navigator::Ways {
    Request request; ///< With one thread, and nobody to ask whether to go on.

    /// To the goal, and then to each stretch that only a tape gets through, the last first.
    std::vector<CostToGo> tables;
};

Navigator::Navigator(const Request& request, const Solution& solution) {
    auto ways = std::make_unique<Ways>(Ways{{request.world, request.tuning}});
    const Graph& graph = *solution.graph;
    const Walkthrough& route = *solution.route;
    ways->tables.emplace_back(graph, request.tuning, std::array{goal_node});
    for (auto stretch = route.settled.rbegin(); stretch != route.settled.rend(); ++stretch) {
        const auto step =
            std::min(static_cast<std::size_t>(stretch->from_seconds * request.tuning.hz), route.path.size() - 1);
        ways->tables.emplace_back(graph, request.tuning, graph.at(place_of(route.path[step])));
    }
    ways_ = std::move(ways);
}

Navigator::~Navigator() = default;

std::vector<Pad> Navigator::way_on(const Rollout& start, double seconds) const {
    // A plan changes its search and its table, and no answer may depend on an earlier one.
    Search search{ways_->request, ways_->tables.front().graph().phases()};
    Rollout game = start;
    const auto table = std::ranges::find_if(ways_->tables, [&](const CostToGo& each) {
        return each.advice(search.grid().cell_of(game.state()), place_of(game.state())).has_value();
    });
    if (table == ways_->tables.end()) {
        return {};
    }
    CostToGo cost_to_go = *table;
    std::vector<Pad> pads;
    for (const PlannedMacro& planned : plan_ahead(search, cost_to_go, game, {}, seconds).value_or(Plan{}).macros) {
        MacroRunner runner{cost_to_go.graph().macros()[planned.macro], search.grid(), game.state(), game.controls()};
        do {
            advance(game, pads.emplace_back(runner.pad()));
        } while (runner.goes_on(game.state(), game.events()));
    }
    return pads;
}

} // namespace coyote::solver
