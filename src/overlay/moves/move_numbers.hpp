#pragma once

#include "overlay/moves/move_timeline.hpp"

namespace coyote {

/// The main numbers of a move and of its chosen part, to drag or type. Adds what was changed to `edits`.
void draw_move_numbers(const MoveList& list, const CombatMove& move, PartChoice chosen, const MoveEdits& unsaved,
                       MoveEdits& edits);

} // namespace coyote
