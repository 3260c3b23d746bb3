#pragma once

#include "scene/frame.hpp"
#include "scene/rig/rig_cache.hpp"

namespace coyote {

/// Ghosts that follow paths. They have no sessions, so each is shown in whichever of a few cached poses suits its
/// motion.
class Crowd {
public:
    /// A ghost's feet at a time of the level. Nothing while it is not there.
    using Path = std::function<std::optional<Vec2>(double)>;

    Crowd() = default;

    /// The cache must outlive it, and have the player's rig.
    Crowd(RigCache& rigs, const std::vector<Path>& paths);

    void draw(const Frame& frame);

private:
    struct Member {
        Path path;
        int facing = 1;
        double metres_run = 0;
    };

    const RigCache::Entry* files_ = nullptr;
    std::vector<Member> members_;
    double seconds_ = 0; ///< The level time that was last drawn.
};

} // namespace coyote
