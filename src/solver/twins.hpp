#pragma once

#include "solver/coarse_search.hpp"

namespace coyote::solver {

/// Whether a link's flight may come to something that a fact changes.
bool may_meet(const Link& link, const Fact& fact, const CoarseSearch& coarse_search);

enum class PropMoves : std::uint8_t { ignored, followed };

/// Learns of each node that was put off whether the goal can be reached from it. One whose twin's way passes nothing
/// that differs between them is linked to that twin. The others are expanded. Returns false if the allowance ran out
/// first. What follows from the `respawns` is settled wherever its props are.
bool settle_put_off_nodes(CoarseSearch& coarse_search, PropMoves prop_moves, std::span<const NodeId> respawns = {});

} // namespace coyote::solver
