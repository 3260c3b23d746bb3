#pragma once

#include "game/step_context.hpp"

namespace coyote {

/// With its windows as long as the assist makes them, and so with nothing left to scale.
Tuning with_scaled_windows(Tuning tuning);

/// Scales them, and applies the level's locks and the player's pick-ups. An air jump or a dash that was picked up
/// outranks a lock.
void put_in_force(Tuning& tuning, const Level& level, const GameState& state);

/// Micros::max() for one that lasts.
Micros end_of_grant(const Entity& pickup, Micros taken_at);

void expire_powers(GameState& state);

/// After a death, so that their pick-ups are there for the next try. Lasting powers stay.
void drop_timed_powers(GameState& state);

} // namespace coyote
