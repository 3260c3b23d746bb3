#pragma once

#include "solver/graph.hpp"

namespace coyote::solver {

/// Decides which nodes are expanded only in part. One place can have dozens of nodes, for the phases of a platform, the
/// time on a timer or the speeds of a swing, and most lead where the others do. So most only go on as they are going,
/// until something is missing or a route passes by.
class PartialNodes {
public:
    /// The graph must outlive it.
    explicit PartialNodes(const Graph& graph) : graph_(graph) {}

    /// Counts a node that is about to be expanded, and returns whether a part will do for now.
    bool add(NodeId node);

    /// Those that are still partial, of the places that were found last first, where the search has come to a stop.
    std::vector<NodeId> latest(std::size_t most = std::numeric_limits<std::size_t>::max());

private:
    struct Crowd {
        std::size_t met = 0;
        std::vector<NodeId> partial;
    };

    const Graph& graph_;
    tsl::robin_map<Cell, std::size_t, CellHash> crowd_ids_;
    std::vector<Crowd> crowds_;
};

} // namespace coyote::solver
