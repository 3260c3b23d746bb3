#pragma once

#include "gfx/viewport.hpp"
#include "workbench/panel/theme.hpp"

#include <optional>
#include <string>

namespace coyote {

/// Draws paths and their labels over the scene and under the panel, and keeps off the player.
class TrailPen {
public:
    /// The panel hides what lies right of `open_width` pixels.
    TrailPen(const Viewport& viewport, double open_width, const Bounds& player);

    /// With no player, in a box of the output.
    TrailPen(const Viewport& viewport, const Bounds& open) : viewport_(viewport), open_(open) {}

    ImVec2 at(Vec2 world) const;

    /// As `at`, but a point beyond the top or under the panel is brought to the edge of what can be seen.
    ImVec2 within_reach(Vec2 world) const;

    enum class Stroke : std::uint8_t { dotted, thin, bold };
    void path(const Outline& points, Ink ink, Stroke stroke) const;

    /// A ring, or a cross for a death.
    void end_mark(Vec2 world, Ink ink, bool died) const;

    /// Above a point, or in the nearest free place that is in sight. A point far out of sight gets none.
    void label(Vec2 world, std::string_view text, Ink ink);

    /// Call after the last path, so that none crosses a label.
    void paint_labels() const;

private:
    struct Label {
        Bounds box; ///< In pixels.
        std::string text;
        Ink ink;
    };

    bool is_on_the_player(Vec2 world) const { return player_ && player_->contains({world, world}); }

    Viewport viewport_;
    Bounds open_; ///< Where labels may go, in pixels.
    std::optional<Bounds> player_;
    std::vector<Label> labels_;
};

} // namespace coyote
