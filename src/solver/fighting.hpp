#pragma once

#include "solver/live_play.hpp"

namespace coyote::solver {

/// Plays on until one of the level's enemies is beaten, looking ahead a second at a time. Returns false if the player
/// dies first, or gets nowhere, and shots from where the fight began do no better.
bool win_fight(Search& search, LivePlay& play, std::uint32_t spawn);

/// Whether a shot from where the player stands harms that enemy, which the game must have.
bool can_shoot(const Search& search, const Rollout& game, std::uint32_t spawn);

} // namespace coyote::solver
