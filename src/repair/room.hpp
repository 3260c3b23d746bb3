#pragma once

#include "repair/adjustments.hpp"

namespace coyote::repair {

/// The part of a level round a dead end or a trap, as a level of its own that begins just before it and ends just
/// after. It is searched in a moment, so it finds the amounts that are then proved in the whole level.
class Room {
public:
    explicit Room(const Site& site);

    /// With an edit of the whole map's objects, which has carried the landing by `landing_shift`.
    Level level(const tiled::MapEdit& edit, Vec2 landing_shift) const;

private:
    Vec2 start_;
    Vec2 finish_;
    Bounds bounds_;
    tiled::Map map_; ///< Far objects are scenery, so that an edit's places in the lists still hold.
};

} // namespace coyote::repair
