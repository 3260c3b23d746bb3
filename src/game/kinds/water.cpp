#include "game/entities.hpp"

namespace coyote {
namespace {

constexpr std::uint16_t wet = 1;

/// The height of the first edge above a point.
double edge_above(const Outline& outline, Vec2 point) {
    double lowest = Bounds::far;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        if ((from.x > point.x) != (to.x > point.x)) {
            const double y = std::lerp(from.y, to.y, (point.x - from.x) / (to.x - from.x));
            lowest = y >= point.y ? std::min(lowest, y) : lowest;
        }
    }
    return lowest;
}

std::optional<EntityId> water_at(const StepContext& context, Vec2 point) {
    std::optional<EntityId> found;
    context.world.surroundings().query({point, point}, [&](EntityId id) {
        const Entity& entity = context.entity(id);
        if (entity.kind == ObjectKind::water && context.is_there(id) &&
            context.world.contains(entity, context.setting.frame, point)) {
            found = id;
        }
    });
    return found;
}

/// One water may lie on another, as painted tiles do. Further up than a body is tall, the surface does not matter.
void find_surface(const StepContext& context, EntityId id, const Mover& body, Environment& environment) {
    const Vec2 middle = box_of(body).centre();
    if (environment.water_surface || !context.world.contains(context.entity(id), context.setting.frame, middle)) {
        return;
    }
    Vec2 surface = middle;
    for (std::optional water = id; water && surface.y < middle.y + 2 * body.size.y;
         water = water_at(context, surface + upward * shortest_edge)) {
        const Vec2 inside = surface + upward * (environment.water_surface ? shortest_edge : 0);
        surface.y = std::min(edge_above(context.entity(*water).outline, inside), middle.y + 2 * body.size.y);
        environment.water_surface = surface.y;
    }
}

/// Only coming in from the open makes a splash, and not passing from one water to the next.
void splash(StepContext& context, const Touch& touch) {
    const EntityStates& states = context.state.entities;
    const auto is_water = [&](const EntityState& state) {
        return context.entity(state.entity).kind == ObjectKind::water;
    };
    if (std::ranges::none_of(states, is_water)) {
        context.report(EntityEventType::splash, touch.entity);
    }
    set_state(context.state.entities, {.entity = touch.entity, .phase = wet, .until = context.setting.span.end});
}

void dry_off(StepContext& context, EntityState& state) {
    if (state.until < context.setting.span.start) {
        state.phase = 0;
    }
}

} // namespace

const KindRules water_rules{.touch = splash, .update = dry_off, .surround = find_surface};

} // namespace coyote
