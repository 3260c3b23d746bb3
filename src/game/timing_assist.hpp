#pragma once

#include "game/step.hpp"
#include "movement/controller.hpp"

namespace coyote {

/// Whether this step's press is a running jump that the assist should look at.
bool wants_timing_assist(const GameState& state, const Intent& intent, const Tuning& tuning);

/// If a held jump now would not clear what stops the run ahead, but one within the assist's time would: when that is.
std::optional<Micros> best_takeoff(const World& world, const Tuning& tuning, const Controls& controls,
                                   const GameState& state, const Props& props);

} // namespace coyote
