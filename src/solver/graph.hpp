#pragma once

#include "solver/macro_actions.hpp"

#include <tsl/robin_map.h>

#include <map>

namespace coyote::solver {

using NodeId = std::uint32_t;

/// Two nodes that are no cell.
constexpr NodeId goal_node = 0;
constexpr NodeId death_node = 1;

/// The first that is one: where the level starts.
constexpr NodeId spawn_node = 2;

/// In place of a macro action, for a link that only a designer's tape has made.
constexpr MacroId taped = std::numeric_limits<MacroId>::max();

/// For a link to the same cell under other facts, which make no difference on the way from there to the goal.
constexpr MacroId as_twin = taped - 1;
/// Likewise where that only shows that there is a way, and not which.
constexpr MacroId as_shown = taped - 2;
/// For a link that walks up to an enemy and beats it. Only the route's own play shows whether that can be done.
constexpr MacroId fight = taped - 3;

/// An index into Graph::layers. The nodes of a layer have the same facts.
using LayerId = std::uint32_t;

/// An index into CoarseSearch::respawns.
using RespawnId = std::uint32_t;

struct Link {
    NodeId from = 0;
    NodeId to = 0;
    MacroId macro = 0;
    float seconds = 0;                ///< Among platforms, up to the moment of the state that stands for `to`.
    float lag = 0;                    ///< How many seconds it may arrive behind the state that stands for `to`.
    std::optional<RespawnId> respawn; ///< Of the checkpoint that it touches.

    bool has_macro() const { return macro < fight; }
    bool is_to_a_twin() const { return macro == as_twin || macro == as_shown; }
    bool can_be_followed() const { return macro != taped && macro != as_shown; }
};

/// How many of a node's macro actions have been tried. See PartialNodes.
enum class Expansion : std::uint8_t { none, partial, full };

struct Node {
    Cell cell;
    Vec2 feet; ///< Of the state that got here first, which stands for all.
    float advantage = 0;
    float seconds_into_phase = 0;
    LayerId layer = 0;
    bool carried = false; ///< On a platform.
    Expansion expansion = Expansion::none;
    std::optional<Link> arrival; ///< How that state got here.
    std::vector<Link> links;
    std::optional<NodeId> weaker;     ///< The node of this cell that has the next less advantage.
    std::optional<NodeId> same_place; ///< The last earlier node whose cell differs in its facts at most.

    bool is_expanded() const { return expansion != Expansion::none; }
};

/// A macro action whose window has been measured, and was tight.
struct TightWindow {
    Vec2 feet;
    MacroId macro = 0;
    double window = 0;
    bool steers = false; ///< It was a stop or a turn.
};

/// The cells that have been reached, and the macro actions that lead from one to another.
class Graph {
public:
    Graph(Detail detail, std::vector<MacroAction> macros) : detail_(std::move(detail)), macros_(std::move(macros)) {}

    /// Of the grid that its cells are from.
    const Detail& detail() const { return detail_; }
    const std::vector<Facts>& layers() const { return layers_; }
    const Facts& facts_of(NodeId node) const { return layers_[nodes_[node].layer]; }
    const std::vector<Node>& nodes() const { return nodes_; }
    const Node& operator[](NodeId node) const { return nodes_[node]; }
    NodeId size() const { return static_cast<NodeId>(nodes_.size()); }
    std::span<const NodeId> changes() const { return changes_; } ///< A node for each change of its links, in order.
    const std::vector<MacroAction>& macros() const { return macros_; }

    /// The best of a cell's nodes that has at most this advantage, or else the weakest.
    std::optional<NodeId> find(const Cell& cell, double advantage = Bounds::far) const;

    /// The last node of this cell in any layer. `Node::same_place` leads to the others.
    std::optional<NodeId> find_in_any_layer(const Cell& cell) const;

    /// The nodes in a place, in the order of their finding.
    std::span<const NodeId> at(const Place& place) const;

    /// The links by which a node was first reached, from the spawn on.
    std::vector<Link> first_way_to(NodeId node) const;

    const Link* link(NodeId from, MacroId macro) const;

    /// Its ways are found again in next to no time.
    bool is_small() const { return size() < 6000; }

    const std::vector<TightWindow>& tight_windows() const { return tight_windows_; }

    void set_tight_windows(std::vector<TightWindow> tight_windows) { tight_windows_ = std::move(tight_windows); }
    NodeId add(const Location& location, bool carried, double seconds_into_phase);
    void add(const Link& link);
    void reserve_links(NodeId from, std::size_t more) { nodes_[from].links.reserve(nodes_[from].links.size() + more); }
    MacroId add(MacroAction macro);

    /// Before a node's macro actions are tried. It no longer relies on a twin.
    void begin_expanding(NodeId node, Expansion expansion);

private:
    Detail detail_;
    std::vector<Node> nodes_ = std::vector<Node>(spawn_node);
    std::vector<NodeId> changes_;
    std::vector<MacroAction> macros_;
    std::vector<Facts> layers_;
    std::map<Facts, LayerId> layer_ids_;
    std::vector<TightWindow> tight_windows_;
    tsl::robin_map<Cell, NodeId, CellHash> by_cell_;
    tsl::robin_map<Cell, NodeId, CellHash> by_cell_in_any_layer_;
    tsl::robin_map<Place, std::vector<NodeId>, CellHash> by_place_;
};

/// In ascending order.
std::vector<NodeId> each_once(std::vector<NodeId> nodes);

/// At most `count` of the nodes, the nearest first, and none that is infinitely far.
std::vector<NodeId> nearest_nodes(std::span<const NodeId> nodes, const std::function<double(NodeId)>& distance,
                                  std::size_t count);

/// Numbers the groups that joined pairs make.
class Groups {
public:
    explicit Groups(std::size_t count);
    void join(NodeId one, NodeId other) { leaders_[of(one)] = of(other); }
    NodeId of(NodeId node);

private:
    std::vector<NodeId> leaders_;
};

} // namespace coyote::solver
