#pragma once

#include "solver/live_play.hpp"

namespace coyote::solver {

/// Plays on until one of the level's enemies is beaten, looking ahead a second at a time. Returns false if the player
/// dies first, or gets nowhere, and shots from where the fight began do no better.
bool win_fight(Search& search, LivePlay& play, std::uint32_t spawn);

/// The pads of a shot that harms that enemy from where the player stands, until it has landed. None if there is no such
/// shot.
std::vector<Pad> shot_that_harms(const Repertoire& repertoire, const Rollout& start, std::uint32_t spawn);

} // namespace coyote::solver
