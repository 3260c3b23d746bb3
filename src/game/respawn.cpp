#include "game/respawn.hpp"

#include "game/enemies.hpp"
#include "game/powers.hpp"
#include "game/zones.hpp"
#include "movement/placing.hpp"

#include <utility>

namespace coyote {
namespace {

/// How far below a checkpoint that floats its ground may be.
constexpr double longest_drop = 4;

bool safe(const World& world, const std::optional<Mover>& body) {
    if (!body || !body->ground) {
        return false;
    }
    const PartKind ground = world.map().part(body->ground->part).kind;
    return (ground == PartKind::fixed || ground == PartKind::crumble) && !touches_hazard(world, box_of(*body));
}

/// A spawn on a platform travels with it.
Vec2 spawn_now(const Turn& turn) {
    const Mover first = player_at_spawn(turn.world, turn.setting.tuning);
    const Part* ground = first.ground ? &turn.world.map().part(first.ground->part) : nullptr;
    if (ground == nullptr || ground->kind != PartKind::platform) {
        return first.position;
    }
    const PartMotion since_the_start{turn.world.platform_pose(ground->index, 0),
                                     turn.world.platform_pose(ground->index, turn.setting.moment.seconds_after)};
    return since_the_start.carry(first.position);
}

} // namespace

Mover player_at_spawn(const World& world, const Tuning& tuning) {
    const std::vector<PartMotion> pieces = starting_motions(world.map());
    return place_body(*world.level().spawn, world.level(), {world.map(), tuning, {}, {.pieces = pieces}});
}

void reset_fighters(GameState& state, const World& world, const MoveSetting& setting) {
    state.fighter = fresh_fighter(world.moves(), player_kind);
    state.commands = {};
    state.enemies = place_enemies(world, setting);
    state.projectiles.clear();
}

void choose_respawn_point(Turn& turn, const Zone& checkpoint) {
    const Bounds zone = bounds_of(checkpoint.outline);
    // A tall checkpoint may run through several floors: the player's own comes first.
    const double own_y = std::max(turn.state.player.position.y, zone.min.y);
    for (const double y : {own_y, zone.min.y, zone.centre().y}) {
        const std::optional<Mover> body =
            place_below({zone.centre().x, y}, y - zone.min.y + longest_drop, turn.world.level(), turn.setting);
        if (safe(turn.world, body)) {
            turn.state.respawn_point = body->position;
            turn.state.respawn_point_due = false;
            return;
        }
    }
    turn.state.respawn_point_due = true;
}

void settle_respawn_point(Turn& turn) {
    GameState& state = turn.state;
    if (state.respawn_point_due && turn.in_play() && safe(turn.world, state.player)) {
        state.respawn_point = state.player.position;
        state.respawn_point_due = false;
    }
}

void respawn_when_due(Turn& turn, Props& props) {
    GameState& state = turn.state;
    MoveSetting& setting = turn.setting;
    if (setting.span.end - *state.died_at < to_micros(setting.tuning.respawn_delay)) {
        return;
    }
    state.died_at.reset();
    state.crumbling.clear();
    if (std::exchange(state.respawn_point_due, false)) {
        state.checkpoint.reset(); // It never gave a place, so it must count when it is touched again.
    }
    drop_timed_powers(state);
    props.rebuild(setting.moment.seconds_after);
    setting.moment.pieces = props.motions();
    setting.moment.crumbling = {};
    state.player =
        place_body(state.respawn_point ? *state.respawn_point : spawn_now(turn), turn.world.level(), setting);
    reset_fighters(state, turn.world, setting);
    turn.events.emplace_back(Respawned{state.player.position});
}

} // namespace coyote
