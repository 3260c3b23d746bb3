#pragma once

#include "gfx/compositor.hpp"
#include "gfx/sprites.hpp"
#include "scene/rig/local_pose.hpp"

namespace coyote {

/// A point on the ground, and its slope there.
struct Foothold {
    double height = 0;
    double slope = 0; ///< Rise over run.
};

/// The ground under or just above a point of the world, if any is near.
using GroundProbe = std::function<std::optional<Foothold>(Vec2)>;

/// How far a point of the world lies past a wall, seen from the figure's middle: positive to the right, 0 if it is
/// clear.
using WallProbe = std::function<double(Vec2)>;

/// Where a figure's body is in one frame.
struct Stance {
    Vec2 feet;
    Vec2 velocity;
    Vec2 ground_velocity;
    int facing = 1;
    double height = 1; ///< Of its box when standing.
    bool grounded = true;
    double lean = 0; ///< Radians anticlockwise in the world, about its first bone.
};

/// What is done to a whole figure.
struct FigureTint {
    Colour tint{.alpha = 0}; ///< Laid over it.
    double opacity = 1;
};

/// Stands any posed rig in the world: it finds the ground for the feet, lets the trails lag, and paints the skins.
class SkeletonInstance {
public:
    void pose(const Rig& rig, std::span<const Layer> layers, const Stance& stance, const GroundProbe& probe,
              const WallProbe& walls, double seconds);

    /// Draws nothing until a rig with these bones has been posed.
    void draw(Compositor& compositor, const Viewport& view, const Rig& rig, Sprites& sprites,
              const FigureTint& figure_tint = {}) const;

    struct Figure {
        Bounds extent;
        Sketch sketch; ///< It refers to the instance and the sprites.
    };

    /// What `draw` draws, once it has been posed.
    Figure figure(const Rig& rig, Sprites& sprites, Colour tint) const;

    /// In the world.
    Vec2 position_of(BoneIndex bone) const { return to_world(bones_[bone].position); }

    /// On the ground under the body's middle, smoothed over stairs.
    Vec2 origin() const { return stance_.feet + upward * (sink_ + stair_lag_); }

private:
    void settle(const Stance& stance, const GroundProbe& probe, double seconds);
    void keep_nose_clear(const Rig& rig, const WallProbe& walls, double seconds);
    void plant_feet(const Rig& rig, std::span<const Pose> on_the_level, const GroundProbe& probe, double seconds);
    void drag_trails(const Rig& rig, double seconds);
    Vec2 to_world(Vec2 local) const { return origin() + scaled(local, stretch_); }

    Stance stance_;
    LocalPose local_pose_;
    std::vector<Pose> bones_;
    std::vector<double> trail_angles_; ///< For each bone.
    std::vector<double> foot_steps_;   ///< For each leg: how far its ground is from the plane under the body.
    double scale_ = 1;
    Vec2 stretch_{1, 1};   ///< From the rig to the world: scale, facing and squash.
    double sink_ = 0;      ///< From the bottom of the box, which rests on a corner, to the ground under its middle.
    double stair_lag_ = 0; ///< What is left to show of the body's jumps in height.
    double set_back_ = 0;  ///< How far to the right the figure is drawn, to keep its nose out of a wall.
    double ground_slope_ = 0;
    double shown_slope_ = 0;
    double planted_ = 1; ///< From 0 in the air to 1 on the ground.
    double flutter_phase_ = 0;
};

} // namespace coyote
