#pragma once

#include "solver/graph.hpp"
#include "solver/search.hpp"

#include <deque>
#include <unordered_set>

namespace coyote::solver {

/// Jumps are the same at any step rate, so a first coarse search takes fewer, longer steps.
enum class Pace : std::uint8_t { quick, exact };

/// Finds everywhere that the usual macro actions lead, with no enemies and with props frozen where they come to rest.
class CoarseSearch {
public:
    CoarseSearch(Search& search, Pace pace);
    CoarseSearch(const CoarseSearch&) = delete;
    CoarseSearch& operator=(const CoarseSearch&) = delete;
    ~CoarseSearch() = default;

    /// Tries every macro action from each node that is new. Going over old ground with a further power is put off for
    /// as long as no entity of the `wanted` kinds is untouched, since a few pick-ups would multiply the work.
    void flood(EnumSet<ObjectKind> wanted = {});

    /// To the nearest entity of these kinds that has not been touched; infinite if there is none.
    double distance_to_untouched(EnumSet<ObjectKind> kinds, Vec2 point = {}) const;

    /// The node of a state. If its cell is new, the next flood goes on from it.
    NodeId admit(Rollout game);
    NodeId admit(const GameState& state) { return admit(Rollout{search_.world(), tuning_, state, props_}); }

    /// Keeps the coins and checkpoints that a state holds as reached. Returns whether any is new.
    bool note_prizes(const GameState& state);

    /// The state that stands for a node.
    const Rollout& game_at(NodeId node) const { return games_[node - spawn_node]; }

    Search& search() const { return search_; }
    Graph& graph() const { return *graph_; }
    std::shared_ptr<const Graph> shared_graph() const { return graph_; }
    std::span<const PartMotion> props() const { return props_.motions(); }
    bool has_touched(EntityId entity) const { return touched_[entity]; }
    bool has_reached(NodeId node) const { return (*graph_)[node].arrival.has_value(); }

    /// Where the checkpoints that were touched bring the player back.
    const std::vector<Vec2>& respawn_points() const { return respawn_points_; }

private:
    struct Outcome {
        Link link;
        std::unique_ptr<Rollout> game;    ///< If `link.to` is not known yet, or it has prizes.
        std::optional<Bounds> untroubled; ///< All that a flight crossed, if no platform came there meanwhile.
    };

    /// A flight that no platform troubled. It ends the same way in every phase in which none does.
    struct PhaseFreeFlight {
        Link link;
        Bounds crossed;
    };

    std::optional<std::uint64_t> timeless_key(NodeId from, MacroId macro) const;
    Outcome try_macro(NodeId from, MacroId macro) const;
    std::optional<Link> recall(std::uint64_t key, NodeId from) const;

    std::vector<Outcome> try_macros(NodeId from) const;
    void expand(std::span<const NodeId> nodes);
    std::vector<NodeId> take_new();
    std::vector<NodeId> take_put_off(const std::function<double(const Node&)>& distance);
    void mark_the_way();

    Search& search_;
    Tuning tuning_;
    RolloutProps props_;
    std::shared_ptr<Graph> graph_;
    std::deque<Rollout> games_;
    std::vector<bool> touched_;
    std::vector<Vec2> respawn_points_;
    std::unordered_map<std::uint64_t, PhaseFreeFlight> timeless_;
    std::array<std::deque<NodeId>, power_names.size() + 1> new_; ///< By how many powers are held.
    std::vector<NodeId> put_off_;
    std::unordered_set<Place, CellHash> way_; ///< Around the first way to the goal, where a route will need every node.
    Bounds covered_;
};

} // namespace coyote::solver
