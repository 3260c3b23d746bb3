#include "movement/footing.hpp"

namespace coyote {
namespace {

/// Outlines are rounded to a grid, which must not make a slope drawn at the limit too steep.
constexpr double slope_tolerance_degrees = 0.05;

/// The most faces that a rounded or bevelled step can be followed over.
constexpr int most_faces = 6;

/// The uphill corner on a slope; on a level face, the part of it that is nearest to the middle of the feet.
Vec2 contact_point(const Footing& footing, double half_width) {
    if (footing.normal.x != 0 || footing.from_x == footing.to_x) {
        return {footing.feet.x - sign(footing.normal.x) * half_width, footing.feet.y};
    }
    return {std::min(std::max(footing.feet.x, footing.from_x + half_width), footing.to_x - half_width), footing.feet.y};
}

} // namespace

bool walkable(Vec2 normal, const Tuning& tuning) {
    // Most are floors, walls or roofs, and a cosine is dear.
    return normal == upward ||
           (normal.y > 0 && normal.y >= maths::cos(to_radians(tuning.max_slope + slope_tolerance_degrees)));
}

Footing footing_on(const MoveContext& context, Vec2 feet, const Hit& hit) {
    const double half_width = context.mover.size.x / 2;
    const Edge& edge = hit.edge;
    if (hit.normal.x != 0) {
        const double uphill_corner = -sign(hit.normal.x) * half_width;
        return {feet, hit.normal, edge, edge.left.x - uphill_corner, edge.right.x - uphill_corner};
    }
    // A level face: all of a level edge, or the upper end of any other.
    const double left = edge.left.y >= edge.right.y ? edge.left.x : edge.right.x;
    const double right = edge.right.y >= edge.left.y ? edge.right.x : edge.left.x;
    return {feet, upward, edge, left - half_width, right + half_width};
}

std::optional<Footing> find_footing(const MoveContext& context, Vec2 from, double depth) {
    Vec2 feet = from;
    Vec2 move{0, -depth};
    std::optional<Hit> steep;
    for (int face = 0; face < most_faces; ++face) {
        const std::optional<Hit> hit = context.cast(feet, move);
        if (!hit) {
            break;
        }
        feet += move * hit->share;
        if (walkable(hit->normal, context.tuning)) {
            return footing_on(context, feet, *hit);
        }
        if (steep && hit->normal.x * steep->normal.x <= 0) {
            return Footing{feet, upward, steep->edge, feet.x, feet.x};
        }
        // Follow the steep face down, in case it is only the side of a step.
        steep = hit;
        const Vec2 downhill = rightward(hit->normal) * sign(hit->normal.x);
        const Vec2 room{depth - std::abs(feet.x - from.x), depth - (from.y - feet.y)};
        move = downhill * std::min(room.x / std::abs(downhill.x), room.y / std::abs(downhill.y));
    }
    return std::nullopt;
}

std::optional<Footing> find_step_up(const MoveContext& context, int direction, double height) {
    const Vec2 start = context.mover.position;
    const Vec2 raised = context.reach(start, {0, height + slack});
    double ahead = 3 * skin;
    for (int face = 0; face < most_faces && ahead <= height + slack; ++face) {
        const Vec2 forward{direction * ahead, 0};
        const Vec2 down{0, start.y - raised.y - slack};
        const std::optional<Hit> top =
            context.cast(raised, forward) ? std::nullopt : context.cast(raised + forward, down);
        if (!top) {
            break;
        }
        const Footing footing = footing_on(context, raised + forward + down * top->share, *top);
        if (walkable(top->normal, context.tuning)) {
            // The floor at the foot of a sloping side is no step; one that the raised body came down on is.
            return footing.feet.y > start.y + skin / 10 ? std::optional{footing} : std::nullopt;
        }
        ahead = std::max(ahead, direction * ((direction > 0 ? footing.to_x : footing.from_x) - start.x)) + skin;
    }
    return std::nullopt;
}

void stand_on(MoveContext& context, const Footing& footing) {
    context.move_to(footing.feet);
    const Part& part = context.collision.part(footing.edge.part);
    const Vec2 point = contact_point(footing, context.mover.size.x / 2);
    set_ground(context.mover, Ground{.point = point,
                                     .normal = footing.normal,
                                     .velocity = context.collision.velocity_at(footing.edge.part, point) +
                                                 rightward(footing.normal) * part.surface.speed,
                                     .grip = part.surface.grip,
                                     .one_way = part.one_way,
                                     .part = footing.edge.part});
}

void leave_ground(MoveContext& context, Flight flight) {
    Mover& mover = context.mover;
    const double share = context.tuning.platform_share;
    // The platform has moved the body through this step already; the speed kept from it must not do so again.
    context.carried = Vec2{context.carried.x, std::max(context.carried.y, 0.0)} * share;
    const double speed =
        mover.is_coasting() ? mover.velocity.x : mover.memory.recent_speeds.mean(context.tuning.takeoff_steps);
    take_off(mover, flight, context.now(), share);
    mover.velocity = {speed, std::min(mover.velocity.y, 0.0) + mover.memory.air.lift};
}

} // namespace coyote
