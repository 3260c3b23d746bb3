#include "movement/dashing.hpp"

#include "movement/impulse.hpp"

namespace coyote {
namespace {

double sprint_speed(const Tuning& tuning) {
    return tuning.run_speed * (tuning.sprint_enabled ? tuning.sprint_multiplier : 1);
}

void start_dash(Stride& stride) {
    Mover& mover = stride.mover;
    const Tuning& tuning = stride.tuning;
    if (stride.intent.direction != 0) {
        mover.facing = sign(stride.intent.direction);
    } else if (stride.intent.dash_towards != 0) {
        mover.facing = stride.intent.dash_towards;
    }
    const double speed = std::max(tuning.dash_speed, mover.facing * mover.velocity.x);
    give_velocity(mover, {.velocity = {mover.facing * speed, 0}, .seconds = tuning.dash_time, .gravity = Gravity::off},
                  tuning, stride.now());
    mover.dash = {.active = true,
                  .sprinting = true,
                  .ready_at = stride.now() + to_micros(tuning.dash_time + tuning.dash_cooldown)};
    if (!mover.ground) {
        mover.air.dash_used = true;
        mover.air.peak_y = mover.position.y;
    }
    stride.report.events.push_back(Dashed{mover.position, mover.facing});
}

} // namespace

void dash_if_asked(Stride& stride) {
    Mover& mover = stride.mover;
    DashState& dash = mover.dash;
    const Tuning& tuning = stride.tuning;
    if (stride.intent.dash_pressed) {
        dash.pressed = stride.intent.dash_pressed;
    } else if (dash.pressed && stride.now() - *dash.pressed > to_micros(tuning.dash_buffer_time)) {
        dash.pressed.reset();
    }
    if (dash.pressed && stride.intent.dash_allowed && tuning.dash_enabled && stride.now() >= dash.ready_at &&
        (mover.ground || !mover.air.dash_used)) {
        start_dash(stride);
    }
    dash.sprinting = dash.sprinting && stride.intent.dash_held && tuning.sprint_enabled;
    if (dash.active) {
        mover.coast->exit_speed = dash.sprinting ? sprint_speed(tuning) : tuning.run_speed;
    }
}

void cancel_coast(Stride& stride) {
    Mover& mover = stride.mover;
    if (mover.coast) {
        const double limit = mover.dash.active ? sprint_speed(stride.tuning) : mover.coast->exit_speed;
        mover.velocity.x = std::clamp(mover.velocity.x, -limit, limit);
        mover.coast.reset();
        mover.dash.active = false;
    }
}

} // namespace coyote
