#pragma once

#include "physics/prop_bodies.hpp"

#include <box2d/b2_world.h>

namespace coyote {

/// A level as Box2D bodies.
class Box2dScene {
public:
    /// Whether it has all the level's ground, platforms and blocks, or only those that its props can soon meet.
    enum class Surroundings : std::uint8_t { whole, nearby };

    /// `props` are among the level's, in ascending order. With no excerpt they are as the level begins.
    Box2dScene(const Level& level, const CollisionMap& map, double seconds, const LevelState* state,
               std::span<const std::uint32_t> props, Surroundings surroundings, const SceneExcerpt* excerpt = nullptr);

    void step(const PropStep& step);
    bool works_a_bridge(const PropStep& step) const { return props_.works_a_bridge(step); }

    std::span<const std::uint32_t> pieces() const { return props_.pieces(); }
    Pose piece_pose(std::size_t piece) const { return props_.pose_of(piece); }
    std::vector<DebugShape> debug_shapes(const LevelState* state) const;

private:
    /// Box2D spends time on every body that moves, so a platform takes part only while a prop could meet it.
    void choose_platforms(const PropStep& step, int substeps);

    /// Turns blocks on and off, in a step in which any may have come or gone.
    void update_blocks(const LevelState* state);

    /// Gives each platform the velocity that takes it to its place at the step's end.
    void drive_platforms(const PropStep& step);

    const Level& level_;
    const CollisionMap& map_;
    b2World world_{b2Vec2{0, 0}};
    PropBodies props_;
    std::vector<b2Body*> platforms_; ///< Null for those that an excerpt leaves out.
    BoxIndex platform_reaches_;
    std::vector<bool> platforms_needed_;
    std::vector<std::pair<EntityId, b2Fixture*>> blocks_;
    std::optional<std::uint64_t> blocks_seen_; ///< A `presence_hash`.
    double seconds_;
    bool is_a_look_ahead_;
};

} // namespace coyote
