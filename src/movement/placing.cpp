#include "movement/placing.hpp"

#include "level/kinds.hpp"
#include "movement/footing.hpp"

namespace coyote {
namespace {

/// A point this close to the ground was meant to be on it.
constexpr double snap = 0.05;

bool inside_solid(Vec2 point, const Level& level, const MoveSetting& setting) {
    const auto holds_point = [&](const Outline& outline) { return polygon_contains(outline, point); };
    for (const Terrain& terrain : level.terrain) {
        if (holds_point(terrain.outline) && std::ranges::none_of(terrain.holes, holds_point)) {
            return true;
        }
    }
    for (EntityId id = 0; id < level.entities.size() && setting.map.has_blocks(); ++id) {
        if (const Entity& entity = level.entities[id];
            entity.closed && is_block(entity) && holds_point(entity.outline) &&
            (setting.frame.all_blocks_solid || setting.map.is_there(id, setting.frame.level))) {
            return true;
        }
    }
    for (std::size_t i = 0; i < level.platforms.size(); ++i) {
        const Vec2 local =
            setting.map.platform_pose(i, setting.frame.seconds_after, setting.frame.level).to_local(point);
        if (level.platforms[i].solid && !level.platforms[i].one_way &&
            polygon_contains(level.platforms[i].outline, local)) {
            return true;
        }
    }
    return false;
}

Mover resting_at(Vec2 feet, const MoveSetting& setting) {
    return {.position = feet,
            .size = {setting.tuning.body_width, setting.tuning.body_height},
            .memory = {.air = {.since = setting.span.start, .start_y = feet.y, .peak_y = feet.y}}};
}

std::optional<Mover> place_at(Vec2 feet, const Level& level, const MoveSetting& setting, double depth = snap) {
    Mover mover = resting_at(feet, setting);
    const Intent intent;
    MoveReport report;
    CollisionQuery collision{setting.map, setting.frame, box_of(mover).grown(mover.size.x)};
    MoveContext context{mover, intent, setting.tuning, setting.span, collision, report, setting.environment};
    const auto free = [&](Vec2 place) {
        return context.fits(place, mover.size) && !inside_solid(box_at(place, mover.size).centre(), level, setting);
    };

    // With the middle of its feet on a slope, the box has a corner in it.
    const double corner_depth = mover.size.x / 2 * maths::tan(to_radians(setting.tuning.max_slope));
    for (const double lift : {0.0, slack, snap, corner_depth + snap}) {
        if (const Vec2 raised = feet + upward * lift; free(raised)) {
            if (const std::optional<Footing> footing = find_footing(context, raised, lift + depth)) {
                stand_on(context, *footing);
                return mover;
            }
        }
    }
    return free(feet) ? std::optional{mover} : std::nullopt;
}

} // namespace

std::optional<Mover> place_near(Vec2 feet, const Level& level, const MoveSetting& setting) {
    const double width = setting.tuning.body_width;
    for (const double shift : {0.0, slack, width / 8, width / 4, width / 2 + slack}) {
        for (const double side : {1.0, -1.0}) {
            if (std::optional<Mover> mover = place_at(feet + Vec2{side * shift, 0}, level, setting)) {
                return mover;
            }
        }
    }
    return std::nullopt;
}

std::optional<Mover> place_below(Vec2 feet, double depth, const Level& level, const MoveSetting& setting) {
    const std::optional<Mover> mover = place_at(feet, level, setting, depth);
    return mover && mover->on_ground() ? mover : std::nullopt;
}

Mover place_body(Vec2 feet, const Level& level, const MoveSetting& setting) {
    if (std::optional<Mover> mover = place_near(feet, level, setting)) {
        return *mover;
    }
    constexpr double widening = 1.1;
    double rise = snap;
    while (feet.y + rise < level.bounds.max.y) {
        if (std::optional<Mover> mover = place_at(feet + upward * rise, level, setting)) {
            return *mover;
        }
        rise = std::max(rise + snap, rise * widening);
    }
    return resting_at({feet.x, std::max(feet.y, level.bounds.max.y + slack)}, setting);
}

} // namespace coyote
