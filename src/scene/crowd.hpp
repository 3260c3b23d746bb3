#pragma once

#include "scene/frame.hpp"
#include "scene/rig/move_blender.hpp"
#include "scene/rig/rig_cache.hpp"
#include "scene/rig/skeleton_instance.hpp"

namespace coyote {

/// Ghosts that follow paths. They have no sessions, so their poses are inferred from how they move.
class Crowd {
public:
    /// A ghost's feet at a time of the level. Nothing while it is not there.
    using Path = std::function<std::optional<Vec2>(double)>;

    Crowd() = default;

    /// The cache must outlive it, and have the player's rig.
    Crowd(RigCache& rigs, const std::vector<Path>& paths);

    void animate(const Frame& frame, double frame_seconds);
    void draw(const Frame& frame) const;

private:
    struct Member {
        Path path;
        std::optional<Vec2> feet; ///< While it is in sight.
        bool posed = false;
        int facing = 1;
        MoveBlender blender;
        SkeletonInstance skeleton;
    };

    static void pose(Member& member, const Frame& frame, const Rig& rig, double frame_seconds);

    const RigCache::Entry* files_ = nullptr;
    std::vector<Member> members_;
};

} // namespace coyote
