#include "solver/graph.hpp"

#include <numeric>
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

NodeId Graph::add(const Location& location, bool carried, double seconds_into_phase) {
    const auto [layer, is_new] = layer_ids_.try_emplace(location.facts, static_cast<LayerId>(layers_.size()));
    if (is_new) {
        layers_.push_back(location.facts);
    }
    const auto replace = [&](auto& by_cell, const Cell& cell) {
        const auto [entry, first] = by_cell.try_emplace(cell, size());
        return first ? std::nullopt : std::optional{std::exchange(entry.value(), size())};
    };
    by_place_[place_of(location.feet)].push_back(size());
    nodes_.push_back({.cell = location.cell,
                      .feet = location.feet,
                      .advantage = static_cast<float>(location.advantage),
                      .seconds_into_phase = static_cast<float>(seconds_into_phase),
                      .layer = layer->second,
                      .carried = carried,
                      .weaker = replace(by_cell_, location.cell),
                      .same_place = replace(by_cell_in_any_layer_, location.cell.without_facts())});
    return size() - 1;
}

void Graph::begin_expanding(NodeId node, Expansion expansion) {
    nodes_[node].expansion = expansion;
    if (std::erase_if(nodes_[node].links, [](const Link& link) { return link.is_to_a_twin(); }) > 0) {
        changes_.push_back(node);
    }
}

void Graph::add(const Link& link) {
    nodes_[link.from].links.push_back(link);
    changes_.push_back(link.from);
    if (std::optional<Link>& arrival = nodes_[link.to].arrival;
        !arrival && link.to != spawn_node && !link.is_to_a_twin()) {
        arrival = link;
    }
}

MacroId Graph::add(MacroAction macro) {
    macros_.push_back(std::move(macro));
    return static_cast<MacroId>(macros_.size() - 1);
}

std::vector<NodeId> each_once(std::vector<NodeId> nodes) {
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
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
