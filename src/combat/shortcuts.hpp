#pragma once

#include "combat/resolver.hpp"

namespace coyote {

/// With one-button specials: the press that this one stands for, motion and all. That is the press itself unless it is
/// the shortcut of a move that can start. A follow-up, a defence, a motion or a chord on the same button comes first.
Press expand_shortcut(const MoveList& list, const Situation& situation, const Press& press);

} // namespace coyote
