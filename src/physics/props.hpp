#pragma once

#include "physics/collision_map.hpp"
#include "tuning/tuning.hpp"

#include <memory>

namespace coyote {

/// A taut rope's pull on the prop that its anchor rides.
struct RopePull {
    std::size_t piece = 0;
    Vec2 point;
    Vec2 direction;
    bool hanging = false; ///< The player's weight is on it. Otherwise they haul from the ground.
};

/// An enemy that stands on a prop.
struct Load {
    PartId ground = 0;
    double kilograms = 0;
};

/// What the player does to the props.
struct PlayerPresence {
    Bounds box;
    Vec2 carried_at; ///< The velocity of the ground under the feet.
    std::optional<PartId> ground;
    Vec2 contact;
    double landing_speed = 0; ///< In the step after a landing.
    std::optional<PartId> pushed;
    double push = 0; ///< From -1 (left) to 1.
    std::optional<RopePull> rope;
};

struct PropStep {
    const Tuning& tuning;
    double seconds_after = 0;
    double seconds = 0; ///< The step's length.
    const LevelState* level = nullptr;
    std::optional<PlayerPresence> player;
    std::span<const Load> loads;
};

/// The bodies that Box2D moves. They cannot be copied exactly, so the step takes them apart from the rest of the state.
class Props {
public:
    virtual ~Props() = default;

    /// Moves everything on to the end of a step.
    virtual void advance(const PropStep& step) = 0;

    /// Puts the props back where the level has them.
    virtual void rebuild(double seconds, const LevelState& state) = 0;

    /// How each of CollisionMap::pieces moved in the last step.
    virtual std::span<const PartMotion> motions() const = 0;

protected:
    Props() = default;
    Props(const Props&) = default;
    Props& operator=(const Props&) = default;
};

/// Every piece at rest where the level has it.
std::vector<PartMotion> starting_motions(const CollisionMap& map);

/// A hash of all that decides which blocks, winds and waters are there.
std::uint64_t presence_hash(const LevelState* state);

enum class BodyType : std::uint8_t { fixed, kinematic, dynamic, asleep };

/// One of Box2D's shapes, in the world, for debug drawing.
struct DebugShape {
    BodyType type = BodyType::fixed;
    Outline points;
    bool closed = true;
};

/// The level's ground, platforms and props in Box2D.
class LiveProps final : public Props {
public:
    /// The level and the map must outlive it.
    LiveProps(const Level& level, const CollisionMap& map, double seconds, const LevelState* state = nullptr);
    ~LiveProps() override;
    LiveProps(const LiveProps&) = delete;
    LiveProps& operator=(const LiveProps&) = delete;

    void advance(const PropStep& step) override;
    void rebuild(double seconds, const LevelState& state) override;
    std::span<const PartMotion> motions() const override { return motions_; }
    std::vector<DebugShape> debug_shapes(const LevelState* state = nullptr) const;

private:
    struct Scene;

    void build(double seconds, const LevelState* state);

    const Level& level_;
    const CollisionMap& map_;
    std::vector<Scene> scenes_; ///< The first has the ground. Any others have only bridges.
    std::vector<PartMotion> motions_;
};

} // namespace coyote
