#include "combat/blows.hpp"

#include "movement/gravity.hpp"

namespace coyote {
namespace {

/// A kind that guards attacks from behind its guard: until its swing is over, blows glance off at no cost.
bool shielded(const Fighter& fighter, const CombatContext& combat) {
    return combat.kind_of(fighter).guards && fighter.action &&
           fighter.action->seconds < combat.move_of(*fighter.action).active().end;
}

/// Before a blow overcomes a fighter: unless one already has, the last combo is over.
void end_lapsed_combo(Fighter& fighter) {
    if (!is_overcome(fighter.condition)) {
        fighter.combo_hits = 0;
        fighter.combo_damage = 0;
    }
}

void stagger_if_broken(const Combatant& who, const CombatContext& combat) {
    Fighter& fighter = who.fighter;
    fighter.stamina = std::max(fighter.stamina, 0.0);
    fighter.posture = std::max(fighter.posture, 0.0);
    fighter.since_struck = 0;
    if ((fighter.stamina == 0 || fighter.posture == 0) && !is_broken(fighter.condition)) {
        end_lapsed_combo(fighter);
        set_condition(who, Condition::staggered, combat.tuning.stagger_time, combat);
        end_dash(who.body, combat.tuning);
    }
}

void knock_back(Mover& body, const Blow& blow, const CombatContext& combat) {
    const Hitbox& hitbox = *blow.hitbox;
    Impulse impulse{.velocity = {hitbox.knock.x * blow.direction, hitbox.knock.y}, .seconds = combat.tuning.knock_time};
    if (hitbox.launch_height > 0) {
        impulse.velocity.y = launch_speed(hitbox.launch_height, gravity_for(combat.tuning, JumpHold::not_jumping));
    } else if (hitbox.float_time > 0 && !body.on_ground()) {
        impulse.seconds = hitbox.float_time;
        impulse.gravity = Gravity::off;
    } else if (hitbox.float_time > 0) {
        impulse.velocity.y = 0; // It keeps a juggle up, but begins none.
    }
    give_velocity(body, impulse, combat.tuning, combat.span.end);
    body.facing = -blow.direction;
    forget_jump_press(body);
    forget_dash_press(body);
    end_coyote_time(body);
}

/// Gives the health that was lost.
double lose_health(Fighter& fighter, double damage, const CombatContext& combat) {
    const double dealt = combat.kind_of(fighter).immortal ? damage : std::min(damage, fighter.health);
    const double lost = combat.tuning.no_damage && fighter.kind == player_kind ? 0 : dealt;
    fighter.health = std::max(fighter.health - lost, 0.0);
    return lost;
}

bool is_spent(const Fighter& fighter, const CombatContext& combat) {
    return fighter.health == 0 && !combat.kind_of(fighter).immortal;
}

double wound(const Combatant& target, const Blow& blow, const CombatContext& combat) {
    Fighter& fighter = target.fighter;
    const FighterKind& kind = combat.kind_of(fighter);
    const Hitbox& hitbox = *blow.hitbox;
    const double damage = lose_health(fighter, hitbox.damage, combat);
    end_lapsed_combo(fighter);
    ++fighter.combo_hits;
    fighter.combo_damage += damage;
    fighter.since_struck = 0;
    fighter.invulnerable = hitbox.damage > 0 ? kind.invulnerable_time : 0;

    const bool staggered = fighter.condition == Condition::staggered;
    const double poise = kind.poise + (fighter.action ? combat.move_of(*fighter.action).armour : 0);
    const bool past_limit = combat.list.combo_limit > 0 && fighter.combo_hits > combat.list.combo_limit;
    if (is_spent(fighter, combat)) {
        knock_back(target.body, blow, combat);
        set_condition(target, Condition::dead, 0, combat);
    } else if (staggered && !combat.list.moves[blow.move].needs.staggered_foe) {
        return damage; // A stray hit must not cost the deathblow.
    } else if ((hitbox.force > poise && !past_limit) || staggered) {
        knock_back(target.body, blow, combat);
        const bool thrown = hitbox.launch_height > 0 || hitbox.knock.y < 0 || fighter.condition == Condition::launched;
        set_condition(target, thrown && !target.body.on_ground() ? Condition::launched : Condition::hurt, hitbox.stun,
                      combat);
    }
    return damage;
}

double absorb(const Combatant& target, const Blow& blow, const CombatContext& combat) {
    const Hitbox& hitbox = *blow.hitbox;
    const Tuning& tuning = combat.tuning;
    target.fighter.stamina -= hitbox.stamina_damage;
    target.fighter.posture -= hitbox.posture_damage;
    const double damage = lose_health(target.fighter, hitbox.damage * combat.kind_of(target.fighter).chip, combat);
    set_condition(target, is_spent(target.fighter, combat) ? Condition::dead : Condition::reeling,
                  hitbox.stun * tuning.guard_stun_share, combat);
    give_velocity(target.body,
                  {.velocity = {hitbox.knock.x * blow.direction * tuning.guard_knock_share,
                                std::min(target.body.velocity.y, 0.0)},
                   .seconds = tuning.knock_time},
                  tuning, combat.span.end);
    stagger_if_broken(target, combat);
    return damage;
}

/// A just guard or a parry: it costs the defender nothing, and the attacker posture.
void turn_aside(const Combatant& attacker, const Combatant& target, const Blow& blow, HitResult result,
                const CombatContext& combat) {
    Fighter& defender = target.fighter;
    defender.guard.deflected = true;
    defender.gauge = std::min(defender.gauge + combat.tuning.deflect_gauge, full_gauge);
    if (result == HitResult::parry) {
        set_condition(target, Condition::free, 0, combat);
    }
    if (!blow.ranged) {
        attacker.fighter.posture -= result == HitResult::parry
                                        ? attacker.fighter.posture
                                        : blow.hitbox->posture_damage * combat.tuning.deflect_multiplier;
        stagger_if_broken(attacker, combat);
    }
}

void confirm(const Combatant& attacker, const Blow& blow, HitResult result, const CombatContext& combat) {
    const bool hit = result == HitResult::hit;
    // A shot that is older than the running move came from an earlier use of it.
    if (std::optional<Action>& action = attacker.fighter.action;
        action && action->move == blow.move && blow.flown <= action->seconds + combat.span.seconds) {
        confirm_swing(attacker, hit ? Outcome::hit : Outcome::guard, combat);
    }
    if (hit) {
        attacker.fighter.gauge = std::min(attacker.fighter.gauge + blow.hitbox->gauge, full_gauge);
    }
    if (const CueMoment moment = hit ? CueMoment::hit : CueMoment::guard;
        !combat.list.moves[blow.move].cue(moment).empty()) {
        combat.report(Cued{attacker.id, blow.move, moment, blow.at});
    }
}

} // namespace

void suffer_hazard(const Combatant& who, const CombatContext& combat) {
    Fighter& fighter = who.fighter;
    lose_health(fighter, combat.kind_of(fighter).hazard_damage, combat);
    fighter.since_struck = 0;
    set_condition(who, is_spent(fighter, combat) ? Condition::dead : Condition::staggered, combat.tuning.stagger_time,
                  combat);
    give_velocity(who.body, {}, combat.tuning, combat.span.end);
}

void confirm_swing(const Combatant& attacker, Outcome outcome, const CombatContext& combat) {
    Action& action = *attacker.fighter.action;
    const CombatMove& move = combat.move_of(action);
    action.outcome = action.outcome == Outcome::hit ? Outcome::hit : outcome;
    action.outcome_age = 0;
    for (const Thrust& thrust : move.thrusts) {
        if (thrust.on_hit) {
            give_thrust(attacker.body, thrust, combat);
        }
    }
    if (move.refills.has(Refill::dash)) {
        restore_dash(attacker.body);
    }
    if (move.refills.has(Refill::air_jumps)) {
        restore_air_jumps(attacker.body);
    }
    if (move.refills.has(Refill::air_moves)) {
        attacker.fighter.air_uses.clear();
    }
}

bool can_be_struck(const Fighter& fighter, const CombatContext& combat) {
    const std::optional<Action>& action = fighter.action;
    const bool spared_while_down =
        fighter.condition == Condition::down && combat.kind_of(fighter).invulnerable_time > 0;
    return fighter.condition != Condition::dead && fighter.invulnerable <= 0 && !spared_while_down &&
           !(action && combat.move_of(*action).invulnerable.meets(action->before, action->seconds));
}

HitResult answer_to(const Hitbox& hitbox, const Fighter& target, const CombatContext& combat) {
    const bool guarding = target.condition == Condition::guarding || target.condition == Condition::reeling;
    if (hitbox.answers.has(Defence::sway) && target.swaying > 0) {
        return HitResult::sway;
    }
    if (hitbox.answers.has(Defence::parry) && target.action && combat.move_of(*target.action).parries &&
        target.action->before < combat.tuning.parry_time) {
        return HitResult::parry;
    }
    if (hitbox.answers.has(Defence::just_guard) && guarding &&
        target.guard.age <= combat.tuning.just_guard_time * target.guard.window) {
        return HitResult::just_guard;
    }
    return hitbox.answers.has(Defence::guard) && (guarding || shielded(target, combat)) ? HitResult::guard
                                                                                        : HitResult::hit;
}

void land_blow(const Combatant& attacker, const Combatant& target, const Blow& blow, HitResult result,
               const CombatContext& combat) {
    Struck struck{attacker.id, target.id, blow.move, result, 0, blow.at, blow.direction};
    if (result == HitResult::sway) {
        combat.report(struck);
        return;
    }
    const bool deflected = result == HitResult::just_guard || result == HitResult::parry;
    struck.hit_stop = deflected ? combat.tuning.deflect_hit_stop : blow.hitbox->hit_stop;
    confirm(attacker, blow, result, combat);
    if (result == HitResult::hit) {
        struck.damage = wound(target, blow, combat);
    } else if (!blow.expected && !shielded(target.fighter, combat)) {
        target.body.facing = -blow.direction; // A guard turns to meet the blow.
        if (deflected) {
            turn_aside(attacker, target, blow, result, combat);
        } else {
            struck.damage = absorb(target, blow, combat);
        }
    }
    target.fighter.frozen = std::max(target.fighter.frozen, struck.hit_stop);
    if (!blow.ranged) {
        attacker.fighter.frozen = std::max(attacker.fighter.frozen, struck.hit_stop);
    }
    combat.report(struck);
}

} // namespace coyote
