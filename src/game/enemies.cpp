#include "game/enemies.hpp"

#include "combat/blows.hpp"
#include "game/enemy_ai.hpp"
#include "game/entities.hpp"
#include "game/spacing.hpp"
#include "movement/placing.hpp"

#include <utility>

namespace coyote {
namespace {

/// An enemy further than this from the player, at rest on fixed ground, is out of sight and takes no steps.
constexpr double waking_distance = 32;

/// Braking follows from the top speed. A slower enemy walks at a share of this one, so that it still stops after a
/// blow.
constexpr double least_top_speed = 1;

/// The player's gravity and slopes, with the enemy's own size and pace, and none of the player's moves.
Tuning tuning_for(const FighterKind& kind, int phase, Tuning tuning) {
    tuning.body_width = kind.size.x;
    tuning.body_height = kind.size.y;
    tuning.run_speed = std::max(kind.speed * pace_of(kind, phase), least_top_speed);
    tuning.swim_speed = std::min(tuning.swim_speed, tuning.run_speed);
    tuning.wall_enabled = tuning.crouch_enabled = false;
    tuning.corner_correction = tuning.ledge_nudge = 0;
    return tuning;
}

Enemy place_enemy(const World& world, std::size_t index, const MoveSetting& setting) {
    const EnemySpawn& spawn = world.level().enemies[index];
    const KindId kind = world.enemy_kind(index);
    const Tuning tuning = tuning_for(world.moves().kinds[kind], 0, setting.tuning);
    Enemy enemy{.spawn = static_cast<std::uint32_t>(index),
                .body = body_of_enemy(world, index, setting),
                .fighter = fresh_fighter(world.moves(), kind),
                .random = Random{index},
                .rest = world.moves().kinds[kind].rest.start,
                .next_swing = setting.frame.seconds_after + trainer_period(spawn, tuning)};
    const LevelState* level = setting.frame.level;
    enemy.gone =
        !world.map().wiring().of_enemy(index).holds(level == nullptr ? std::span<const SignalId>{} : level->signals);
    enemy.body.facing = world.level().spawn.value_or(Vec2{}).x < spawn.feet.x ? -1 : 1;
    return enemy;
}

/// No walk, lunge or leap goes over a ledge. A knock-back or an entrance may.
void keep_off_ledges(const Combatant& self, Intent& intent, const StepContext& context) {
    Mover& body = self.body;
    if (is_shaken(self.fighter.condition) || (!body.on_ground() && !self.fighter.action)) {
        return;
    }
    if (intent.direction != 0 && !safe_ahead(body, sign(intent.direction), context)) {
        intent.direction = 0;
    }
    const bool known_safe = intent.direction * body.velocity.x > 0;
    if (body.velocity.x != 0 && !known_safe && !safe_ahead(body, sign(body.velocity.x), context)) {
        give_velocity(body, {.velocity = {0, body.on_ground() ? 0 : body.velocity.y}}, context.setting.tuning,
                      context.setting.span.start);
    }
}

/// One that outlives a hazard is safe from them until it has had time to get clear.
bool succumbs_to_hazard(StepContext& context, std::size_t index, const CombatContext& combat) {
    Enemy& enemy = context.state.enemies[index];
    if (combat.kind_of(enemy.fighter).hazard_damage == 0) {
        return true;
    }
    if (const double now = context.setting.frame.seconds_after;
        now >= enemy.safe_until && can_be_struck(enemy.fighter, combat)) {
        enemy.safe_until = now + 2 * combat.tuning.stagger_time;
        suffer_hazard(context.enemy(index), combat);
    }
    return false;
}

/// Returns whether the level itself has killed it.
bool take_step(StepContext& context, std::size_t index, const CombatContext& combat) {
    Enemy& enemy = context.state.enemies[index];
    const Combatant self = context.enemy(index);
    Intent intent{.frozen = enemy.fighter.in_hit_stop()};
    std::optional<int> facing;
    if (!intent.frozen) {
        recover(self, combat);
        const Plan plan = think(context, index, combat);
        intent.direction = !is_shaken(enemy.fighter.condition) && !enemy.fighter.action ? plan.walk : 0;
        facing = enemy.body.facing;
        advance_move(self, combat);
        stop_short_of(box_of(context.state.player), self, combat);
        if (!enemy.fighter.action || enemy.fighter.action->move != combat.kind_of(enemy.fighter).entrance) {
            keep_off_ledges(self, intent, context);
        }
    }
    const FighterKind& kind = combat.kind_of(enemy.fighter);
    const Tuning tuning = tuning_for(kind, enemy.phase, combat.tuning);
    intent.direction *= kind.speed * pace_of(kind, enemy.phase) / tuning.run_speed;
    Environment environment = environment_of(context, enemy.body);
    environment.shove = shove_on_enemy(context, index);
    const MoveReport report = move_body(
        enemy.body, intent, {context.setting.map, tuning, context.setting.span, context.setting.frame, environment});
    enemy.body.facing = facing.value_or(enemy.body.facing); // It may back away and still face the player.
    intent.frozen ? thaw(enemy.fighter, combat.span) : react_to_ground(self, combat);
    return report.crushed || context.below_the_level(enemy.body) ||
           (meets_hazard(context.world, context.setting.frame, std::span{&enemy.body.position, 1}, enemy.body.size) &&
            succumbs_to_hazard(context, index, combat));
}

} // namespace

Mover body_of_enemy(const World& world, std::size_t index, const MoveSetting& setting) {
    const Tuning tuning = tuning_for(world.moves().kinds[world.enemy_kind(index)], 0, setting.tuning);
    return place_body(world.level().enemies[index].feet, world.level(),
                      {setting.map, tuning, setting.span, setting.frame});
}

void place_enemies(std::vector<Enemy>& enemies, const World& world, const MoveSetting& setting) {
    if (enemies.size() != world.level().enemies.size()) {
        for (Enemy& kept : std::exchange(enemies, std::vector<Enemy>(world.level().enemies.size()))) {
            enemies[kept.spawn] = std::move(kept);
        }
    }
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        Enemy& enemy = enemies[index];
        const bool beaten = enemy.stays_beaten;
        enemy = place_enemy(world, index, setting);
        if (beaten) {
            enemy.stays_beaten = enemy.gone = true;
            enemy.fighter.condition = Condition::dead;
            enemy.fighter.health = 0;
        }
    }
}

