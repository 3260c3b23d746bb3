#include "solver/local_search.hpp"

#include "solver/careful_driver.hpp"

namespace coyote::solver {

bool drive_locally(Search& search, LivePlay& play, const Bounds& region,
                   const std::function<bool(const Rollout&)>& is_beyond, Vec2 aim) {
    constexpr NodeId nodes_for_what_was_put_off = 1500;
    CoarseSearch coarse_search{search};
    const Graph& graph = coarse_search.graph();
    coarse_search.confine(
        [&](const Rollout& game) { return distance_between(region, game.player().position) == 0 && !is_beyond(game); });
    coarse_search.admit(play.rollout(length(region.size())));
    const auto targets = [&] {
        std::vector<NodeId> nodes(coarse_search.has_reached(goal_node) ? 1 : 0, goal_node);
        for (NodeId node = spawn_node; node < graph.size(); ++node) {
            if (is_beyond(coarse_search.game_at(node))) {
                nodes.push_back(node);
            }
        }
        return nodes;
    };
    coarse_search.allow(nodes_for_what_was_put_off);
    coarse_search.flood();
    coarse_search.flood_towards([&](NodeId node) { return length(graph[node].feet - aim); },
                                [&] { return !targets().empty(); });
    if (targets().empty()) {
        return false;
    }
    coarse_search.complete(CostToGo{graph, search, targets()}.choices_on_the_way(spawn_node));
    CostToGo cost_to_go{graph, search, targets()};
    return drive_carefully(search, cost_to_go, play, &coarse_search);
}

} // namespace coyote::solver
