#pragma once

#include "gfx/shapes.hpp"
#include "gfx/viewport.hpp"

// Boxes of whole pixels, with y down.

namespace coyote {

inline Bounds intersection(const Bounds& a, const Bounds& b) {
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

inline bool has_area(const Bounds& box) {
    return box.size().x > 0 && box.size().y > 0;
}

inline Bounds scaled(const Bounds& box, Vec2 by) {
    return {scaled(box.min, by), scaled(box.max, by)};
}

inline Bounds whole_pixels(const Bounds& box) {
    return {{std::floor(box.min.x), std::floor(box.min.y)}, {std::ceil(box.max.x), std::ceil(box.max.y)}};
}

/// The whole pixels that `extent` touches.
inline Bounds pixels_of(const Viewport& view, const Bounds& extent) {
    const Vec2 low = view.to_screen(extent.min);
    const Vec2 high = view.to_screen(extent.max);
    return whole_pixels({{low.x, high.y}, {high.x, low.y}});
}

/// Calls `visit` with boxes that together hold what an output shows of a polygon. They are low, for a long beam at a
/// slant covers little of the one box round it.
template <typename Visit>
void for_each_band(const Outline& polygon, Vec2 output_size, double height, const Visit& visit) {
    const Bounds all = intersection(whole_pixels(bounds_of(polygon)), {{}, output_size});
    for (int band = 0; has_area(all) && band * height < all.size().y; ++band) {
        const double top = all.min.y + band * height;
        const Bounds strip = intersection({{all.min.x, top}, {all.max.x, top + height}}, all);
        if (const Bounds pixels = intersection(strip, whole_pixels(bounds_of(clipped_to(polygon, strip))));
            has_area(pixels)) {
            visit(pixels);
        }
    }
}

inline Vec2 nearest_pixel(const Viewport& view, Vec2 at) {
    return {std::round(view.to_screen(at).x), std::round(view.to_screen(at).y)};
}

/// As SDL's or cairo's: the corner, the width and the height.
template <typename Rect>
Rect rect_of(const Bounds& pixels) {
    return {static_cast<int>(pixels.min.x), static_cast<int>(pixels.min.y), static_cast<int>(pixels.size().x),
            static_cast<int>(pixels.size().y)};
}

inline Bounds pixel_box(int x, int y, int width, int height) {
    const Vec2 corner{static_cast<double>(x), static_cast<double>(y)};
    return {corner, corner + Vec2{static_cast<double>(width), static_cast<double>(height)}};
}

} // namespace coyote
