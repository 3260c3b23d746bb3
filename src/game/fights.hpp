#pragma once

#include "game/turn.hpp"

namespace coyote {

/// The player's fighting for this step. It narrows `intent` to what the controller may still do.
void direct_player(Turn& turn, const Controls& controls, Intent& intent, const Bout& bout);

/// Once everyone has moved: looses and flies the shots, finds every blow, and lands them all. Blows are found before
/// any lands, so that a trade goes both ways.
void trade_blows(Turn& turn, const Bout& bout);

} // namespace coyote
