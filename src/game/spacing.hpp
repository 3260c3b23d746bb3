#pragma once

#include "game/step_context.hpp"

// What keeps fighters' bodies apart. Speeds are to the right, for Environment::shove.

namespace coyote {

double shove_on_player(const StepContext& context);

/// Out of the player and the other enemies, and never over a ledge or into a hazard.
double shove_on_enemy(const StepContext& context, std::size_t index);

/// Keeps a move's thrust from carrying its owner through the foe that it is aimed at.
void stop_short_of(const Bounds& foe, const Combatant& who, const CombatContext& combat);

} // namespace coyote
