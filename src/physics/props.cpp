#include "physics/props.hpp"

#include "physics/box2d_scene.hpp"

namespace coyote {

LiveProps::LiveProps(const Level& level, const CollisionMap& map, double seconds)
    : scene_(std::make_unique<Box2dScene>(level, map, seconds)) {}

LiveProps::~LiveProps() = default;

void LiveProps::advance(double seconds_after, double step_seconds) {
    scene_->step(seconds_after, step_seconds);
}

std::vector<DebugShape> LiveProps::debug_shapes() const {
    return scene_->debug_shapes();
}

} // namespace coyote
