#include "solver/graph.hpp"

#include <numeric>
#include <queue>
#include <utility>

namespace coyote::solver {

std::optional<NodeId> Graph::find(const Cell& cell, double advantage) const {
    const auto found = by_cell_.find(cell);
    if (found == by_cell_.end()) {
        return std::nullopt;
    }
    NodeId node = found->second;
    while (nodes_[node].advantage > advantage && nodes_[node].weaker) {
        node = *nodes_[node].weaker;
    }
    return node;
}

std::optional<NodeId> Graph::find_in_any_layer(const Cell& cell) const {
    const auto found = by_cell_in_any_layer_.find(cell.without_facts());
    return found == by_cell_in_any_layer_.end() ? std::nullopt : std::optional{found->second};
}

std::span<const NodeId> Graph::at(const Place& place) const {
    const auto found = by_place_.find(place);
    return found == by_place_.end() ? std::span<const NodeId>{} : found->second;
}

std::vector<Link> Graph::first_way_to(NodeId node) const {
    std::vector<Link> links;
    for (auto link = nodes_[node].arrival; link && links.size() < size(); link = nodes_[link->from].arrival) {
        links.push_back(*link);
    }
    std::ranges::reverse(links);
    return links;
}

const Link* Graph::link(NodeId from, MacroId macro) const {
    const std::vector<Link>& links = nodes_[from].links;
    const auto found = std::ranges::find(links, macro, &Link::macro);
    return found == links.end() ? nullptr : &*found;
}

NodeId Graph::add(const Location& location, bool carried) {
    const auto [layer, is_new] = layer_ids_.try_emplace(location.facts, static_cast<LayerId>(layers_.size()));
    if (is_new) {
        layers_.push_back(location.facts);
    }
    const auto replace = [&](auto& by_cell, const Cell& cell) {
        const auto [entry, first] = by_cell.try_emplace(cell, size());
        return first ? std::nullopt : std::optional{std::exchange(entry->second, size())};
    };
    by_place_[place_of(location.feet)].push_back(size());
    nodes_.push_back({.cell = location.cell,
                      .feet = location.feet,
                      .advantage = static_cast<float>(location.advantage),
                      .layer = layer->second,
                      .carried = carried,
                      .weaker = replace(by_cell_, location.cell),
                      .same_place = replace(by_cell_in_any_layer_, location.cell.without_facts())});
    return size() - 1;
}

void Graph::begin_expanding(NodeId node, Expansion expansion) {
    nodes_[node].expansion = expansion;
    std::erase_if(nodes_[node].links, [](const Link& link) { return link.is_to_a_twin(); });
}

void Graph::add(const Link& link) {
    nodes_[link.from].links.push_back(link);
    ++link_count_;
    if (std::optional<Link>& arrival = nodes_[link.to].arrival;
        !arrival && link.to != spawn_node && !link.is_to_a_twin()) {
        arrival = link;
    }
}

MacroId Graph::add(MacroAction macro) {
    macros_.push_back(std::move(macro));
    return static_cast<MacroId>(macros_.size() - 1);
}

namespace {

/// The links that end at each node, in one list.
class Arrivals {
public:
    explicit Arrivals(const Graph& graph) : ends_(graph.size() + 1) {
        for (const Node& node : graph.nodes()) {
            for (const Link& link : node.links) {
                ++ends_[link.to + 1];
            }
        }
        std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
        links_.resize(ends_.back());
        for (const Node& node : graph.nodes()) {
            for (const Link& link : node.links) {
                links_[ends_[link.to]++] = &link;
            }
        }
    }

    std::span<const Link* const> at(NodeId node) const {
        return std::span{links_}.first(ends_[node]).subspan(node == 0 ? 0 : ends_[node - 1]);
    }

private:
    std::vector<std::size_t> ends_;
    std::vector<const Link*> links_;
};

} // namespace

ShortestPaths shortest_paths_to(const Graph& graph, std::span<const NodeId> targets,
                                const std::function<double(const Link&)>& cost_of) {
    const Arrivals arrivals{graph};
    ShortestPaths ways{std::vector(graph.size(), Bounds::far), std::vector<const Link*>(graph.size())};
    using Entry = std::pair<double, NodeId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (const NodeId target : targets) {
        ways.cost[target] = 0;
        queue.emplace(0, target);
    }
    while (!queue.empty()) {
        const auto [cost, node] = queue.top();
        queue.pop();
        if (cost > ways.cost[node]) {
            continue;
        }
        for (const Link* link : arrivals.at(node)) {
            if (ways.cost[link->from] <= cost + (link->has_macro() ? link->seconds : 0)) {
                continue;
            }
            if (const double through = cost + cost_of(*link); through < ways.cost[link->from]) {
                ways.cost[link->from] = through;
                ways.first[link->from] = link;
                queue.emplace(through, link->from);
            }
        }
    }
    return ways;
}

std::vector<bool> nodes_that_reach(const Graph& graph, std::span<const NodeId> targets) {
    std::vector<bool> reach;
    std::ranges::transform(shortest_paths_to(graph, targets, seconds_of).cost, std::back_inserter(reach),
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

std::vector<NodeId> nearest_nodes(std::span<const NodeId> nodes, const std::function<double(NodeId)>& distance,
                                  std::size_t count) {
    std::vector<std::pair<double, NodeId>> ranked;
    for (const NodeId node : nodes) {
        if (const double away = distance(node); away < Bounds::far) {
            ranked.emplace_back(away, node);
        }
    }
    const auto last = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(ranked.size(), count));
    std::ranges::partial_sort(ranked, last);
    std::vector<NodeId> nearest;
    std::transform(ranked.begin(), last, std::back_inserter(nearest), [](const auto& entry) { return entry.second; });
    return nearest;
}

Groups::Groups(std::size_t count) : leaders_(count) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
}

NodeId Groups::of(NodeId node) {
    while (leaders_[node] != node) {
        node = leaders_[node] = leaders_[leaders_[node]];
    }
    return node;
}

} // namespace coyote::solver
