#include "movement/mover.hpp"

namespace coyote {

Vec2 world_velocity(const Mover& mover) {
    return mover.velocity + (mover.ground ? mover.ground->velocity : Vec2{mover.air.drift, 0});
}

Locomotion locomotion_of(const Mover& mover) {
    if (mover.ground) {
        return mover.velocity.x == 0 ? Locomotion::idle : Locomotion::run;
    }
    if (mover.velocity.y > 0) {
        return Locomotion::rise;
    }
    return mover.air.slope ? Locomotion::slide : Locomotion::fall;
}

} // namespace coyote
