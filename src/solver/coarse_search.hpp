#pragma once

#include "solver/frontier.hpp"
#include "solver/partial_nodes.hpp"
#include "solver/search.hpp"

#include <unordered_map>
#include <unordered_set>

namespace coyote::solver {

/// Finds everywhere that the macro actions lead. Unless its detail says otherwise it leaves the enemies out, and takes
/// fewer, longer steps, since a jump is the same at any step rate.
class CoarseSearch {
public:
    /// It has no node until one is admitted. The first is the `spawn_node`.
    explicit CoarseSearch(Search& search);
    CoarseSearch(const CoarseSearch&) = delete;
    CoarseSearch& operator=(const CoarseSearch&) = delete;
    ~CoarseSearch() = default;

    Rollout game_at_spawn() const;

    /// The node of a state. If it is new, the next flood goes on from it.
    NodeId admit(Rollout game, std::optional<NodeId> parent = {}) {
        auto played = std::make_unique<Rollout>(std::move(game));
        return admit(played, parent);
    }

    /// From now on it goes on only from states that pass this test, which threads call at once.
    void confine(std::function<bool(const Rollout&)> goes_on_from) { goes_on_from_ = std::move(goes_on_from); }

    /// Adds a link that ends in this state.
    void add_link(Link link, const GameState& end);

    /// Likewise for inputs that are no macro action of the repertoire.
    void add_exact_link(NodeId from, NodeId to, std::vector<InputSegment> inputs, const Rollout& end);

    /// Expands each node that is new. For as long as an entity of the `wanted` kinds is untouched, it goes on to those
    /// that are partial or were put off, within the allowance.
    void flood(EnumSet<ObjectKind> wanted = {});

    /// In full if it is partial already, and otherwise as PartialNodes decides.
    void expand(std::span<const NodeId> nodes);

    /// Expands in full those of the nodes that are partial, and floods. Returns whether there were any.
    bool complete(std::vector<NodeId> nodes);

    /// The same for all within a distance of any of the points.
    bool complete_near(std::span<const Vec2> points, double metres);

    /// Also tries the variants of a jump from the nodes that are nearest to a point, and floods.
    void add_variants_near(Vec2 point);

    /// Expands each batch and floods, until one is empty or the allowance is spent.
    void flood_from(const std::function<std::vector<NodeId>()>& next_batch);

    /// Expands what was put off, the nearest first by `distance`, until `satisfied()` or the allowance is spent.
    /// Props are moved only near the aim.
    void flood_towards(const std::function<double(NodeId)>& distance, const std::function<bool()>& satisfied);

    static constexpr NodeId all_nodes = std::numeric_limits<NodeId>::max();

    /// From now on, and again whenever it finds new ground, it may add this many nodes for what was put off, and
    /// complete this many partial ones.
    void allow(NodeId nodes, NodeId completions = all_nodes) {
        allowance_ = nodes;
        most_completions_ = completions;
        renew_allowance();
    }
    bool is_within_allowance() const { return graph_->size() - allowed_from_ < allowance_; }

    /// Expands all that was put off around the first way to the goal, where a route will need every node.
    void widen_the_way();

    /// To the nearest entity of these kinds that has not been touched; infinite if there is none.
    double distance_to_untouched(EnumSet<ObjectKind> kinds, Vec2 point = {}) const;

    /// Keeps the coins and checkpoints that a state holds as reached.
    void note_prizes(const GameState& state);

    /// Nothing if the state would be a new one.
    std::optional<NodeId> node_for(const Rollout& game) const;

    /// The state that stands for a node.
    const Rollout& game_at(NodeId node) const { return *games_[node - spawn_node]; }

    /// A checkpoint, as it was touched with some facts.
    struct Respawn {
        EntityId checkpoint = 0;
        GameState touched;
    };
    /// That of the checkpoint which a state has touched, if any. It is kept if it is new.
    std::optional<RespawnId> respawn_after(const GameState& end);
    std::span<const Respawn> respawns() const { return respawns_; }

