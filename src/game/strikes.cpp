#include "game/strikes.hpp"

#include "combat/blows.hpp"
#include "game/entities.hpp"

namespace coyote {
namespace {

/// Whether a blow from `from` that fills `box` meets an entity, with no other wall before it.
bool reaches(const StepContext& context, Vec2 from, const Bounds& box, EntityId id) {
    if (!context.is_there(id) || !overlaps(context.world, context.setting.frame, context.entity(id), box)) {
        return false;
    }
    const auto [low, high] = common_part(box, context.bounds_now(id));
    const Vec2 nearest{std::max(std::min(from.x, high.x), low.x), std::max(std::min(from.y, high.y), low.y)};
    const std::optional<Hit> wall = context.first_wall(from, nearest);
    return !wall || length(nearest - from) * (1 - wall->share) < 5 * shortest_edge ||
           (context.world.map().part(wall->edge.part).kind == PartKind::block &&
            context.world.map().part(wall->edge.part).index == id);
}

} // namespace

void strike_with_swing(StepContext& context, const Hitbox& hitbox, const Bounds& box, const CombatContext& combat) {
    const Combatant player = context.actor(player_actor);
    bool connected = false;
    context.world.targets().query(box, [&](EntityId id) {
        // Entities are numbered after the fighters.
        const SwingMark mark{static_cast<ActorId>(context.state.enemies.size() + 1 + id), hitbox.swing};
        std::vector<SwingMark>& marks = player.fighter.swung_at;
        if (std::ranges::find(marks, mark) == marks.end() && reaches(context, box_of(player.body).centre(), box, id)) {
            marks.push_back(mark);
            connected =
                rules_of(context.entity(id).kind).hit(context, id, combat.move_of(*player.fighter.action)) || connected;
        }
    });
    if (connected) {
        confirm_swing(player, Outcome::hit, combat);
        player.fighter.frozen = std::max(player.fighter.frozen, hitbox.hit_stop);
    }
}

bool strike_with_shot(StepContext& context, const Projectile& shot, Vec2 move, const CombatContext& combat) {
    const Bounds swept = shot.box.including(shot.box.moved(move));
    bool spent = false;
    context.world.targets().query(swept, [&](EntityId id) {
        const Entity& entity = context.entity(id);
        if (entity.kind != ObjectKind::hazard && reaches(context, shot.box.centre(), swept, id)) {
            spent = rules_of(entity.kind).hit(context, id, combat.list.moves[shot.move]) || spent;
        }
    });
    return spent;
}

} // namespace coyote
