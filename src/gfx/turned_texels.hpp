#pragma once

#include "gfx/texels.hpp"

namespace coyote {

/// A picture that is stretched over `target` and then turned anticlockwise about `pivot`, in pixels with y down.
struct TurnedTexels {
    const Texels& source;
    Bounds target;
    double radians = 0;
    Vec2 pivot;

    Outline corners() const;

    /// What lies in these whole pixels, sampled bilinearly. The source must have a clear border.
    Texels within(const Bounds& pixels) const;
};

} // namespace coyote
