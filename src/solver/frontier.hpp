#pragma once

#include "solver/graph.hpp"

#include <deque>
#include <unordered_set>

namespace coyote::solver {

/// Decides which nodes are expanded next. Each key, power or pushed crate makes a new layer, in which all the old
/// ground could be searched again. So a node is put off if it has a twin: one in the same cell, among the same things
/// nearby.
class Frontier {
public:
    /// Both must outlive it.
    Frontier(const Graph& graph, const FactReader& facts) : graph_(graph), facts_(facts) {}

    void add(NodeId node, std::optional<NodeId> parent);

    /// Nodes with no twin, those with the fewest facts first.
    std::vector<NodeId> take_new();

    /// Nodes that are new only in where a prop is, by the id of its fact.
    std::vector<NodeId> take_moved(std::uint32_t prop);

    /// By turns, those of the prop that was last met, and nodes of a promising layer: nearest first to what that layer
    /// changed, or else by `distance`.
    std::vector<NodeId> take_promising(const std::function<double(NodeId)>& distance);

    /// Those that wait, for a caller that chooses for itself.
    std::vector<NodeId> put_off() const;
    bool has_waiting() const;
    std::optional<NodeId> twin_of(NodeId node) const { return entries_[node].twin; }

    bool opens_layer(NodeId node) const { return entries_[node].opens_layer; }
    bool has_new_props(NodeId node) const { return entries_[node].has_new_props; }

    /// From now on, no node of this layer is put off within a few metres of this one.
    void keep_open_around(NodeId node);
    bool is_kept_open(NodeId node) const;

private:
    struct Entry {
        std::optional<NodeId> twin;
        std::optional<std::uint32_t> moved_crate;
        bool opens_layer = false;
        bool has_new_props = false;
    };
    struct Layer {
        Facts changed; ///< From the layer that first led to it.
        std::vector<NodeId> put_off;
        int gains = 0;                   ///< Its facts, but for the props.
        std::uint64_t placed_crates = 0; ///< Each that is put on a plate makes the places of the rest new.
    };

    std::vector<NodeId> take_from_a_layer(const std::function<double(NodeId)>& distance);

    /// Returns whether the node is to be expanded at once, and otherwise queues it.
    bool sort_in(NodeId node);
    std::uint64_t with_fewest_means(std::uint64_t key, std::uint64_t means) const;
    void queue_by_prop(NodeId node, std::uint32_t prop);
    bool is_first(std::uint64_t key, NodeId node);
    std::vector<NodeId> take_batch(std::deque<NodeId>& queue, std::size_t most,
                                   const std::function<bool(NodeId)>& wanted) const;

    const Graph& graph_;
    const FactReader& facts_;
    std::vector<Entry> entries_ = std::vector<Entry>(spawn_node);
    std::vector<Layer> layers_;
    std::map<std::size_t, std::deque<NodeId>> new_; ///< By their number of facts.
    std::map<std::uint32_t, std::deque<NodeId>> moved_props_;
    std::vector<std::uint32_t> props_met_; ///< In that order.
    tsl::robin_map<std::uint64_t, NodeId> firsts_;
    std::unordered_set<std::uint64_t> kept_open_;
    int turn_ = 0;
    int layer_turn_ = 0;
};

} // namespace coyote::solver
