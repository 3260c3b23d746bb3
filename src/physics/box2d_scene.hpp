#pragma once

#include "physics/props.hpp"

#include <box2d/b2_world.h>

namespace coyote {

/// A level's ground and platforms as Box2D bodies.
class Box2dScene {
public:
    Box2dScene(const Level& level, const CollisionMap& map, double seconds);

    /// Gives each platform the velocity that takes it to its place at `seconds_after`, and steps the world.
    void step(double seconds_after, double step_seconds);

    std::vector<DebugShape> debug_shapes() const;

private:
    const CollisionMap& map_;
    b2World world_{b2Vec2{0, 0}};
    std::vector<b2Body*> platforms_;
};

} // namespace coyote
