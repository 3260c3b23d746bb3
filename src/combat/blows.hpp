#pragma once

#include "combat/fighter.hpp"

// What happens when a hitbox meets a fighter.

namespace coyote {

struct Blow {
    MoveId move;
    const Hitbox* hitbox;
    Vec2 at;
    int direction;
    bool ranged = false;   ///< A shot: its owner is neither frozen nor punished.
    double flown = 0;      ///< Seconds since a shot was loosed.
    bool expected = false; ///< Its target has learnt it, so it glances off at no cost.
};

/// Whether a blow can touch the fighter at all.
bool can_be_struck(const Fighter& fighter, const CombatContext& combat);

/// The defence that the target has up against a hitbox: a sway, then a parry, a just guard and a guard.
HitResult answer_to(const Hitbox& hitbox, const Fighter& target, const CombatContext& combat);

/// Applies a blow that was answered with `result` to both sides.
void land_blow(const Combatant& attacker, const Combatant& target, const Blow& blow, HitResult result,
               const CombatContext& combat);

/// For a fighter who outlives a hazard: takes its `hazard_damage`, and staggers it.
void suffer_hazard(const Combatant& who, const CombatContext& combat);

/// The running move has connected: opens its cancels, and gives its thrusts and refills for that.
void confirm_swing(const Combatant& attacker, Outcome outcome, const CombatContext& combat);

} // namespace coyote
