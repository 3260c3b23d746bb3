#pragma once

#include "solver/live_play.hpp"

namespace coyote::solver {

/// Plays on until one of the level's enemies is beaten, looking ahead a second at a time. Returns false if the player
/// dies first, or gets nowhere.
bool win_fight(Search& search, LivePlay& play, std::uint32_t spawn);

} // namespace coyote::solver
