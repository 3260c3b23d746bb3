#include "game/lasso.hpp"

#include "game/entities.hpp"

namespace coyote {
namespace {

/// An anchor that is drawn on the face of the rock, or up to this far into it, is in sight.
constexpr double anchor_depth = 0.35;

bool is_on_a_prop(const Entity& anchor) {
    return anchor.carrier && anchor.carrier->kind == CarrierKind::prop;
}

bool in_sight(const StepContext& context, EntityId anchor) {
    const Vec2 from = box_of(context.state.player).centre();
    const Vec2 to = anchor_point(context.world, context.setting.frame, anchor);
    const std::optional<Hit> wall = context.first_wall(from, to);
    if (!wall || length(to - from) * (1 - wall->share) < anchor_depth) {
        return true;
    }
    const std::optional<Carrier> carrier = context.entity(anchor).carrier;
    const Part& part = context.world.map().part(wall->edge.part);
    if (is_on_a_prop(context.entity(anchor))) {
        return part.kind == PartKind::piece && context.world.map().pieces()[part.index].prop == carrier->index;
    }
    return carrier && part.kind == PartKind::platform && part.index == carrier->index;
}

/// The nearest in reach and in sight, where one behind or below the player counts as further off.
std::optional<EntityId> best_anchor(const StepContext& context, const Intent& intent) {
    const Tuning& tuning = context.setting.tuning;
    const Mover& player = context.state.player;
    const Vec2 middle = box_of(player).centre();
    const int ahead = intent.direction != 0 ? sign(intent.direction) : player.facing;
    std::optional<std::pair<double, EntityId>> best;
    context.world.anchors().query(Bounds{middle, middle}.grown(tuning.lasso_reach), [&](EntityId id) {
        if (id == context.state.lasso.held) {
            return;
        }
        const Vec2 way = anchor_point(context.world, context.setting.frame, id) - middle;
        const int faults = (way.x * ahead < -player.size.x ? 1 : 0) + (way.y < -player.size.y ? 1 : 0);
        const std::pair entry{length(way) + faults * tuning.lasso_aim_bias * tuning.lasso_reach, id};
        if (length(way) <= tuning.lasso_reach && (!best || entry < *best) && context.is_there(id) &&
            in_sight(context, id)) {
            best = entry;
        }
    });
    return best ? std::optional{best->second} : std::nullopt;
}

void mark_anchor(StepContext& context, const Intent& intent) {
    LassoState& lasso = context.state.lasso;
    const Micros now = context.setting.span.start;
    if (const std::optional<EntityId> best = best_anchor(context, intent)) {
        lasso.marked = best;
        lasso.marked_at = now;
    } else if (lasso.marked && (now - lasso.marked_at > to_micros(context.setting.tuning.lasso_coyote_time) ||
                                !context.is_there(*lasso.marked))) {
        lasso.marked.reset();
    }
}

/// A jump, a dash or a blow has ended the swing already if the body is not roped.
bool can_hold_on(StepContext& context) {
    LassoState& lasso = context.state.lasso;
    const Micros now = context.setting.span.start;
    lasso.held_seen_at = in_sight(context, *lasso.held) ? now : lasso.held_seen_at;
    return context.state.player.is_roped() && !is_shaken(context.state.fighter.condition) &&
           context.is_there(*lasso.held) &&
           now - lasso.held_seen_at <= to_micros(context.setting.tuning.lasso_coyote_time);
}

RopeEnd rope_end_at(const StepContext& context, EntityId anchor) {
    const Vec2 position = anchor_point(context.world, context.setting.frame, anchor);
    const Vec2 before = anchor_point(context.world, context.setting.frame, anchor, 0);
    return {position, (position - before) / context.setting.span.seconds, is_on_a_prop(context.entity(anchor))};
}

} // namespace

const KindRules anchor_rules{};

Vec2 anchor_point(const World& world, const CollisionFrame& frame, EntityId anchor, double share) {
    const Entity& entity = world.level().entities[anchor];
    return world.travel_of(entity, frame, share).carry(bounds_of(entity.outline).centre());
}

std::optional<RopeEnd> work_lasso(StepContext& context, const Controls& controls, const Intent& intent) {
    if (!context.world.has(ObjectKind::anchor)) {
        return std::nullopt;
    }
    LassoState& lasso = context.state.lasso;
    const std::optional<Micros> press = controls.pressed(Button::lasso);
    lasso.pressed = press ? press : lasso.pressed;
    if (intent.frozen) {
        return std::nullopt; // The body does nothing in this step.
    }
    const Micros buffer = to_micros(context.setting.tuning.lasso_buffer_time);
    if (lasso.pressed && !controls.touched(Button::lasso) && context.setting.span.start - *lasso.pressed > buffer) {
        lasso.pressed.reset();
    }
    if (lasso.held && (press || !lasso.pressed || !can_hold_on(context))) {
        context.report(EntityEventType::lasso_release, *lasso.held);
        lasso.held.reset();
        lasso.pressed = press; // A button that is merely still held throws nothing more.
        return std::nullopt;
    }
    mark_anchor(context, intent);
    if (!lasso.held && lasso.pressed && lasso.marked && !is_shaken(context.state.fighter.condition)) {
        lasso.held = std::exchange(lasso.marked, std::nullopt);
        lasso.held_seen_at = context.setting.span.start;
        context.report(EntityEventType::lasso, *lasso.held);
    }
    return lasso.held ? std::optional{rope_end_at(context, *lasso.held)} : std::nullopt;
}

std::optional<RopePull> rope_pull_of(const StepContext& context) {
    const std::optional<EntityId> anchor = context.state.lasso.held;
    const Mover& player = context.state.player;
    if (!anchor || !player.rope_is_taut() || !is_on_a_prop(context.entity(*anchor))) {
        return std::nullopt;
    }
    const Vec2 point = anchor_point(context.world, context.setting.frame, *anchor);
    return RopePull{context.world.map().piece_of_prop(context.entity(*anchor).carrier->index), point,
                    normalised(box_of(player).centre() - point), !player.on_ground()};
}

} // namespace coyote
