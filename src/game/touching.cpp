#include "game/touching.hpp"

namespace coyote {
namespace {

/// A moving entity is taken to go straight, without turning, for at most this far.
constexpr double longest_straight = 0.25;
constexpr int most_straights = 64;

/// `place` gives where a corner of the entity is.
std::optional<double> first_touch(const Bounds& box, Vec2 move, const Entity& entity, const auto& place) {
    const Outline& points = entity.outline;
    std::optional<double> first;
    Vec2 from = points.empty() ? Vec2{} : place(entity.closed ? points.back() : points.front());
    const Bounds swept = box.including(box.moved(move));
    for (std::size_t i = entity.closed ? 0 : 1; i < points.size(); ++i) {
        const Vec2 to = place(points[i]);
        if (swept.overlaps(Bounds{from, from}.including(to))) { // Most are far off, which is quicker to see.
            const std::optional<double> share = coyote::first_touch(box, move, from, to);
            first = share && (!first || share < first) ? share : first;
        }
        from = to;
    }
    return first;
}

std::optional<double> first_touch(const Bounds& box, Vec2 move, const Entity& entity) {
    if (entity.closed && polygon_contains(entity.outline, box.centre())) {
        return 0;
    }
    return first_touch(box, move, entity, std::identity{});
}

std::optional<double> first_touch_carried(const Bounds& box, Vec2 move, const Entity& entity,
                                          const PartMotion& travel) {
    if (entity.closed && polygon_contains(entity.outline, travel.reversed().carry(box.centre()))) {
        return 0;
    }
    return first_touch(box, move, entity, travel.carrier());
}

/// The furthest that any point of a carried entity can go in a step, which has this beginning and end.
double most_travel(const World& world, const CollisionFrame& frame, const Entity& entity, const PartMotion& begin,
                   const PartMotion& end) {
    const Bounds box = bounds_of(entity.outline);
    const double radius = length(box.centre() - begin.before.position) + length(box.size()) / 2;
    const double turned = std::abs(end.after.radians - begin.after.radians) * radius;
    if (entity.carrier->kind == CarrierKind::prop) {
        return turned + length(end.after.position - begin.after.position);
    }
    // By its speed, since it may turn back within the step.
    return turned + 2 * world.level().platforms[entity.carrier->index].route.speed *
                        (frame.seconds_after - frame.seconds_before);
}

/// An index cannot tell where an entity on a prop is, so every step asks about each. Most are far off.
bool rides_far_from(const World& world, const CollisionFrame& frame, const Entity& entity, const Bounds& box) {
    if (!entity.carrier || entity.carrier->kind != CarrierKind::prop || frame.pieces.empty()) {
        return false;
    }
    const std::size_t piece = world.map().piece_of_prop(entity.carrier->index);
    const Bounds around = bounds_of(entity.outline).including(world.map().pieces()[piece].start.position);
    const PartMotion& motion = frame.pieces[piece];
    return !box.grown(around.size().x + around.size().y + 1)
                .overlaps(Bounds{}.including(motion.before.position).including(motion.after.position));
}

} // namespace

std::optional<double> first_touch(const World& world, const CollisionFrame& frame, std::span<const Vec2> path,
                                  Vec2 size, const Entity& entity) {
    for (std::size_t i = 0; i + 1 < std::max<std::size_t>(path.size(), 2) && !entity.carrier; ++i) {
        const Vec2 move = path[std::min(i + 1, path.size() - 1)] - path[i];
        if (const std::optional<double> share = first_touch(box_at(path[i], size), move, entity)) {
            return static_cast<double>(i) + *share;
        }
    }
    if (!entity.carrier || rides_far_from(world, frame, entity, swept_by(path, size))) {
        return std::nullopt;
    }
    PartMotion from = world.travel_of(entity, frame, 0);
    const PartMotion end = world.travel_of(entity, frame, 1);
    const double travel = most_travel(world, frame, entity, from, end);
    // An index knows only all the ground that it ever covers.
    if (const Bounds drawn = bounds_of(entity.outline);
        distance_between(swept_by(path, size), from.carry(drawn.centre())) > length(drawn.size()) / 2 + travel + skin) {
        return std::nullopt;
    }
    const double straights = std::clamp<double>(std::ceil(travel / longest_straight), 1, most_straights);
    const Vec2 stride = (path.back() - path.front()) / straights;
    for (int done = 0; done < straights; ++done) {
        const PartMotion to = done + 1 < straights ? world.travel_of(entity, frame, (done + 1) / straights) : end;
        const Bounds box = box_at(path.front() + stride * done, size);
        if (const auto share =
                first_touch_carried(box, stride - (to.after.position - from.after.position), entity, from)) {
            return (done + *share) / straights * static_cast<double>(std::max<std::size_t>(path.size() - 1, 1));
        }
        from = to;
    }
    return std::nullopt;
}

bool overlaps(const World& world, const CollisionFrame& frame, const Entity& entity, const Bounds& box,
              const Pose& pose) {
    const PartMotion back = world.travel_of(entity, frame).reversed();
    const Pose as_drawn{back.carry(pose.position), pose.radians + back.after.radians - back.before.radians};
    const Vec2 x_axis = rotated({1, 0}, as_drawn.radians); // Worked out once for all the corners.
    const auto to_local = [&](Vec2 corner) {
        return (corner - as_drawn.position) * x_axis.x - turned_left(corner - as_drawn.position) * x_axis.y;
    };
    const Vec2 middle = as_drawn.position + box.centre() * x_axis.x + turned_left(box.centre()) * x_axis.y;
    return (entity.closed && polygon_contains(entity.outline, middle)) || first_touch(box, {}, entity, to_local);
}

bool may_straddle(const Bounds& box, const Entity& entity) {
    return entity.carrier || first_touch(box, {}, entity, std::identity{});
}

Bounds swept_by(std::span<const Vec2> path, Vec2 size) {
    const Bounds way = bounds_of(path);
    return box_at(way.min, size).including(box_at(way.max, size));
}

bool meets_hazard(const World& world, const CollisionFrame& frame, std::span<const Vec2> path, Vec2 size) {
    bool meets = false;
    world.hazards().query(swept_by(path, size), [&](EntityId id) {
        meets = meets || (first_touch(world, frame, path, size, world.level().entities[id]) &&
                          world.map().is_there(id, frame.level));
    });
    return meets;
}

bool touches_hazard(const World& world, const Bounds& box, const CollisionFrame& frame) {
    bool touches = false;
    world.hazards().query(box, [&](EntityId id) {
        touches = touches ||
                  (overlaps(world, frame, world.level().entities[id], box) && world.map().is_there(id, frame.level));
    });
    return touches;
}

bool ever_touches(const World& world, const Bounds& box, const Entity& entity) {
    if (!entity.carrier) {
        return first_touch(box, {}, entity).has_value();
    }
    if (entity.carrier->kind == CarrierKind::prop) {
        const Prop& prop = world.level().props[entity.carrier->index];
        const double leeway = prop.kind == PropKind::counterweight ? prop.properties->travel : length(prop.size);
        return bounds_of(entity.outline).grown(leeway).overlaps(box);
    }
    const Vec2 centre = world.level().platforms[entity.carrier->index].centre;
    return world.map().platform_motion(entity.carrier->index).sweeps(entity.outline, centre, box);
}

} // namespace coyote
