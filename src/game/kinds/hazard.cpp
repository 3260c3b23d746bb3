#include "game/entities.hpp"

namespace coyote {
namespace {

void kill_on_touch(StepContext& context, const Touch& /*touch*/) {
    if (!context.setting.tuning.safe_hazards) {
        context.kill(DeathCause::hazard);
    }
}

bool is_bounced_off(StepContext& context, EntityId id, const CombatMove& move) {
    if (move.bounces) {
        context.report(EntityEventType::bounce, id);
    }
    return move.bounces;
}

} // namespace

const KindRules hazard_rules{.touch = kill_on_touch, .hit = is_bounced_off};

} // namespace coyote
