#pragma once

#include "gfx/viewport.hpp"
#include "level/level.hpp"
#include "workbench/model/bench.hpp"
#include "workbench/model/wheel_zoom.hpp"

#include <SDL_events.h>

namespace coyote {

/// The mouse over the game: a click teleports, a drag measures, a drag with the right button pans, the wheel zooms.
class SceneTools {
public:
    /// For the buttons that ImGui is not told of.
    void handle(const SDL_Event& event);

    /// Call in each frame in which the panel is open, after all else that takes the mouse.
    void draw(const Level& level, const Viewport& view, BenchCommands& commands);

    void draw_switches(const Viewport& view);

    const std::optional<Viewport>& free_view() const { return free_view_; }
    void toggle_free_view(const Viewport& view);
    void look_at(Vec2 centre, const Viewport& view) { free_view_ = {centre, view.size, view.pixels_per_metre}; }
    void follow_player() { free_view_.reset(); }
    void clear_ruler() { ruler_.reset(); }

private:
    enum class Gesture : std::uint8_t { none, click, measure, pan };

    struct Ruler {
        Vec2 from;
        Vec2 to;
    };

    void begin_gesture(const Viewport& view);
    void end_gesture(BenchCommands& commands);
    void zoom(const Viewport& view, double notches);
    void draw_ruler(const Viewport& view) const;

    bool click_teleports_ = true;
    bool pan_button_down_ = false;
    Gesture gesture_ = Gesture::none;
    Vec2 grabbed_; ///< The point of the world at which the gesture began.
    WheelZoom wheel_;
    std::optional<Ruler> ruler_;
    std::optional<Viewport> free_view_;
};

} // namespace coyote
