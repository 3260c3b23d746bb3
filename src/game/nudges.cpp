#include "game/nudges.hpp"

#include "game/entities.hpp"

namespace coyote {
namespace {

/// About the time that it takes to react to a landing that was not expected.
constexpr double seconds_after_landing = 0.23;
/// After this long in the air, where the player lands is their own doing.
constexpr double seconds_of_flight = 2;

void meet_springs(const StepContext& context, const MoveSetting& setting, const MoveReport& report, Mover& body) {
    context.world.triggers().query(swept_by(report.path, body.size), [&](EntityId id) {
        if (context.entity(id).kind != ObjectKind::spring || !context.is_there(id)) {
            return;
        }
        if (const auto progress =
                first_touch(context.world, setting.frame, report.path, body.size, context.entity(id))) {
            throw_from_spring(context, setting, {*progress, id, report.path}, body);
        }
    });
}

/// Follows a body on from the step that `report` tells of, to just after its landing.
bool leads_to_death(const StepContext& context, MoveSetting setting, Mover body, MoveReport report, Intent intent) {
    intent.jump_pressed = intent.dash_pressed = std::nullopt;
    setting.frame.pieces_frozen = true;
    const double step = setting.span.seconds;
    double on_the_ground = 0;
    for (int steps = 0; steps * step < seconds_of_flight && on_the_ground < seconds_after_landing; ++steps) {
        if (report.crushed || context.below_the_level(body) ||
            meets_hazard(context.world, setting.frame, report.path, body.size)) {
            return true;
        }
        if (on_the_ground > 0 && !body.on_ground()) {
            return false;
        }
        meet_springs(context, setting, report, body);
        on_the_ground += body.on_ground() ? step : 0;
        setting.span = {setting.span.end, setting.span.end + to_micros(step), step};
        setting.frame.seconds_before = std::exchange(setting.frame.seconds_after, setting.frame.seconds_after + step);
        setting.environment = environment_of(context, body);
        report = move_body(body, intent, setting);
    }
    return false;
}

} // namespace

MoveReport move_without_harm(StepContext& context, const Intent& intent) {
    Mover& player = context.state.player;
    Mover unaided = player;
    MoveReport report = move_body(player, intent, context.setting);
    if (!report.nudged || !leads_to_death(context, context.setting, player, report, intent)) {
        return report;
    }
    Tuning no_nudges = context.setting.tuning;
    no_nudges.corner_correction = no_nudges.ledge_nudge = 0;
    const MoveSetting setting{context.setting.map, no_nudges, context.setting.span, context.setting.frame,
                              context.setting.environment};
    const MoveReport unaided_report = move_body(unaided, intent, setting);
    if (!leads_to_death(context, setting, unaided, unaided_report, intent)) {
        player = unaided;
        report = unaided_report;
    }
    return report;
}

} // namespace coyote
