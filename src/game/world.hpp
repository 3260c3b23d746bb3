#pragma once

#include "level/level.hpp"
#include "physics/platform_motion.hpp"

namespace coyote {

/// A level made ready for play. It never changes, so any number of plays and threads can share it.
class World {
public:
    explicit World(Level level);

    const Level& level() const;
    Pose platform_pose(std::size_t platform, double seconds) const;
};

} // namespace coyote
