#include "game/spacing.hpp"

#include "game/enemy_ai.hpp"

namespace coyote {
namespace {

/// An enemy puts up with this much overlap, in metres, so that leaning on one who shoves does not move it.
constexpr double borne_overlap = 0.15;

bool takes_up_room(const Fighter& fighter, const Mover& body, const MoveList& list) {
    return fighter.condition != Condition::dead && !body.is_dashing() &&
           !(fighter.action && list.moves[fighter.action->move].passes_through);
}

/// How far to the right `body` must go to be within `borne` of clear. `side` decides for two in one place.
double way_out_of(const Mover& other, const Mover& body, int side, double borne = 0) {
    if (!box_of(body).overlaps(box_of(other))) {
        return 0;
    }
    const double apart = body.position.x - other.position.x;
    return (apart == 0 ? side : sign(apart)) *
           std::max((body.size.x + other.size.x) / 2 - std::abs(apart) - borne, 0.0);
}

} // namespace

double shove_on_player(const StepContext& context) {
    const GameState& state = context.state;
    const MoveList& list = context.world.moves();
    double shove = 0;
    for (const Enemy& enemy : state.enemies) {
        if (const double speed = list.kinds[enemy.fighter.kind].shoves;
            speed > 0 && !enemy.gone && takes_up_room(enemy.fighter, enemy.body, list) &&
            takes_up_room(state.fighter, state.player, list)) {
            const double way = way_out_of(enemy.body, state.player, enemy.body.facing);
            shove += std::clamp(way / context.setting.span.seconds, -speed, speed);
        }
    }
    return shove;
}

double shove_on_enemy(const StepContext& context, std::size_t index) {
    const GameState& state = context.state;
    const MoveList& list = context.world.moves();
    const Enemy& enemy = state.enemies[index];
    const double speed = list.kinds[enemy.fighter.kind].gives_way;
    if (speed == 0 || !enemy.body.on_ground() || !takes_up_room(enemy.fighter, enemy.body, list)) {
        return 0;
    }
    // It stays put under a player who is coming down on it.
    double way = state.player.on_ground() && takes_up_room(state.fighter, state.player, list)
                     ? way_out_of(state.player, enemy.body, state.player.facing, borne_overlap)
                     : 0;
    for (const Enemy& other : state.enemies) {
        if (std::abs(other.body.position.x - enemy.body.position.x) < enemy.body.size.x + other.body.size.x &&
            other.spawn != enemy.spawn && !other.gone && takes_up_room(other.fighter, other.body, list)) {
            way += way_out_of(other.body, enemy.body, other.spawn < enemy.spawn ? 1 : -1, borne_overlap);
        }
    }
    return way != 0 && safe_ahead(enemy.body, sign(way), context)
               ? std::clamp(way / context.setting.span.seconds, -speed, speed)
               : 0;
}

void stop_short_of(const Bounds& foe, const Combatant& who, const CombatContext& combat) {
    Mover& body = who.body;
    if (!who.fighter.action || combat.move_of(*who.fighter.action).passes_through) {
        return;
    }
    const double travel = body.velocity.x * combat.span.seconds;
    if (body.facing * travel > 0 && body.facing * (foe.centre().x - body.position.x) > 0 &&
        box_of(body).moved({travel, 0}).overlaps(foe)) {
        set_steady_velocity(body, {0, body.on_ground() ? 0 : body.velocity.y});
    }
}

} // namespace coyote
