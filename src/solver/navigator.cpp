#include "solver/navigator.hpp"

#include "solver/macro_runner.hpp"
#include "solver/planner.hpp"

namespace coyote::solver {

struct Navigator::Ways {
    Ways(const Request& level, const Graph& graph)
        : request{level.world, level.tuning}, search(request, graph.detail()) {}

    Request request; ///< With one thread, and nobody to ask whether to go on, so that no plan changes `search`.
    Search search;
    /// To the goal, and then to each stretch that only a tape gets through, the last first.
    std::vector<CostToGo> tables;
};

Navigator::Navigator(const Request& request, const Solution& solution)
    : ways_(std::make_unique<Ways>(request, *solution.graph)) {
    const Graph& graph = *solution.graph;
    const Walkthrough& route = *solution.route;
    ways_->tables.emplace_back(graph, ways_->search, std::array{goal_node});
    for (auto stretch = route.settled.rbegin(); stretch != route.settled.rend(); ++stretch) {
        const auto step =
            std::min(static_cast<std::size_t>(stretch->from_seconds * request.tuning.hz), route.path.size() - 1);
        ways_->tables.emplace_back(graph, ways_->search, graph.at(place_of(route.path[step])));
    }
}

Navigator::~Navigator() = default;

std::vector<Pad> Navigator::way_on(const Rollout& start, double seconds) const {
    Search& search = ways_->search;
    Rollout game = start;
    const auto table =
        std::ranges::find_if(ways_->tables, [&, location = search.grid().locate(game)](const CostToGo& each) {
            return each.advice(game.state(), location).has_value();
        });
    if (table == ways_->tables.end()) {
        return {};
    }
    std::vector<Pad> pads;
    for (const PlannedMacro& planned : plan_once(search, *table, game, seconds).value_or(Plan{}).macros) {
        MacroRunner runner{table->graph().macros()[planned.macro], search, search.grid().cell_of(game), game.state(),
                           game.controls()};
        do {
            advance(game, pads.emplace_back(runner.pad(game.state(), game.props().motions())));
        } while (runner.goes_on(game.state(), game.props().motions(), game.events()));
    }
    return pads;
}

} // namespace coyote::solver
