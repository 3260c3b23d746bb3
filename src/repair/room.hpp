#pragma once

#include "repair/adjustments.hpp"
#include "solver/solve.hpp"

namespace coyote::repair {

/// The part of a level round one fault, as a level of its own that begins just before it and ends just after. It is
/// searched in a moment, so it finds the amounts that are then proved in the whole level.
class Room {
public:
    /// `solution` is the whole level's.
    Room(const Site& site, const solver::Request& whole, const solver::Solution& solution);

    /// With an edit of the whole map's objects, which has carried the landing by `landing_shift`.
    Level level(const tiled::MapEdit& edit, Vec2 landing_shift) const;

private:
    Vec2 start_;
    Vec2 finish_;
    Bounds bounds_;
    std::vector<Entity> belongings_; ///< What the player brings along.
    tiled::Map map_;                 ///< Far objects are scenery, so that an edit's places in the lists still hold.
};

} // namespace coyote::repair
