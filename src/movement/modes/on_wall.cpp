#include "movement/modes/on_wall.hpp"

#include "movement/footing.hpp"
#include "movement/move_context.hpp"

namespace coyote {
namespace {

/// Toes and ears that brush a corner have found no wall: this share of the body is left out at each end.
constexpr double ignored_ends = 0.15;

std::optional<double> distance_to_wall(const MoveContext& context, int side, double reach) {
    Bounds trunk = box_of(context.mover);
    trunk.min.y += context.mover.size.y * ignored_ends;
    trunk.max.y -= context.mover.size.y * ignored_ends;
    const auto leans_too_far = [&](Vec2 normal) {
        return normal.y != 0 && std::abs(normal.y) > maths::sin(to_radians(context.tuning.wall_lean));
    };
    const std::optional<Hit> hit = context.collision.cast(trunk, {side * reach, 0}, {.one_ways = false});
    if (!hit || leans_too_far(hit->normal) || walkable(hit->normal, context.tuning)) {
        return std::nullopt;
    }
    const double distance =
        hit->share * reach - context.mover.size.y * ignored_ends * std::abs(hit->normal.y / hit->normal.x);
    return distance <= context.tuning.wall_reach + slack ? std::optional{distance} : std::nullopt;
}

} // namespace

void detect_walls(MoveContext& context) {
    Mover& mover = context.mover;
    if (mover.is_wall_sliding()) {
        mover.mode = InAir{};
    }
    if (mover.on_ground() || !context.tuning.wall_enabled || mover.is_climbing() || mover.is_swimming() ||
        mover.is_roped()) {
        return;
    }
    // A leaning wall is further from the trunk than from the corner that touches it.
    const double lean = to_radians(context.tuning.wall_lean);
    const double steepest = lean / (1 - lean * lean / 2); // A little over its tangent, and far cheaper.
    const double lean_gap = mover.size.y * ignored_ends * steepest + slack;
    const double reach = context.tuning.wall_reach + lean_gap;
    double nearest = Bounds::far;
    for (const int side : {-1, 1}) {
        const bool pushing = context.intent.direction * side > 0 && !mover.is_coasting();
        const bool leaving = mover.velocity.x * side < 0 && !pushing;
        const std::optional<double> distance = leaving ? std::nullopt : distance_to_wall(context, side, reach);
        if (distance && *distance < nearest + (pushing ? slack : -slack)) {
            nearest = *distance;
            // A moving wall has already taken its step, and the body has yet to follow.
            const double touching = slack + std::abs(world_velocity(mover).x) * context.span.seconds;
            mover.memory.wall_side = side;
            context.pushes_on_a_wall = pushing && *distance <= touching;
            mover.memory.windows.touch_wall(context.now());
        }
    }
    if (context.pushes_on_a_wall && mover.velocity.y <= 0) {
        mover.mode = OnWall{};
        mover.memory.air.peak_y = mover.position.y; // A slide is not a fall to land hard from.
    }
}

bool move_in(MoveContext& context, OnWall& /*mode*/) {
    return fly(context);
}

Locomotion locomotion_in(const Mover& /*mover*/, const OnWall& /*mode*/) {
    return Locomotion::wall;
}

} // namespace coyote
