#include "combat/fighter.hpp"

#include "movement/gravity.hpp"

namespace coyote {
namespace {

/// Sums of step lengths are not exact, and must not cost a step.
constexpr double rounding_seconds = 1e-9;

void count_down(double& seconds, double step) {
    seconds = seconds - step > rounding_seconds ? seconds - step : 0;
}

void regain_strength(Fighter& fighter, const CombatContext& combat) {
    const FighterKind& kind = combat.kind_of(fighter);
    const Tuning& tuning = combat.tuning;
    if (fighter.since_struck >= tuning.recovery_delay && fighter.condition != Condition::staggered) {
        const auto refill = [&](double& meter, double full, double seconds) {
            meter = meter == full ? full : approach(meter, full, full * combat.span.seconds / seconds);
        };
        refill(fighter.stamina, kind.stamina, tuning.stamina_refill_time);
        refill(fighter.posture, kind.posture, tuning.posture_refill_time);
        fighter.health = kind.immortal && fighter.condition == Condition::free ? kind.health : fighter.health;
    }
}

bool condition_is_over(const Fighter& fighter, const CombatContext& combat) {
    switch (fighter.condition) {
    case Condition::acting:
        return fighter.action->seconds >= combat.move_of(*fighter.action).length - rounding_seconds;
    case Condition::reeling:
    case Condition::hurt:
    case Condition::staggered:
        return fighter.stun <= 0;
    case Condition::down:
        return fighter.condition_age >= combat.tuning.down_time;
    default:
        return false;
    }
}

bool opens_swing(const Hitbox& hitbox, const CombatMove& move) {
    return std::ranges::none_of(move.hitboxes, [&](const Hitbox& other) {
        return other.swing == hitbox.swing && other.when.start < hitbox.when.start;
    });
}

void cue(const Combatant& who, CueMoment moment, const CombatContext& combat) {
    const Action& action = *who.fighter.action;
    if (!combat.move_of(action).cue(moment).empty()) {
        combat.report(Cued{who.id, action.move, moment, box_of(who.body).centre()});
    }
}

} // namespace

Fighter fresh_fighter(const MoveList& list, KindId kind) {
    const FighterKind& data = list.kinds[kind];
    return {.kind = kind, .health = data.health, .stamina = data.stamina, .posture = data.posture, .gauge = data.gauge};
}

FightStance stance_of(const Mover& body, const Tuning& tuning) {
    if (!body.on_ground()) {
        return FightStance::air;
    }
    const bool running = length(body.velocity) > tuning.running_share * tuning.run_speed;
    if (body.is_dashing() || (body.is_sprinting() && running)) {
        return FightStance::sprinting;
    }
    if (body.is_crouched()) {
        return FightStance::crouching;
    }
    return running ? FightStance::running : FightStance::standing;
}

Situation situation_of(const Combatant& who, const CombatContext& combat) {
    const Fighter& fighter = who.fighter;
    const bool recovering = fighter.condition == Condition::launched || fighter.condition == Condition::down;
    Situation situation{.kind = fighter.kind,
                        .stance = stance_of(who.body, combat.tuning),
                        .condition = fighter.condition,
                        .stunned = recovering && fighter.stun > 0,
                        .gauge = fighter.gauge,
                        .air_uses = fighter.air_uses,
                        .facing = who.body.facing};
    if (const std::optional<Action>& action = fighter.action) {
        const Outcome outcome = action->outcome_age <= combat.tuning.confirm_time ? action->outcome : Outcome::miss;
        situation.running = Progress{action->move, action->seconds, action->seconds + combat.span.seconds, outcome};
    }
    return situation;
}

void set_condition(const Combatant& who, Condition condition, double stun, const CombatContext& combat) {
    Fighter& fighter = who.fighter;
    if (fighter.condition == Condition::staggered) {
        fighter.stamina = combat.kind_of(fighter).stamina;
        fighter.posture = combat.kind_of(fighter).posture;
    }
    fighter.condition = condition;
    fighter.condition_age = 0;
    fighter.stun = stun;
    fighter.action.reset();
    if (is_overcome(condition)) {
        combat.report(Overcome{who.id, condition, who.body.position});
    }
}

void start_move(const Combatant& who, MoveId move, const CombatContext& combat) {
    Fighter& fighter = who.fighter;
    const CombatMove& data = combat.list.moves[move];
    set_condition(who, Condition::acting, 0, combat);
    fighter.action = Action{move};
    fighter.swung_at.clear();
    fighter.gauge -= data.gauge_cost;
    if (data.needs.air_uses > 0) {
        fighter.air_uses.push_back(move);
    }
    end_dash(who.body, combat.tuning);
    combat.report(MoveStarted{who.id, move});
    cue(who, CueMoment::telegraph, combat);
}

void recover(const Combatant& who, const CombatContext& combat) {
    Fighter& fighter = who.fighter;
    if (condition_is_over(fighter, combat)) {
        const bool guard_stays_up = fighter.condition == Condition::reeling && fighter.guard.held;
        set_condition(who, guard_stays_up ? Condition::guarding : Condition::free, 0, combat);
    }
    const double step = combat.span.seconds;
    count_down(fighter.stun, step);
    count_down(fighter.invulnerable, step);
    count_down(fighter.swaying, step);
    fighter.condition_age += step;
    fighter.since_struck += step;
    fighter.guard.age += step;
    regain_strength(fighter, combat);
}

void press_guard(Fighter& fighter, double age, const Tuning& tuning) {
    GuardState& guard = fighter.guard;
    const bool mashed = guard.age < tuning.mash_time && !guard.deflected;
    guard = {.age = age, .window = mashed ? guard.window * tuning.mash_penalty : 1, .held = guard.held};
}

void keep_guard(const Combatant& who, bool held, const CombatContext& combat) {
    Fighter& fighter = who.fighter;
    fighter.guard.held = held;
    // A tap keeps the guard up for as long as it could deflect.
    const bool wanted = held || fighter.guard.age <= combat.tuning.just_guard_time * fighter.guard.window;
    if (fighter.condition == Condition::guarding) {
        if (!wanted) {
            set_condition(who, Condition::free, 0, combat);
        }
    } else if (wanted && !who.body.is_dashing() && may_escape(combat.list, situation_of(who, combat), Escape::guard)) {
        set_condition(who, Condition::guarding, 0, combat);
    }
}

void give_thrust(Mover& body, const Thrust& thrust, const CombatContext& combat) {
    Impulse impulse = thrust.impulse;
    impulse.velocity.x *= body.facing;
    if (thrust.keeps_run && impulse.blend == Blend::replace) {
        impulse.velocity.x += speed_after_coast(body);
    }
    if (thrust.height > 0) {
        impulse.velocity.y = launch_speed(thrust.height, gravity_for(combat.tuning, JumpHold::not_jumping));
    }
    give_velocity(body, impulse, combat.tuning, combat.span.start);
}

void advance_move(const Combatant& who, const CombatContext& combat) {
    if (!who.fighter.action) {
        return;
    }
    Action& action = *who.fighter.action;
    const CombatMove& move = combat.move_of(action);
    action.fresh = true;
    action.before = action.seconds;
    action.seconds += combat.span.seconds;
    action.outcome_age += combat.span.seconds;
    if (move.waits_for_landing && !who.body.on_ground() && action.before <= *move.waits_for_landing) {
        action.seconds = std::min(action.seconds, *move.waits_for_landing);
    }

    const auto reached = [&](double time) {
        return action.before <= time + rounding_seconds && time + rounding_seconds < action.seconds;
    };
    // A confirm is the swing's own, so each new one starts as a miss.
    if (std::ranges::any_of(move.hitboxes,
                            [&](const Hitbox& box) { return reached(box.when.start) && opens_swing(box, move); })) {
        action.outcome = Outcome::miss;
    }
    for (const Thrust& thrust : move.thrusts) {
        if (!thrust.on_hit && reached(thrust.at)) {
            give_thrust(who.body, thrust, combat);
        }
    }
    if (move.hitboxes.empty() ? action.before == 0 : std::ranges::any_of(move.hitboxes, [&](const Hitbox& box) {
            return reached(box.when.start);
        })) {
        cue(who, CueMoment::during, combat);
    }
    if (!move.hitboxes.empty() && reached(std::max(move.active().start - combat.tuning.cue_lead, 0.0))) {
        cue(who, CueMoment::before, combat);
    }
    if (!move.hitboxes.empty() && reached(move.active().end)) {
        cue(who, CueMoment::after, combat);
    }
}

void react_to_ground(const Combatant& who, const CombatContext& combat) {
    Fighter& fighter = who.fighter;
    if (who.body.is_swimming() || who.body.is_climbing()) {
        fighter.air_uses.clear();
        if (fighter.condition == Condition::launched) {
            set_condition(who, Condition::free, 0, combat);
        }
    }
    if (!who.body.on_ground()) {
        return;
    }
    fighter.air_uses.clear();
    if (fighter.condition == Condition::launched) {
        set_condition(who, Condition::down, combat.tuning.down_stun, combat);
    } else if (fighter.action) {
        const CombatMove& move = combat.move_of(*fighter.action);
        if (move.waits_for_landing && who.body.landing_speed() > 0 && fighter.action->seconds >= move.active().start) {
            fighter.action->seconds = std::max(fighter.action->seconds, *move.waits_for_landing);
        } else if (!move.waits_for_landing && move.needs.only_in(FightStance::air)) {
            set_condition(who, Condition::free, 0, combat);
        }
    }
}

void thaw(Fighter& fighter, const StepSpan& span) {
    count_down(fighter.frozen, span.seconds);
}

Bounds placed(const Bounds& box, Vec2 feet, int facing) {
    return (facing > 0 ? box : Bounds{{-box.max.x, box.min.y}, {-box.min.x, box.max.y}}).moved(feet);
}

} // namespace coyote
