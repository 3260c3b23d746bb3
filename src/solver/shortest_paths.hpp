#pragma once

#include "solver/graph.hpp"

namespace coyote::solver {

/// The cheapest ways from each node to any of some targets.
struct ShortestPaths {
    std::vector<double> cost;       ///< Infinite where there is none.
    std::vector<const Link*> first; ///< Null there, and at a target.
    std::vector<double> seconds;    ///< That each takes.

    /// Those that cost so much or more.
    void forget_from(double least);
};

/// The links that end at each node, in one list, since the links themselves are scattered through memory. It holds
/// until the graph grows.
class ReversedGraph {
public:
    /// It leaves out the links from nodes that have a known way.
    explicit ReversedGraph(const Graph& graph, const ShortestPaths& known = {});

    /// In the order of their nodes. The costs below are in this order, and infinite for a link that is not to be taken.
    std::span<const Link* const> links() const { return links_; }
    std::span<const float> seconds() const { return seconds_; }

    ShortestPaths shortest_paths_to(std::span<const NodeId> targets, std::span<const float> costs) const;

    /// Goes on from the nodes that have a way already.
    ShortestPaths extended(ShortestPaths ways, std::span<const float> costs) const;

    std::vector<bool> nodes_that_reach(std::span<const NodeId> targets) const;

private:
    struct Arrival {
        NodeId from = 0;
        std::uint32_t link = 0; ///< An index into `links_`.
    };

    std::span<const Arrival> at(NodeId node) const {
        return std::span{arrivals_}.first(ends_[node]).subspan(node == 0 ? 0 : ends_[node - 1]);
    }

    std::vector<const Link*> links_;
    std::vector<float> seconds_;
    std::vector<std::uint32_t> ends_; ///< Of each node's arrivals.
    std::vector<Arrival> arrivals_;
};

ShortestPaths quickest_ways_to_goal(const Graph& graph);
ShortestPaths quickest_ways_to_goal(const Graph& graph, const std::function<double(const Link&)>& seconds_of);

/// The seconds that it takes to get to each node from the spawn.
std::vector<double> seconds_from_spawn(const Graph& graph, const std::function<double(const Link&)>& seconds_of);

inline double seconds_of(const Link& link) {
    return link.seconds;
}

} // namespace coyote::solver
