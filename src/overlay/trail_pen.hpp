#pragma once

#include "overlay/theme.hpp"
#include "view/viewport.hpp"

namespace coyote {

/// Draws paths and their labels over the scene and under the panel, and keeps off the player.
class TrailPen {
public:
    TrailPen(const Viewport& viewport, const Bounds& player);

    ImVec2 at(Vec2 world) const;

    enum class Stroke : std::uint8_t { dotted, thin, bold };
    void path(const Outline& points, Ink ink, Stroke stroke) const;

    /// A ring, or a cross for a death.
    void end_mark(Vec2 world, Ink ink, bool died) const;

    /// Above a point, and further up if that place is taken.
    void label(Vec2 world, std::string_view text, Ink ink);

private:
    Viewport viewport_;
    Bounds player_;
    std::vector<Bounds> taken_; ///< In pixels.
};

} // namespace coyote
