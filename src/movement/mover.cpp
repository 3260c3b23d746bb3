#include "movement/mover.hpp"

namespace coyote {

void take_off(Mover& mover, Flight flight, Micros now, double platform_share) {
    const Vec2 kept = mover.ground->velocity * platform_share;
    mover.ground.reset();
    mover.air = {.flight = flight,
                 .since = now,
                 .start_y = mover.position.y,
                 .peak_y = mover.position.y,
                 .drift = kept.x,
                 .lift = std::max(kept.y, 0.0)};
}

void postpone(Mover& mover, Micros delay) {
    mover.windows.postpone(delay);
    for (Micros* time : {&mover.air.since, &mover.air.lost_at, &mover.dash.ready_at, &mover.jump_ready_at}) {
        *time += delay;
    }
    if (mover.coast) {
        mover.coast->until += delay;
    }
    if (mover.drop) {
        mover.drop->until += delay;
    }
    if (mover.dash.pressed) {
        *mover.dash.pressed += delay;
    }
}

Vec2 world_velocity(const Mover& mover) {
    return mover.velocity + (mover.ground ? mover.ground->velocity : Vec2{mover.air.drift, 0});
}

Locomotion locomotion_of(const Mover& mover) {
    if (mover.dash.active) {
        return Locomotion::dash;
    }
    if (mover.wall.sliding) {
        return Locomotion::wall;
    }
    if (mover.ground && mover.crouched) {
        return Locomotion::crouch;
    }
    if (mover.ground) {
        return mover.velocity.x == 0 ? Locomotion::idle : Locomotion::run;
    }
    if (mover.velocity.y > 0) {
        return Locomotion::rise;
    }
    return mover.air.slope ? Locomotion::slide : Locomotion::fall;
}

} // namespace coyote
