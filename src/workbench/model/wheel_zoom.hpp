#pragma once

#include "gfx/viewport.hpp"

namespace coyote {

/// Zooms a free view about the pointer. The art is painted anew for each scale at which the view comes to rest, so the
/// wheel goes in notches.
class WheelZoom {
public:
    /// The whole notches among what has been turned so far.
    double take_notches(double turned);

    void zoom(Viewport& view, double notches, Vec2 pointer, double highest_metres);

    /// Call in each frame.
    void glide(Viewport& view, double seconds) const;

private:
    double turned_ = 0;
    Vec2 still_; ///< The pixel that stays where it is.
};

} // namespace coyote
