#pragma once

#include "game/state.hpp"
#include "game/world.hpp"
#include "input/controls.hpp"
#include "physics/props.hpp"

namespace coyote {

/// The player at the level's spawn, at time 0. Throws InputError if it has none.
GameState initial_state(const World& world, const Tuning& tuning);

/// The game: one fixed step. The window, replays, previews and tests all call this and nothing else.
/// What happened is added to `events`. A look-ahead may take several `steps` as one, since a flight through empty air
/// is the same at any rate.
void step(const World& world, const Tuning& tuning, const Controls& controls, GameState& state, Props& props,
          Events& events, int steps = 1);

} // namespace coyote
