#pragma once

#include "game/turn.hpp"
#include "physics/props.hpp"

namespace coyote {

/// The player as the level begins.
Mover player_at_spawn(const World& world, const Tuning& tuning);

/// The player at full health, and every enemy where the level has it.
void reset_fighters(GameState& state, const World& world, const MoveSetting& setting);

/// Picks safe ground under the middle of a checkpoint that was just touched, so that no death repeats for ever.
void choose_respawn_point(Turn& turn, const Zone& checkpoint);

/// If the checkpoint had no such ground, takes the next safe place where the player stands.
void settle_respawn_point(Turn& turn);

/// Brings a dead player back after the delay, with the props and the crumbling ledges as they began.
void respawn_when_due(Turn& turn, Props& props);

} // namespace coyote
