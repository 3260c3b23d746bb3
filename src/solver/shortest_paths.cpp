#include "solver/shortest_paths.hpp"

#include <numeric>

namespace coyote::solver {

ReversedGraph::ReversedGraph(const Graph& graph) : ends_(graph.size() + 1) {
    std::partial_sum(graph.arrival_counts().begin(), graph.arrival_counts().end(), ends_.begin() + 1);
    arrivals_.resize(ends_.back());
    for (NodeId node = 0; node < graph.size(); ++node) {
        constexpr NodeId lookahead = 8; // Most of the time goes in waiting for memory.
        __builtin_prefetch(graph[std::min(node + lookahead, graph.size() - 1)].links.data());
        std::ranges::for_each(graph[node].links, [this](const Link& link) { add(link); });
    }
}

ReversedGraph::ReversedGraph(const Graph& graph, const ShortestPaths& known) : ends_(graph.size() + 1) {
    const auto for_each_link = [&](const auto& visit) {
        for (NodeId node = 0; node < graph.size(); ++node) {
            if (node >= known.cost.size() || known.cost[node] == Bounds::far) {
                std::ranges::for_each(graph[node].links, visit);
            }
        }
    };
    for_each_link([&](const Link& link) { ++ends_[link.to + 1]; });
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
    arrivals_.resize(ends_.back());
    for_each_link([&](const Link& link) { add(link); });
}

void ReversedGraph::add(const Link& link) {
    arrivals_[ends_[link.to]++] = {&link, link.from, link.has_macro() ? link.seconds : 0};
}

std::vector<bool> nodes_that_reach(const Graph& graph, std::span<const NodeId> targets) {
    std::vector<bool> reach;
    std::ranges::transform(ReversedGraph{graph}.shortest_paths_to(targets, seconds_of).cost, std::back_inserter(reach),
                           [](double cost) { return cost < Bounds::far; });
    return reach;
}

std::vector<double> seconds_from_spawn(const Graph& graph, const std::function<double(const Link&)>& seconds_of) {
    std::vector<double> seconds(graph.size(), Bounds::far);
    using Entry = std::pair<double, NodeId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (queue.emplace(seconds[spawn_node] = 0, spawn_node); !queue.empty();) {
        const auto [taken, node] = queue.top();
        queue.pop();
        for (const Link& link : taken == seconds[node] ? std::span{graph[node].links} : std::span<const Link>{}) {
            if (const double through = taken + seconds_of(link); through < seconds[link.to]) {
                queue.emplace(seconds[link.to] = through, link.to);
            }
        }
    }
    return seconds;
}

} // namespace coyote::solver
