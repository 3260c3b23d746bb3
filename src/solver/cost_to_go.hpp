#pragma once

#include "solver/search.hpp"
#include "solver/shortest_paths.hpp"

namespace coyote::solver {

/// The seconds that a person would rather spend than time an input so tightly.
double cost_of_window(double seconds);

/// Which way a person would go from each node: the quickest, but far sooner a long way round than a tight jump.
class CostToGo {
public:
    /// The graph and the search must outlive it.
    CostToGo(const Graph& graph, const Search& search, std::span<const NodeId> targets);

    struct Advice {
        double cost = 0;            ///< Of the rest of the way.
        double seconds = 0;         ///< That it takes.
        std::optional<NodeId> node; ///< Whose link to take, unless the state is like none of the graph.
        bool arrives = false;       ///< It is at a target.
    };

    /// Nothing if no way is known from there.
    std::optional<Advice> advice(const GameState& state, const Location& location) const;

    /// The link to take; null at a target.
    const Link* next(NodeId node) const { return ways_.first[node]; }

    /// What a macro action costs beyond its time.
    double toll(std::optional<NodeId> from, Vec2 feet, MacroId macro) const;

    /// How much dearer than the best way from a node is that by a macro action. 0 if it was never tried there.
    double regret(NodeId from, MacroId macro) const;

    /// The nodes from which the flights on the way begin, and those from which their windows are estimated.
    std::vector<NodeId> choices_on_the_way(NodeId from) const;

    /// Finds the ways again, with a link that is dearer from now on.
    void distrust(const Link& link);

    /// Must follow any growth of the graph.
    void catch_up();

    /// Catches up, and finds the ways again with these windows in place of their estimates.
    void learn(std::span<const TightWindow> tight_windows);
    const std::vector<TightWindow>& tight_windows() const { return tight_windows_; }

    /// Puts a seeded error on the windows round a place, so that ways are taken which the estimates would pass over.
    struct Variation {
        Vec2 centre;
        std::uint64_t seed = 0;
    };
    void vary(const std::optional<Variation>& variation);

    const Graph& graph() const { return graph_; }

private:
    class Match;

    std::optional<Advice> advice_at(NodeId node) const;
    std::optional<Advice> advice_nearby(const Location& location) const;
    double cost_of(const Link& link) const;
    std::size_t index_of(const Link& link) const;
    void read_the_graph();
    void keep_costs_away_from(std::span<const NodeId> changed, std::span<const std::size_t> old_first_links);
    void read_the_stretches();
    void read_the_waits();
    void forget_costs_near(Vec2 place, double metres);
    double error_on(std::optional<NodeId> from, Vec2 feet, MacroId macro) const;
    bool is_shunned(const Link& link) const;
    void find_the_ways();
    bool arrive_alike(NodeId one, NodeId other) const;
    double slack(const Link& jump, const std::vector<const Link*>& chain, NodeId Link::* onward) const;
    void add_neighbours(NodeId node, std::vector<NodeId>& nodes) const;
    double slack_of_place(const Link& jump, int side) const;
    bool could_wait_instead(NodeId from, const MacroAction& macro) const;
    double window_of(const Link& jump) const;
    double window_of_landing(const Link& flight) const;

    const Graph& graph_;
    std::vector<NodeId> targets_;
    bool is_death_a_target_;
    const Grid& grid_;
    ThreadPool* threads_;
    double run_speed_;
    double enough_in_a_hurry_; ///< No time on a timer is given for a wider window than this.
    double effort_in_a_hurry_; ///< The share of a macro action's that counts then.
    std::size_t changes_read_ = 0;
    std::shared_ptr<const ReversedGraph> reversed_;
    std::vector<NodeId> stretches_;                          ///< Nodes with one number are a walk apart.
    std::vector<const Link*> later_;                         ///< Where waiting to jump leads from each node,
    std::vector<const Link*> earlier_;                       ///< and where it came from.
    std::vector<std::pair<double, double>> extents_;         ///< Of each stretch, from left to right.
    std::vector<std::size_t> first_links_;                   ///< Of each node, in the next.
    std::vector<float> link_costs_;                          ///< Negative until they are worked out.
    std::map<std::pair<NodeId, MacroId>, float> distrusted_; ///< With what that has added.
    std::vector<TightWindow> tight_windows_;
    std::optional<Variation> variation_;
    ShortestPaths ways_;
    double holds_below_ = Bounds::far; ///< The ways that cost less are untouched by the changes since they were found.
};

} // namespace coyote::solver
