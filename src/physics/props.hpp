#pragma once

#include "physics/collision_map.hpp"

#include <memory>

namespace coyote {

/// The bodies that Box2D moves. They cannot be copied, so the step takes them apart from the rest of the state.
class Props {
public:
    Props() = default;
    Props(const Props&) = delete;
    Props& operator=(const Props&) = delete;
    virtual ~Props() = default;

    /// Moves everything on to the end of a step.
    virtual void advance(double seconds_after, double step_seconds) = 0;
};

/// Props that stay where they are, for looking ahead without touching the real ones.
class FrozenProps final : public Props {
public:
    void advance(double /*seconds_after*/, double /*step_seconds*/) override {}
};

enum class BodyType : std::uint8_t { fixed, kinematic, dynamic, asleep };

/// One of Box2D's shapes, in the world, for debug drawing.
struct DebugShape {
    BodyType type = BodyType::fixed;
    Outline points;
    bool closed = true;
};

class Box2dScene;

/// A Box2D world that holds the level's ground and platforms.
class LiveProps final : public Props {
public:
    /// The level and the map must outlive it.
    LiveProps(const Level& level, const CollisionMap& map, double seconds);
    ~LiveProps() override;

    void advance(double seconds_after, double step_seconds) override;
    std::vector<DebugShape> debug_shapes() const;

private:
    std::unique_ptr<Box2dScene> scene_;
};

} // namespace coyote
