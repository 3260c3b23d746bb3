#include "solver/shortest_paths.hpp"

#include <numeric>
#include <queue>

namespace coyote::solver {
namespace {

using NearestFirst =
    std::priority_queue<std::pair<double, NodeId>, std::vector<std::pair<double, NodeId>>, std::greater<>>;

} // namespace

void ShortestPaths::forget_from(double least) {
    for (std::size_t node = 0; node < first.size(); ++node) {
        if (cost[node] >= least) {
            cost[node] = Bounds::far;
            first[node] = nullptr;
        }
    }
}

ReversedGraph::ReversedGraph(const Graph& graph, const ShortestPaths& known) : ends_(graph.size() + 1) {
    std::vector<std::pair<NodeId, NodeId>> pairs;
    links_.reserve(graph.changes().size());
    seconds_.reserve(graph.changes().size());
    pairs.reserve(graph.changes().size());
    for (NodeId node = 0; node < graph.size(); ++node) {
        if (node < known.cost.size() && known.cost[node] < Bounds::far) {
            continue;
        }
        constexpr NodeId lookahead = 8; // Most of the time goes in waiting for memory.
        __builtin_prefetch(graph[std::min(node + lookahead, graph.size() - 1)].links.data());
        for (const Link& link : graph[node].links) {
            links_.push_back(&link);
            seconds_.push_back(link.seconds);
            pairs.emplace_back(link.from, link.to);
            ++ends_[link.to + 1];
        }
    }
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
    ends_.pop_back();
    arrivals_.resize(pairs.size());
    for (std::uint32_t link = 0; link < pairs.size(); ++link) {
        arrivals_[ends_[pairs[link].second]++] = {pairs[link].first, link};
    }
}

ShortestPaths ReversedGraph::shortest_paths_to(std::span<const NodeId> targets, std::span<const float> costs) const {
    ShortestPaths ways{std::vector(ends_.size(), Bounds::far)};
    std::ranges::for_each(targets, [&](NodeId target) { ways.cost[target] = 0; });
    return extended(std::move(ways), costs);
}

ShortestPaths ReversedGraph::extended(ShortestPaths ways, std::span<const float> costs) const {
    ways.cost.resize(ends_.size(), Bounds::far);
    ways.first.resize(ends_.size());
    ways.seconds.resize(ends_.size());
    NearestFirst queue;
    for (NodeId node = 0; node < ends_.size(); ++node) {
        const auto has_no_way = [&](const Arrival& each) { return ways.cost[each.from] == Bounds::far; };
        if (ways.cost[node] < Bounds::far && std::ranges::any_of(at(node), has_no_way)) {
            queue.emplace(ways.cost[node], node);
        }
    }
    while (!queue.empty()) {
        const auto [cost, node] = queue.top();
        queue.pop();
        for (const Arrival& each : cost > ways.cost[node] ? std::span<const Arrival>{} : at(node)) {
            if (const double through = cost + costs[each.link]; through < ways.cost[each.from]) {
                ways.cost[each.from] = through;
                ways.first[each.from] = links_[each.link];
                ways.seconds[each.from] = seconds_[each.link] + ways.seconds[node];
                queue.emplace(through, each.from);
            }
        }
    }
    return ways;
}

std::vector<bool> ReversedGraph::nodes_that_reach(std::span<const NodeId> targets) const {
    std::vector<bool> reach(ends_.size());
    std::ranges::for_each(targets, [&](NodeId target) { reach[target] = true; });
    for (std::vector<NodeId> open(targets.begin(), targets.end()); !open.empty();) {
        const NodeId node = open.back();
        open.pop_back();
        for (const Arrival& each : at(node)) {
            if (!reach[each.from]) {
                reach[each.from] = true;
                open.push_back(each.from);
            }
        }
    }
    return reach;
}

ShortestPaths quickest_ways_to_goal(const Graph& graph) {
    const ReversedGraph reversed{graph};
    return reversed.shortest_paths_to(std::array{goal_node}, reversed.seconds());
}

ShortestPaths quickest_ways_to_goal(const Graph& graph, const std::function<double(const Link&)>& seconds_of) {
    const ReversedGraph reversed{graph};
    std::vector<float> costs;
    std::ranges::transform(reversed.links(), std::back_inserter(costs),
                           [&](const Link* link) { return static_cast<float>(seconds_of(*link)); });
    return reversed.shortest_paths_to(std::array{goal_node}, costs);
}

std::vector<double> seconds_from_spawn(const Graph& graph, const std::function<double(const Link&)>& seconds_of) {
    std::vector<double> seconds(graph.size(), Bounds::far);
    NearestFirst queue;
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
