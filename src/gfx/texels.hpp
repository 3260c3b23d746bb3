#pragma once

#include "gfx/canvas.hpp"

#include <array>

namespace coyote {

/// An image made ready for a renderer, which any thread may do.
struct Texels {
    explicit Texels(Image image, Vec2 top_left = {});
    Texels(const Bounds& place, std::vector<std::uint32_t> straight) : box(place), pixels(std::move(straight)) {}

    bool opaque() const { return solid[0] == box; }

    Bounds box;                        ///< Where it lies in its picture, in pixels.
    std::array<Bounds, 2> solid;       ///< The longest run of opaque rows, and of opaque columns. Either may be empty.
    std::vector<std::uint32_t> pixels; ///< With straight alpha.
};

/// What `paint` paints within these pixels of `view`. Clear margins are cut down to a pixel, in which the edge can
/// fade.
Texels painted(const Viewport& view, const Bounds& pixels, const Painter& paint);

} // namespace coyote
