#pragma once

#include "base/geometry.hpp"

#include <optional>

namespace coyote {

/// Maps the world onto the renderer's output, whose pixels run from the top left with y down.
struct Viewport {
    Vec2 centre; ///< In the world.
    Vec2 size;   ///< In pixels.
    double pixels_per_metre = 1;
    std::optional<double> zooming_to; ///< While the scale is changing, where it will come to rest.

    /// The scale at which art is painted. In a zoom it is a power of two times the scale at its end, so that few are
    /// needed on the way and the last is exact. A zoom out goes straight to that one, if it is enlarged under seven
    /// times.
    double paint_scale() const {
        if (!zooming_to) {
            return pixels_per_metre;
        }
        constexpr double most_shrunk = 1.15;
        const int doublings = std::ilogb(most_shrunk * pixels_per_metre / *zooming_to);
        return std::ldexp(*zooming_to, doublings > 0 ? std::max(doublings - 2, 0) : doublings);
    }

    /// The same view, in coordinates whose origin is at this point of the world.
    Viewport about(Vec2 origin) const { return {centre - origin, size, pixels_per_metre, zooming_to}; }

    Vec2 to_screen(Vec2 world) const {
        return size / 2 + Vec2{world.x - centre.x, centre.y - world.y} * pixels_per_metre;
    }
    Vec2 to_world(Vec2 pixel) const {
        return centre + Vec2{pixel.x - size.x / 2, size.y / 2 - pixel.y} / pixels_per_metre;
    }
    /// At rest, the world's origin goes on a whole pixel, as the ground's tiles do, so that all else lines up with
    /// them.
    Viewport on_whole_pixels() const {
        const Vec2 origin = to_screen({});
        const Vec2 off{std::round(origin.x) - origin.x, origin.y - std::round(origin.y)};
        return paint_scale() == pixels_per_metre ? about(off / pixels_per_metre) : *this;
    }

    Bounds visible() const { return {to_world({0, size.y}), to_world({size.x, 0})}; }
};

} // namespace coyote
