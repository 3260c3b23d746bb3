#include "game/enemy_ai.hpp"

#include "game/entities.hpp"
#include "level/kinds.hpp"

#include <utility>

namespace coyote {
namespace {

class EnemyAi {
public:
    EnemyAi(StepContext& context, std::size_t index, const CombatContext& combat)
        : context_(context), combat_(combat), enemy_(context.state.enemies[index]), self_(context.enemy(index)),
          spawn_(context.world.level().enemies[enemy_.spawn]), kind_(combat.kind_of(enemy_.fighter)),
          to_player_(context.state.player.position - enemy_.body.position) {}

    void act_as_dummy() {
        const DummyMode mode = combat_.tuning.dummy_mode;
        face_player();
        keep_guard(self_, mode == DummyMode::guard, combat_);
        // It answers each string of hits at its first free moment, which shows up any gap in a combo.
        if (mode == DummyMode::hit_back && ready() && std::exchange(enemy_.fighter.combo_hits, 0) > 0) {
            attack();
        }
    }

    void act_as_trainer() {
        face_player();
        const double now = context_.setting.frame.seconds_before;
        const double period = trainer_period(spawn_, combat_.tuning);
        enemy_.next_swing = std::min(enemy_.next_swing, now + period);
        if (to_micros(enemy_.next_swing) >= combat_.span.end) {
            return;
        }
        enemy_.next_swing += period * (std::floor(std::max(now - enemy_.next_swing, 0.0) / period) + 1);
        // The beat goes on through its own recovery and a stagger, so that every parry can be followed by another.
        if (enemy_.fighter.condition == Condition::acting || enemy_.fighter.condition == Condition::staggered) {
            set_condition(self_, Condition::free, 0, combat_);
            face_player();
        }
        attack();
    }

    Plan act_as_fighter() {
        const double distance = length(to_player_);
        enemy_.alert = context_.state.in_play() && (enemy_.alert ? distance < kind_.sight * kind_.pursuit
                                                                 : distance < kind_.sight && player_in_view());
        if (make_entrance() || enter_next_phase()) {
            return {};
        }
        if (enemy_.fighter.action && enemy_.alert) {
            attack(); // Any follow-up that the running move cancels into.
        }
        keep_guard(self_, kind_.guards && enemy_.alert, combat_);
        const bool reeling = enemy_.fighter.condition == Condition::reeling;
        if (ready() || reeling) {
            enemy_.rest -= combat_.span.seconds * pace_of(kind_, enemy_.phase);
        }
        if (reeling && enemy_.rest <= 0) {
            set_condition(self_, Condition::guarding, 0, combat_); // It has had enough, and strikes back.
        }
        if (!ready()) {
            return {};
        }
        if (!enemy_.alert) {
            enemy_.rest = kind_.rest.start;
            return patrol();
        }
        face_player();
        if (enemy_.rest <= 0 && player_on_his_feet() && player_in_view() && attack()) {
            enemy_.rest = enemy_.random.between(kind_.rest.start, kind_.rest.end);
            enemy_.fighter.stamina = kind_.stamina; // So a guard is broken between two attacks, not worn down.
            return {};
        }
        return close_in();
    }

private:
    bool ready() const { return is_at_ease(enemy_.fighter.condition); }

    void face_player() {
        if (ready() && to_player_.x != 0) {
            enemy_.body.facing = sign(to_player_.x);
        }
    }

    /// No wind-up begins before then, so that a blow never lands on a player who has had no time to answer it.
    bool player_on_his_feet() const {
        const Condition condition = context_.state.fighter.condition;
        return condition != Condition::launched && condition != Condition::down;
    }

    bool player_in_view() const {
        return !context_.walled_off(box_of(enemy_.body).centre(), box_of(context_.state.player).centre());
    }

    bool make_entrance() {
        if (enemy_.entered || !enemy_.alert || !ready()) {
            return false;
        }
        enemy_.entered = true;
        if (kind_.entrance) {
            face_player();
            start_move(self_, *kind_.entrance, combat_);
        }
        return kind_.entrance.has_value();
    }

    bool enter_next_phase() {
        const auto next = static_cast<std::size_t>(enemy_.phase);
        if (next >= kind_.phases.size() || !ready() ||
            enemy_.fighter.health >= kind_.phases[next].below * kind_.health) {
            return false;
        }
        ++enemy_.phase;
        if (const std::optional<MoveId> opening = kind_.phases[next].opening) {
            start_move(self_, *opening, combat_);
        }
        return true;
    }