    /// A link that begins where no platform's moments are told apart, and comes into the reach of one.
    struct UnwatchedPass {
        NodeId from = 0;
        Bounds crossed;
    };
    std::span<const UnwatchedPass> unwatched_passes() const { return unwatched_passes_; }

    /// The game just after a death from a state.
    Rollout respawned(GameState state) const;

    /// The same game, with one of the level's enemies beaten.
    Rollout with_enemy_beaten(Rollout game, std::uint32_t spawn) const;

    /// Leaves a state with the enemies about the player, each as it begins if it was left out, and the beaten.
    void put_in_near_enemies(GameState& state) const;

    /// The level's enemies, as they begin.
    std::span<const Enemy> enemies() const { return start_.enemies; }

    Search& search() const { return search_; }
    Graph& graph() const { return *graph_; }
    Frontier& frontier() { return frontier_; }
    const Frontier& frontier() const { return frontier_; }
    std::shared_ptr<const Graph> shared_graph() const { return graph_; }
    bool has_touched(EntityId entity) const { return touched_[entity]; }
    bool has_reached(NodeId node) const { return (*graph_)[node].arrival.has_value(); }

private:
    /// A flight that no platform troubled. It ends the same way in every phase in which none does.
    struct PhaseFreeFlight {
        Link link; ///< With the seconds that it truly takes.
        Bounds crossed;
    };

    struct Outcome {
        struct Untroubled {
            std::uint64_t key = 0;
            float seconds = 0;
            Bounds crossed;
        };

        Link link;
        std::unique_ptr<Rollout> game;        ///< If `link.to` is not known yet, or it has prizes.
        std::optional<Untroubled> untroubled; ///< If it is a PhaseFreeFlight.
        std::optional<Bounds> unwatched;      ///< All that it crossed, for an UnwatchedPass.
    };

    void renew_allowance() {
        allowed_from_ = graph_->size();
        completions_ = 0;
    }
    /// Takes the game if its node is new.
    NodeId admit(std::unique_ptr<Rollout>& played, std::optional<NodeId> parent);
    std::vector<NodeId> take_more(EnumSet<ObjectKind> wanted);
    Link link_to(NodeId to, Link link, const GameState& end) const;
    void drop_what_cannot_matter(GameState& state) const;
    std::optional<std::uint64_t> timeless_key(NodeId from, MacroId macro) const;
    std::optional<Link> recall(std::uint64_t key, NodeId from) const;
    std::vector<NodeId> put_off_nearest(const std::function<double(NodeId)>& distance, std::size_t count) const;
    Outcome outcome_of(NodeId from, MacroId macro, const Rollout& game, const Bounds& crossed) const;
    std::optional<Outcome> try_fight(NodeId from, const Enemy& enemy) const;
    std::vector<Outcome> try_macros(NodeId from) const;

    Search& search_;
    Tuning tuning_;
    GameState start_;
    std::shared_ptr<Graph> graph_;
    Frontier frontier_;
    PartialNodes partial_nodes_;
    std::vector<std::unique_ptr<Rollout>> games_; ///< Each stays where the thread that played it put it.
    std::deque<float> seconds_waited_;            ///< For each, among platforms that never repeat.
    std::vector<const Enemy*> foes_;              ///< Those that are worth beating, but for bosses.
    std::function<bool(const Rollout&)> goes_on_from_;
    std::unordered_set<NodeId> with_variants_;
    std::vector<bool> touched_;
    std::vector<std::pair<ObjectKind, EntityId>> untouched_;
    std::vector<Respawn> respawns_;
    std::vector<UnwatchedPass> unwatched_passes_;
    std::unordered_map<std::uint64_t, RespawnId> respawn_ids_;
    tsl::robin_map<std::uint64_t, PhaseFreeFlight> timeless_;
    NodeId allowance_ = all_nodes;
    NodeId allowed_from_ = 0;
    NodeId most_completions_ = all_nodes;
    NodeId completions_ = 0;
    bool completes_next_ = false;
    Bounds covered_;
};

std::optional<std::size_t> platform_under(const Node& node, const World& world);

} // namespace coyote::solver
