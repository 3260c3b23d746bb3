#pragma once

#include "physics/collision_map.hpp"

namespace coyote {

/// A level made ready for play. It never changes, so any number of plays and threads can share it.
class World {
public:
    explicit World(Level level);

    const Level& level() const { return level_; }
    const CollisionMap& map() const { return map_; }

    /// Holds indices into the level's zones.
    const BoxIndex& zones() const { return zones_; }

    Pose platform_pose(std::size_t platform, double seconds) const { return map_.platform_pose(platform, seconds); }

private:
    Level level_;
    CollisionMap map_;
    BoxIndex zones_;
};

} // namespace coyote
