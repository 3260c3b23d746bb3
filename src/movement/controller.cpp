#include "movement/controller.hpp"

#include "movement/body_size.hpp"
#include "movement/jumping.hpp"
#include "movement/modes/dashing.hpp"
#include "movement/modes/in_air.hpp"
#include "movement/modes/on_ground.hpp"
#include "movement/modes/on_wall.hpp"
#include "movement/riding.hpp"
#include "movement/steering.hpp"
#include "movement/wind.hpp"

#include <utility>

namespace coyote {
namespace {

/// What the step will most likely touch. It is only a guess: a cast that goes further fetches more.
Bounds likely_reach(const Mover& mover, const MoveSetting& setting) {
    constexpr double spare = 0.15;
    const Vec2 velocity = world_velocity(mover);
    const double travel = (std::abs(velocity.x) + std::abs(velocity.y)) * setting.span.seconds;
    return box_of(mover).grown(travel + setting.tuning.step_height + spare);
}

void turn_to_face(MoveContext& context) {
    if (context.intent.direction != 0 && !context.mover.is_coasting()) {
        context.mover.facing = sign(context.intent.direction);
    }
}

/// Takes the step's presses, and puts off all that was due by the step's length.
void stand_still(MoveContext& context) {
    Mover& mover = context.mover;
    if (context.intent.jump_pressed) {
        mover.memory.windows.press(*context.intent.jump_pressed);
    }
    if (context.intent.dash_pressed) {
        mover.memory.dash.pressed = context.intent.dash_pressed;
    }
    postpone(mover, context.span.end - context.span.start);
}

/// Moves in one mode after another until the step's time is used up, so that neither a ledge nor a landing stalls it.
void travel(MoveContext& context) {
    constexpr int most_changes = 8;
    // A shove moves the body as a wind does, but for this step alone.
    double& drift = context.mover.memory.wind.velocity.x;
    const double wind = std::exchange(drift, drift + context.environment.shove);
    const auto move = [&](auto& mode) { return move_in(context, mode); };
    for (int change = 0; change < most_changes && std::visit(move, context.mover.mode);) {
        ++change;
    }
    drift = context.environment.shove != 0 ? wind : drift;
}

} // namespace

Intent intent_from(const Controls& controls, const Tuning& tuning) {
    Intent intent{.direction = controls.horizontal(),
                  .vertical = controls.vertical(tuning.stick_down),
                  .down = controls.touched(Button::down) || controls.stick().y <= -tuning.stick_down,
                  .jump_held = controls.held(Button::jump),
                  .dash_held = controls.held(Button::dash),
                  .run_held = controls.held(Button::dash) && !tuning.dash_enabled};
    if (!controls.all_pressed().empty()) { // Copying an optional that was just made stalls the processor.
        intent.jump_pressed = controls.pressed(Button::jump);
        intent.dash_pressed = controls.pressed(Button::dash);
    }
    return intent;
}

MoveReport move_body(Mover& mover, const Intent& intent, const MoveSetting& setting) {
    MoveReport report;
    report.path.push_back(mover.position);
    mover.memory.pushed.reset();
    mover.memory.landing_speed = 0;
    CollisionQuery collision{setting.map, setting.frame, likely_reach(mover, setting)};
    MoveContext context{mover, intent, setting.tuning, setting.span, collision, report, setting.environment};

    ride_platforms(context);
    if (report.crushed) {
        return report;
    }
    if (intent.frozen) {
        stand_still(context);
        return report;
    }
    feel_wind(context);
    hold_or_release_rope(context);
    climb_if_asked(context);
    swim_if_in_water(context);
    fit_body(context);
    turn_to_face(context);
    detect_walls(context);
    dash_if_asked(context);
    jump_if_asked(context);
    travel(context);
    finish_coast(context);
    return report;
}

} // namespace coyote
