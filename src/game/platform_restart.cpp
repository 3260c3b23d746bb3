#include "game/platform_restart.hpp"

#include "game/enemies.hpp"
#include "game/respawn.hpp"
#include "game/touching.hpp"

namespace coyote {
namespace {

/// A platform that is less far into a thing than this only touches it.
constexpr double touching_depth = 0.03;

/// Whether a thing that begins in `box` stands on a platform, may fall onto one, or is taken to one by a belt.
bool depends_on_a_platform(const World& world, const Bounds& box) {
    const CollisionMap& map = world.map();
    const Bounds inner = box.grown(-std::min({touching_depth, box.size().x / 4, box.size().y / 4}));
    const Vec2 down{0, std::min(world.level().bounds.min.y - inner.min.y, 0.0)};
    CollisionQuery collision{map, {}, inner.including(inner.moved(down))};
    const std::optional<Hit> hit = collision.cast(inner, down);
    const Part* ground = hit ? &map.part(hit->edge.part) : nullptr;
    if (ground != nullptr && ground->kind == PartKind::platform && map.platform_moves(ground->index)) {
        return true;
    }
    const double fall = -down.y * (hit ? hit->share : 1);
    Bounds way{inner.min - upward * fall, {inner.max.x, inner.min.y}};
    if (ground != nullptr && ground->surface.speed != 0) {
        const double end =
            ground->surface.speed > 0 ? hit->edge.right.x + box.size().x : hit->edge.left.x - box.size().x;
        way = Bounds{{end, world.level().bounds.min.y}, {end, way.min.y}}.grown(box.size().x / 2);
    } else if (fall < 3 * touching_depth) {
        return false;
    }
    bool crossed = false;
    const auto look = [&](PartId id) {
        const PlatformMotion& motion = map.platform_motion(map.part(id).index);
        crossed = crossed || (motion.moves() && motion.sweeps(map.part(id).outline, {}, way));
    };
    map.query(way, [](const Edge&) {}, look);
    return crossed;
}

bool inside_a_platform(const World& world, const Bounds& box, const CollisionFrame& frame) {
    bool inside = false;
    const auto look = [&](PartId id) {
        const Part& part = world.map().part(id);
        const Pose pose = world.map().platform_pose(part.index, frame.seconds_after, frame.level);
        inside = inside || (!part.one_way && polygon_overlaps(part.outline, box.grown(-touching_depth),
                                                              {pose.to_local({}), -pose.radians}));
    };
    world.map().query(box, [](const Edge&) {}, look);
    return inside;
}

} // namespace

bool platforms_must_restart(const World& world, const MoveSetting& setting, bool spawn_too) {
    const Level& level = world.level();
    if (level.platforms.empty()) {
        return false;
    }
    const auto needs_it = [&](const Bounds& box) {
        return depends_on_a_platform(world, box) || inside_a_platform(world, box, setting.frame);
    };
    const auto crate_needs_it = [&](const PropPiece& piece) {
        const Prop& prop = level.props[piece.prop];
        return prop.kind == PropKind::crate &&
               needs_it(bounds_of(corners_of(prop)).moved(piece.start.position - prop.pose.position));
    };
    const std::vector<PartMotion> pieces = starting_motions(world.map());
    const MoveSetting at_first{world.map(), setting.tuning, {}, {.pieces = pieces}};
    const auto enemy_needs_it = [&](const EnemySpawn& enemy) {
        return needs_it(
            box_of(body_of_enemy(world, static_cast<std::size_t>(&enemy - level.enemies.data()), at_first)));
    };
    const Bounds spawn = box_of(player_at_spawn(world, setting.tuning));
    return std::ranges::any_of(world.map().pieces(), crate_needs_it) ||
           std::ranges::any_of(level.enemies, enemy_needs_it) ||
           (spawn_too &&
            (needs_it(spawn) || (touches_hazard(world, spawn, setting.frame) && !touches_hazard(world, spawn))));
}

} // namespace coyote
