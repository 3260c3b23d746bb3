#include "solver/frontier.hpp"

namespace coyote::solver {
namespace {

constexpr std::size_t batch_of_new = 256;
constexpr std::size_t batch_of_put_off = 48;

/// A fact is nearby within this many metres: a jump's length for most, and for a prop, enough to get round it.
constexpr double reach_of_a_fact = 8;
constexpr double reach_of_a_prop = 2.5;

std::uint64_t bit_of(const Fact& means) {
    return std::uint64_t{1} << (means.id + (means.kind == FactKind::skill ? power_names.size() : 0));
}

std::uint64_t district_key(const Node& node, int across = 0, int up = 0) {
    constexpr double cells_across = 8;
    const Place district = place_of(node.feet / cells_across);
    return mixed(mixed(mixed(0, district.x + across), district.y + up), node.layer);
}

} // namespace

void Frontier::add(NodeId node, std::optional<NodeId> parent) {
    const Facts& facts = graph_.facts_of(node);
    const Facts changed =
        parent && graph_[*parent].layer != graph_[node].layer ? difference(facts, graph_.facts_of(*parent)) : Facts{};
    const bool opens_layer = graph_[node].layer == layers_.size();
    if (opens_layer) {
        const auto props = std::ranges::count(facts, FactKind::prop, &Fact::kind);
        layers_.push_back({.changed = changed,
                           .gains = static_cast<int>(std::ssize(facts) - props),
                           .placed_crates = facts_.placed_crates(facts)});
    }
    const auto crate =
        std::ranges::find_if(changed, [&](const Fact& fact) { return facts_.is_a(PropKind::crate, fact); });
    entries_.push_back(
        {.moved_crate = crate != changed.end() ? std::optional{crate->id} : std::nullopt, .opens_layer = opens_layer});
    new_[facts.size()].push_back(node);
}

/// A node with more advantage than the first of its own layer counts as a first too.
bool Frontier::is_first(std::uint64_t key, NodeId node) {
    return graph_[firsts_.try_emplace(key, node).first->second].layer == graph_[node].layer;
}

bool Frontier::sort_in(NodeId node) {
    const Bounds feet = Bounds{}.including(graph_[node].feet);
    std::uint64_t key = CellHash{}(graph_[node].cell.without_facts());
    std::uint64_t means = 0;
    Facts props;
    for (const Fact& fact : graph_.facts_of(node)) {
        if (fact.is_a_means()) {
            means |= bit_of(fact);
        } else if (fact.kind != FactKind::prop) {
            key = facts_.distance(fact, feet) < reach_of_a_fact ? with_fact(key, fact) : key;
        } else if (facts_.distance(fact, feet) < reach_of_a_prop) {
            props.push_back(fact);
        }
    }
    key = with_fewest_means(key + layers_[graph_[node].layer].placed_crates, means);
    const bool first = is_first(key, node);
    entries_[node].twin = first ? std::nullopt : std::optional{firsts_[key]};

    // Each place of each prop is tried, but not each way of combining them.
    bool props_are_new = props.empty() && is_first(mixed(key, 0), node);
    const bool on_foot =
        graph_[node].cell.on_ground() || graph_[node].cell.gait == Gait::leaving || entries_[node].moved_crate;
    for (const Fact& prop : props) {
        props_are_new = (on_foot && is_first(with_fact(key, prop), node)) || props_are_new;
    }
    if (is_kept_open(node) || (first && !entries_[node].moved_crate) || (props.empty() && props_are_new && !first)) {
        return true;
    }
    if (first || props_are_new) {
        queue_by_prop(node, entries_[node].moved_crate.value_or(props.empty() ? 0 : props.back().id));
    } else {
        layers_[graph_[node].layer].put_off.push_back(node);
    }
    return false;
}

/// What can be done with fewer powers can be done with these.
std::uint64_t Frontier::with_fewest_means(std::uint64_t key, std::uint64_t means) const {
    std::uint64_t fewest = means;
    for (std::uint64_t fewer = means; fewer != 0;) {
        fewer = (fewer - 1) & means;
        fewest = firsts_.contains(mixed(key, static_cast<std::int64_t>(fewer))) ? fewer : fewest;
    }
    return mixed(key, static_cast<std::int64_t>(fewest));
}

void Frontier::queue_by_prop(NodeId node, std::uint32_t prop) {
    entries_[node].has_new_props = true;
    if (!moved_props_.contains(prop)) {
        props_met_.push_back(prop);
    }
    moved_props_[prop].push_back(node);
}

std::vector<NodeId> Frontier::take_batch(std::deque<NodeId>& queue, std::size_t most,
                                         const std::function<bool(NodeId)>& wanted) const {
    std::vector<NodeId> nodes;
    for (; !queue.empty() && nodes.size() < most; queue.pop_front()) {
        if (!graph_[queue.front()].is_expanded() && wanted(queue.front())) {
            nodes.push_back(queue.front());
        }
    }
    return nodes;
}

std::vector<NodeId> Frontier::take_new() {
    std::vector<NodeId> nodes;
    while (nodes.empty() && !new_.empty()) {
        nodes = take_batch(new_.begin()->second, batch_of_new, [&](NodeId node) { return sort_in(node); });
        if (new_.begin()->second.empty()) {
            new_.erase(new_.begin());
        }
    }
    return nodes;
}

std::vector<NodeId> Frontier::take_moved(std::uint32_t prop) {
    const auto queue = moved_props_.find(prop);
    return queue == moved_props_.end() ? std::vector<NodeId>{}
                                       : take_batch(queue->second, 2 * batch_of_put_off, [](NodeId) { return true; });
}

std::vector<NodeId> Frontier::take_promising(const std::function<double(NodeId)>& distance) {
    std::vector<NodeId> nodes = ++turn_ % 2 == 0 ? take_from_a_layer(distance) : std::vector<NodeId>{};
    for (auto prop = props_met_.rbegin(); prop != props_met_.rend() && nodes.empty(); ++prop) {
        nodes = take_moved(*prop);
    }
    return nodes.empty() ? take_from_a_layer(distance) : nodes;
}

std::vector<NodeId> Frontier::take_from_a_layer(const std::function<double(NodeId)>& distance) {
    // Most gains lead on, but now and then the way is for one who has left a switch alone.
    const int sense = ++layer_turn_ % 4 == 0 ? -1 : 1;
    Layer* best = nullptr;
    const auto rank = [&](const Layer& layer) {
        return std::pair{sense * layer.gains,
                         layer.gains - std::ssize(graph_.layers()[static_cast<std::size_t>(&layer - layers_.data())])};
    };
    for (Layer& layer : layers_) {
        while (!layer.put_off.empty() && graph_[layer.put_off.back()].is_expanded()) {
            layer.put_off.pop_back();
        }
        best = !layer.put_off.empty() && (best == nullptr || rank(layer) >= rank(*best)) ? &layer : best;
    }
    if (best == nullptr) {
        return {};
    }
    std::erase_if(best->put_off, [&](NodeId node) { return graph_[node].is_expanded(); });
    const auto from_the_change = [&](NodeId node) {
        double nearest = Bounds::far;
        for (const Fact& fact : best->changed) {
            nearest = fact.kind == FactKind::prop
                          ? nearest
                          : std::min(nearest, facts_.distance(fact, Bounds{}.including(graph_[node].feet)));
        }
        return nearest < Bounds::far ? nearest : distance(node);
    };
    return nearest_nodes(best->put_off, from_the_change, batch_of_put_off);
}

std::vector<NodeId> Frontier::put_off() const {
    std::vector<NodeId> nodes;
    for (const auto& [prop, queue] : moved_props_) {
        nodes.insert(nodes.end(), queue.begin(), queue.end());
    }
    for (const Layer& layer : layers_) {
        nodes.insert(nodes.end(), layer.put_off.begin(), layer.put_off.end());
    }
    std::erase_if(nodes, [&](NodeId node) { return graph_[node].is_expanded(); });
    return nodes;
}

bool Frontier::has_waiting() const {
    return !new_.empty() || !put_off().empty();
}

void Frontier::keep_open_around(NodeId node) {
    for (int index = 0; index < 9; ++index) {
        kept_open_.insert(district_key(graph_[node], index % 3 - 1, index / 3 - 1));
    }
}

bool Frontier::is_kept_open(NodeId node) const {
    return kept_open_.contains(district_key(graph_[node]));
}

} // namespace coyote::solver
