#include "game/entities.hpp"

#include <memory_resource>

namespace coyote {
namespace {

/// Box2D lets a resting body sink about this far into what it touches.
constexpr double resting_depth = 0.02;

/// A ladder or water may matter this far from the body.
constexpr double surrounding_reach = 0.6;

void apply_touch(StepContext& context, const Touch& touch) {
    const KindRules& rules = rules_of(context.entity(touch.entity).kind);
    if (rules.touch != nullptr && context.is_there(touch.entity)) {
        rules.touch(context, touch);
    }
}

void touch_blocks(StepContext& context, std::span<const Vec2> path) {
    if (!context.world.map().has_blocks() || !context.state.player.on_ground()) {
        return;
    }
    const Bounds box = box_of(context.state.player);
    const Bounds soles{box.min - upward * (2 * skin), {box.max.x, box.min.y}};
    const auto touch = [&](const Edge& edge) {
        const Part& part = context.world.map().part(edge.part);
        if (part.kind == PartKind::block && first_touch(soles, {}, edge.left, edge.right)) {
            apply_touch(context, {.entity = part.index, .path = path});
        }
    };
    context.world.map().query(soles, touch, [](PartId) {});
}

void press_with(StepContext& context, const Bounds& box, const Pose& pose) {
    const Bounds near = Bounds{pose.position, pose.position}.grown(length(box.size()) / 2);
    context.world.plates().query(near, [&](EntityId id) {
        const Entity& entity = context.entity(id);
        if (overlaps(context.world, context.setting.frame, entity, box, pose) && context.is_there(id)) {
            rules_of(entity.kind).press(context, id);
        }
    });
}

Bounds centred_box(Vec2 size) {
    return {-size / 2, size / 2};
}

} // namespace

const KindRules& rules_of(ObjectKind kind) {
    static constexpr auto rules = std::to_array<const KindRules*>({
#define KIND(...) nullptr,
#define ENTITY(name, ...) &name##_rules,
#include "level/kinds.def"
    });
    return *rules[static_cast<std::size_t>(kind)];
}

void update_entities(StepContext& context) {
    for (EntityState& state : context.state.entities) {
        if (state.phase == 0 && state.lasts()) {
            continue; // Nothing more will happen to it by itself.
        }
        if (const KindRules& rules = rules_of(context.entity(state.entity).kind); rules.update != nullptr) {
            rules.update(context, state);
        }
    }
    std::erase_if(context.state.entities, std::mem_fn(&EntityState::is_as_drawn));
}

void touch_entities(StepContext& context, std::span<const Vec2> path) {
    touch_blocks(context, path);
    const Vec2 size = context.state.player.size;
    std::array<std::byte, 2048> scratch;
    std::pmr::monotonic_buffer_resource memory{scratch.data(), scratch.size()};
    std::pmr::vector<std::pair<double, EntityId>> touches{&memory};
    context.world.touchables().query(swept_by(path, size), [&](EntityId id) {
        if (const auto progress = first_touch(context.world, context.setting.frame, path, size, context.entity(id))) {
            touches.emplace_back(*progress, id);
        }
    });
    std::ranges::sort(touches);
    context.state.sign.reset();
    for (const auto& [progress, id] : touches) {
        if (context.state.in_play()) {
            apply_touch(context, {progress, id, path});
        }
    }
}

void press_entities(StepContext& context) {
    if (context.world.plates().empty()) {
        return;
    }
    for (const Enemy& enemy : context.state.enemies) {
        if (!enemy.gone) {
            press_with(context, centred_box(enemy.body.size), {box_of(enemy.body).centre()});
        }
    }
    const std::span<const PartMotion> motions = context.setting.frame.pieces;
    for (std::size_t index = 0; index < motions.size(); ++index) {
        if (const PropPiece& piece = context.world.map().pieces()[index];
            context.world.level().props[piece.prop].kind == PropKind::crate) {
            press_with(context, centred_box(piece.size), motions[index].after);
        }
    }
}

Environment environment_of(const StepContext& context, const Mover& body) {
    Environment environment;
    context.world.surroundings().query(box_of(body).grown(surrounding_reach), [&](EntityId id) {
        if (context.is_there(id)) {
            rules_of(context.entity(id).kind).surround(context, id, body, environment);
        }
    });
    return environment;
}

bool place_is_clear(const StepContext& context, const Entity& block) {
    const CollisionFrame& frame = context.setting.frame;
    const auto in_it = [&](const Mover& body) {
        return overlaps(context.world, frame, block, box_of(body).grown(skin / 2));
    };
    const auto enemy_in_it = [&](const Enemy& enemy) { return !enemy.gone && in_it(enemy.body); };
    if (in_it(context.state.player) || std::ranges::any_of(context.state.enemies, enemy_in_it)) {
        return false;
    }
    for (std::size_t index = 0; index < frame.pieces.size(); ++index) {
        const PropPiece& piece = context.world.map().pieces()[index];
        if (meets_ground(context.world.level().props[piece.prop].kind) &&
            overlaps(context.world, frame, block, centred_box(piece.size).grown(-resting_depth),
                     frame.pieces[index].after)) {
            return false;
        }
    }
    return true;
}

} // namespace coyote
