#include "movement/impulse.hpp"

namespace coyote {

void give_velocity(Mover& mover, const Impulse& impulse, const Tuning& tuning, Micros now) {
    const bool adding = impulse.blend == Blend::add;
    if (mover.ground && impulse.velocity.y <= 0) {
        const double speed = impulse.velocity.x + (adding ? sign(mover.velocity.x) * length(mover.velocity) : 0);
        mover.velocity = turned_right(mover.ground->normal) * speed;
        mover.recent_speeds.fill(mover.velocity.x);
    } else {
        if (mover.ground) {
            take_off(mover, Flight::launch, now, tuning.platform_share);
            mover.velocity.y = mover.air.lift;
        } else if (!adding && impulse.seconds > 0) {
            mover.air.drift = 0;
        }
        if (impulse.velocity.y > 0) {
            mover.windows.forget_ground(); // A late jump would only replace the launch with something less.
        }
        mover.velocity = impulse.velocity + (adding ? mover.velocity : Vec2{});
        mover.air.flight = Flight::launch;
        mover.air.lift = 0;
        mover.air.lost_speed = 0;
    }
    mover.wall.sliding = false;
    mover.dash.active = false;
    mover.coast.reset();
    if (impulse.seconds > 0) {
        mover.coast = Coast{now + to_micros(impulse.seconds), impulse.gravity == Gravity::off, impulse.exit_speed};
    }
}

void end_dash(Mover& mover, const Tuning& tuning) {
    if (mover.dash.active) {
        give_velocity(mover, {.velocity = {sign(mover.velocity.x) * tuning.run_speed, 0}}, tuning, {});
    }
}

void restore_air_moves(Mover& mover) {
    mover.air.air_jumps_used = 0;
    mover.air.dash_used = false;
    mover.air.jumped = false;
    mover.air.start_y = mover.air.peak_y = mover.position.y;
}

double speed_after_coast(const Mover& mover) {
    const double limit = mover.coast ? mover.coast->exit_speed : Bounds::far;
    return std::clamp(mover.velocity.x, -limit, limit);
}

} // namespace coyote