    /// Starts one of the tactics that fit, by weighted chance.
    bool attack() {
        Situation situation = situation_of(self_, combat_);
        situation.condition = ready() ? Condition::free : situation.condition;
        const double distance = length(to_player_);
        std::optional<MoveId> chosen;
        double total_weight = 0;
        for (const Tactic& tactic : kind_.tactics) {
            if (distance >= tactic.nearest && distance <= tactic.furthest && enemy_.phase >= tactic.from_phase &&
                enemy_.phase <= tactic.to_phase && !refusal_of(combat_.list, tactic.move, situation)) {
                total_weight += tactic.weight;
                chosen = enemy_.random.chance(tactic.weight / total_weight) ? tactic.move : chosen;
            }
        }
        if (chosen) {
            start_move(self_, *chosen, combat_);
        }
        return chosen.has_value();
    }

    Plan patrol() {
        Mover& body = enemy_.body;
        if (kind_.speed == 0 || !body.on_ground() || !kind_.phases.empty()) {
            return {};
        }
        const bool on_fixed_ground = context_.world.stands_on(body, PartKind::fixed);
        const bool strayed = on_fixed_ground && body.facing * (body.position.x - spawn_.feet.x) > kind_.beat;
        if ((strayed || body.pushed_part() || !safe_ahead(body, body.facing, context_)) &&
            safe_ahead(body, -body.facing, context_)) {
            body.facing = -body.facing;
        }
        return {body.facing * kind_.stroll};
    }

    Plan close_in() const {
        const double beyond = std::abs(to_player_.x) - kind_.keep_distance;
        if (kind_.speed == 0 || std::abs(beyond) < kind_.slack) {
            return {};
        }
        const bool careful = beyond < 0 || enemy_.fighter.condition == Condition::guarding;
        return {enemy_.body.facing * sign(beyond) * (careful ? kind_.stroll : 1)};
    }

    StepContext& context_;
    const CombatContext& combat_;
    Enemy& enemy_;
    Combatant self_;
    const EnemySpawn& spawn_;
    const FighterKind& kind_;
    Vec2 to_player_;
};

} // namespace

Plan think(StepContext& context, std::size_t index, const CombatContext& combat) {
    EnemyAi ai{context, index, combat};
    switch (combat.kind_of(context.state.enemies[index].fighter).brain) {
    case Brain::dummy:
        ai.act_as_dummy();
        break;
    case Brain::trainer:
        ai.act_as_trainer();
        break;
    case Brain::fighter:
        return ai.act_as_fighter();
    case Brain::none:
        break;
    }
    return {};
}

void provoke(Enemy& enemy, const Hitbox& blow) {
    enemy.alert = true;
    if (!is_overcome(enemy.fighter.condition)) {
        enemy.rest -= blow.stun;
    }
}

bool safe_ahead(const Mover& body, int direction, const StepContext& context) {
    const Tuning& tuning = context.setting.tuning;
    constexpr double least_look = 0.1;
    constexpr double slope_share_from_the_flat = 0.3; // So that a low ledge does not pass for a slope.
    const double look = least_look + std::abs(body.velocity.x) * context.setting.span.seconds;
    const double height = body.on_ground() ? 0 : std::max(body.position.y - body.takeoff_y(), 0.0);
    const Bounds ahead = box_of(body).moved({direction * look, 0});
    // A sliver at the leading edge, so that the whole body stays on the ground.
    const double edge = direction > 0 ? ahead.max.x : ahead.min.x;
    const double slope = maths::tan(to_radians(tuning.max_slope));
    const double above = tuning.step_height + look * slope;
    const Bounds toe = Bounds{{edge, ahead.min.y + above}, {edge, ahead.min.y + above}}.grown(shortest_edge);
    const Vec2 down{0, -(height + above + tuning.step_height +
                         (body.size.x + look) * slope *
                             (body.on_ground() && body.ground()->normal == upward ? slope_share_from_the_flat : 1))};
    const Bounds looked_at = toe.including(toe.moved(down)).including(box_of(body)).including(ahead);
    CollisionQuery collision{context.setting.map, context.setting.frame, looked_at.grown(CollisionQuery::cast_margin)};
    const bool wall = collision.cast(box_of(body), {direction * look, 0}).has_value();
    return (wall || collision.cast(toe, down)) &&
           !touches_hazard(context.world, ahead.including(ahead.moved({0, -height})), context.setting.frame);
}

double pace_of(const FighterKind& kind, int phase) {
    return phase > 0 ? kind.phases[phase - 1].pace : 1;
}

double trainer_period(const EnemySpawn& spawn, const Tuning& tuning) {
    return tuning.trainer_period > 0 ? std::max(tuning.trainer_period, property::period.min) : spawn.period;
}

} // namespace coyote
