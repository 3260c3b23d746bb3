#pragma once

#include "game/world.hpp"

// Where the checker plays: a flat floor, a dummy within arm's reach and, out of reach, a pick-up for each skill.

namespace coyote {

/// The dummy is the list's first fighter with that brain, or a plain one if it has none.
World ring_for(MoveList list);

/// The same place as a Tiled map, for replaying the checker's tapes. It has a dummy only if the list has.
std::string ring_map(const MoveList& list);

} // namespace coyote
