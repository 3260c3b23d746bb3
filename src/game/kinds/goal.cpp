#include "game/entities.hpp"

namespace coyote {
namespace {

void reach_goal(StepContext& context, const Touch& touch) {
    if (!goal_is_guarded(context.world, context.state)) {
        context.state.finished_at = context.setting.span.end;
        context.report(EntityEventType::goal, touch.entity);
    }
}

} // namespace

const KindRules goal_rules{.touch = reach_goal};

bool goal_is_guarded(const World& world, const GameState& state) {
    for (std::uint32_t spawn = 0; spawn < world.level().enemies.size(); ++spawn) {
        if (!world.level().enemies[spawn].guards_goal) {
            continue;
        }
        const std::optional<std::size_t> index = state.index_of_enemy(spawn);
        if (index ? !state.enemies[*index].gone : world.map().wiring().of_enemy(spawn).holds(state.signals)) {
            return true;
        }
    }
    return false;
}

} // namespace coyote
