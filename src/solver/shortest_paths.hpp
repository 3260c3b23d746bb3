#pragma once

#include "solver/graph.hpp"

#include <queue>

namespace coyote::solver {

/// The cheapest ways from each node to any of some targets.
struct ShortestPaths {
    std::vector<double> cost;       ///< Infinite where there is none.
    std::vector<const Link*> first; ///< Null there, and at a target.
};

/// The links that end at each node, in one list. It holds until the graph grows.
class ReversedGraph {
public:
    explicit ReversedGraph(const Graph& graph);

    /// Only of the links from nodes that have no way yet.
    ReversedGraph(const Graph& graph, const ShortestPaths& known);

    /// What rules most links out is kept here, since the links themselves are scattered through memory.
    struct Arrival {
        const Link* link = nullptr;
        NodeId from = 0;
        float least_cost = 0;
    };

    /// `cost_of` is infinite for a link that is not to be taken. A link with a macro action must cost at least its
    /// seconds.
    template <typename Cost>
    ShortestPaths shortest_paths_to(std::span<const NodeId> targets, const Cost& cost_of) const {
        ShortestPaths ways{std::vector(ends_.size() - 1, Bounds::far)};
        std::ranges::for_each(targets, [&](NodeId target) { ways.cost[target] = 0; });
        return extended(std::move(ways), cost_of);
    }

    /// Goes on from the nodes that have a way already.
    template <typename Cost>
    ShortestPaths extended(ShortestPaths ways, const Cost& cost_of) const {
        const auto nodes = static_cast<NodeId>(ends_.size() - 1);
        ways.cost.resize(nodes, Bounds::far);
        ways.first.resize(nodes);
        using Entry = std::pair<double, NodeId>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        for (NodeId node = 0; node < nodes; ++node) {
            if (ways.cost[node] < Bounds::far && !at(node).empty()) {
                queue.emplace(ways.cost[node], node);
            }
        }
        while (!queue.empty()) {
            const auto [cost, node] = queue.top();
            queue.pop();
            for (const Arrival& each : cost > ways.cost[node] ? std::span<const Arrival>{} : at(node)) {
                double& best = ways.cost[each.from];
                if (const double through = best <= cost + each.least_cost ? best : cost + cost_of(*each.link);
                    through < best) {
                    best = through;
                    ways.first[each.from] = each.link;
                    queue.emplace(through, each.from);
                }
            }
        }
        return ways;
    }

private:
    void add(const Link& link);
    std::span<const Arrival> at(NodeId node) const {
        return std::span{arrivals_}.first(ends_[node]).subspan(node == 0 ? 0 : ends_[node - 1]);
    }

    std::vector<std::uint32_t> ends_;
    std::vector<Arrival> arrivals_;
};

/// For each node, whether a way leads from it to any of the targets.
std::vector<bool> nodes_that_reach(const Graph& graph, std::span<const NodeId> targets);

/// The seconds that it takes to get to each node from the spawn.
std::vector<double> seconds_from_spawn(const Graph& graph, const std::function<double(const Link&)>& seconds_of);

inline double seconds_of(const Link& link) {
    return link.seconds;
}

} // namespace coyote::solver
