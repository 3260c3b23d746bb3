#pragma once

#include "gfx/canvas.hpp"

namespace coyote {

/// Keeps the names of unrelated pictures apart.
enum class ArtKind : std::uint8_t {
    sky,
    backdrop,
    ground,
    backwall,
    cover,
    map_background,
    map_sheet,
    map_tile,
    platform,
    chevron,
    prop,
    bridge_post,
    entity,
    glow,
    particle,
    mote,
    ghost,
    label
};

/// A picture that looks the same every frame, and so is painted once.
struct CachedDrawable {
    ArtKind kind = ArtKind::ground;
    std::uint64_t variant = 0; ///< With `kind`, names the picture.
    Bounds extent;             ///< All that `paint` may touch, about the picture's own origin.
    Painter paint;
    double opacity = 1; ///< It may change from frame to frame. With none, the picture is only made ready.
    bool ahead = false; ///< See `painted_ahead`.
};

/// Has art painted on another thread as it nears the view. So its painter must be safe to call from two at once, and
/// all that it refers to must stay as it is until the compositor forgets it or ends.
inline CachedDrawable painted_ahead(CachedDrawable art) {
    art.ahead = true;
    return art;
}

/// What the renderer does to a picture that was painted once.
struct SpriteTransform {
    double radians = 0;  ///< Anticlockwise, about the picture's origin.
    Vec2 stretch{1, 1};  ///< Along the picture's own axes. Both are positive.
    Colour tint = white; ///< It multiplies the picture's colours.

    /// Whether it moves no part of `extent` by half a pixel. Small art counts as larger, or it would flicker between
    /// sharp and soft as it rocks.
    bool upright(const Viewport& view, const Bounds& extent) const {
        constexpr double least_pixels = 250;
        return stretch == Vec2{1, 1} &&
               (radians == 0 ||
                std::abs(radians) * std::max(length(extent.size()) * view.pixels_per_metre, least_pixels) < 0.5);
    }
};

/// One layer of a stack of large pictures. Its painter must be as safe as `painted_ahead` asks.
struct Scenery {
    Viewport view;
    Vec2 at;
    CachedDrawable art;
    std::function<void()> then; ///< Draws what lies between this layer and the next, if anything does.
};

} // namespace coyote
