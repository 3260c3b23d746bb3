#include "solver/partial_nodes.hpp"

namespace coyote::solver {
namespace {

/// One node in this many of a crowd is expanded in full, beginning with the first.
constexpr std::size_t crowd_stride = 6;

/// What the nodes of a crowd share: a square of a metre, or of two in the air, and all but the moment and the speed.
Cell crowd_of(const Node& node) {
    const Cell& cell = node.cell;
    const bool in_the_air = cell.gait == Gait::rising || cell.gait == Gait::falling || cell.gait == Gait::swinging;
    const Place place = place_of(node.feet / (in_the_air ? 4 : 2));
    return {.x = place.x,
            .y = place.y,
            .ground = cell.ground,
            .facts = cell.facts,
            .gait = cell.gait,
            .side = cell.side,
            .sprinting = cell.sprinting,
            .air_jumps_used = cell.air_jumps_used};
}

} // namespace

bool PartialNodes::add(NodeId node) {
    const auto [id, is_new] = crowd_ids_.try_emplace(crowd_of(graph_[node]), crowds_.size());
    Crowd& crowd = is_new ? crowds_.emplace_back() : crowds_[id->second];
    if (crowd.met++ % crowd_stride == 0) {
        return false;
    }
    crowd.partial.push_back(node);
    return true;
}

std::vector<NodeId> PartialNodes::latest(std::size_t most) {
    std::vector<NodeId> nodes;
    for (auto crowd = crowds_.rbegin(); crowd != crowds_.rend() && nodes.size() < most; ++crowd) {
        std::erase_if(crowd->partial, [&](NodeId node) { return graph_[node].expansion == Expansion::full; });
        nodes.insert(nodes.end(), crowd->partial.begin(), crowd->partial.end());
    }
    return nodes;
}

} // namespace coyote::solver