void place_enemy_again(StepContext& context, std::size_t index) {
    const Enemy fresh = place_enemy(context.world, context.state.enemies[index].spawn, context.setting);
    context.state.enemies[index] = fresh; // Copied, so that its lists keep their room.
}

void keep_enemies(GameState& state, const std::function<bool(const Enemy&)>& wanted) {
    constexpr ActorId left_out = std::numeric_limits<ActorId>::max();
    std::vector<ActorId> ids{player_actor};
    std::vector<Enemy> kept;
    for (Enemy& enemy : state.enemies) {
        ids.push_back(wanted(enemy) ? static_cast<ActorId>(kept.size() + 1) : left_out);
        if (ids.back() != left_out) {
            kept.push_back(std::move(enemy));
        }
    }
    state.enemies = std::move(kept);
    // Entities are numbered after the fighters.
    const auto renumber = [&](ActorId& id) {
        id = id < ids.size() ? ids[id] : static_cast<ActorId>(id - ids.size() + state.enemies.size() + 1);
    };
    const auto renumber_marks = [&](Fighter& fighter) {
        std::ranges::for_each(fighter.swung_at, renumber, &SwingMark::target);
        std::erase_if(fighter.swung_at, [](const SwingMark& mark) { return mark.target == left_out; });
    };
    renumber_marks(state.fighter);
    std::ranges::for_each(state.enemies, renumber_marks, &Enemy::fighter);
    for (Projectile& shot : state.projectiles) {
        renumber(shot.owner);
        if (shot.swayed_by) {
            renumber(*shot.swayed_by);
        }
    }
    std::erase_if(state.projectiles, [](const Projectile& shot) { return shot.owner == left_out; });
}

void keep_enemies_within(GameState& state, const World& world, double metres) {
    keep_enemies(state, [&](const Enemy& enemy) {
        return enemy.fighter.condition == Condition::dead
                   ? world.defeat_matters(enemy.spawn) || !enemy.gone
                   : length(enemy.body.position - state.player.position) < metres + waking_distance;
    });
}

bool is_at_rest(const Enemy& enemy, const World& world) {
    return enemy.fighter.condition == Condition::free && world.stands_on(enemy.body, PartKind::fixed) &&
           enemy.body.ground_velocity() == Vec2{};
}

bool takes_no_steps(const Enemy& enemy, const World& world, Vec2 player, double leeway) {
    return enemy.gone || (length(enemy.body.position - player) > waking_distance + leeway && is_at_rest(enemy, world));
}

void move_enemies(StepContext& context, const CombatContext& combat) {
    for (std::size_t index = 0; index < context.state.enemies.size(); ++index) {
        Enemy& enemy = context.state.enemies[index];
        if (takes_no_steps(enemy, context.world, context.state.player.position)) {
            continue;
        }
        const bool doomed = take_step(context, index, combat);
        if (enemy.entered && !context.world.map().wiring().of_enemy(enemy.spawn).phase_sends.empty()) {
            context.state.signals_stale = true; // Its phase may have changed, or its fight ended.
        }
        if (doomed && combat.kind_of(enemy.fighter).immortal) {
            place_enemy_again(context, index);
        } else if (doomed && enemy.fighter.condition != Condition::dead) {
            enemy.fighter.health = 0;
            set_condition(context.enemy(index), Condition::dead, 0, combat);
        }
        enemy.gone = enemy.fighter.condition == Condition::dead &&
                     enemy.fighter.condition_age >= corpse_time_of(combat.kind_of(enemy.fighter), combat.tuning);
    }
}

double corpse_time_of(const FighterKind& kind, const Tuning& tuning) {
    return kind.corpse_time.value_or(tuning.corpse_time);
}

} // namespace coyote
