#pragma once

#include "editor/gesture.hpp"
#include "editor/workspace.hpp"
#include "workbench/model/wheel_zoom.hpp"

#include <SDL.h>

namespace coyote::editor {

/// The mouse over the level: the camera, and the gesture under way.
class SceneInput {
public:
    /// For what ImGui is not told of: the other buttons, and the keys that are held.
    void handle(const SDL_Event& event);

    /// Call after the panes, which may take the mouse. `open` is the part of the output that they leave, in pixels.
    /// Throws InputError if a gesture is refused.
    void update(LevelDocument& document, Workspace& workspace, std::span<const tiled::TilesetChoices> tilesets,
                const Bounds& open, const Bounds& level);

    /// False if there was none.
    bool cancel_gesture();
    bool is_in_a_gesture() const { return static_cast<bool>(gesture_); }

    const Outcome& outcome() const { return outcome_; }

    /// Null unless the gesture would change the level. It is another object whenever the edit may differ.
    const std::shared_ptr<const MapEdit>& edit() const { return edit_; }

    /// Those of the last link that could mean several things, until they are cleared.
    std::vector<LinkChoice>& link_choices() { return link_choices_; }

    /// Nothing while it is over a pane.
    const std::optional<Pointer>& pointer() const { return pointer_; }
    Vec2 last_press() const { return pressed_at_; }

    Viewport& view() { return view_; }

    /// Puts a place in the middle of the open part, and with `fit` zooms to it.
    void show(const Bounds& place, bool fit);

private:
    void move_camera(bool over_level, const Bounds& level);
    void begin_gesture(LevelDocument& document, Workspace& workspace, std::span<const tiled::TilesetChoices> tilesets,
                       const Pointer& pointer);
    void end_gesture(LevelDocument& document, Workspace& workspace, const Pointer& pointer);

    Viewport view_{.pixels_per_metre = 32};
    Bounds open_;
    WheelZoom wheel_;
    Uint16 modifiers_ = KMOD_NONE;
    bool pan_button_down_ = false;
    bool space_down_ = false;
    std::optional<Vec2> held_place_; ///< The point of the world that a pan holds under the pointer.
    std::optional<Pointer> pointer_;

    Gesture gesture_;
    Version version_; ///< That the gesture began on.
    Vec2 pressed_at_;
    std::optional<std::pair<Vec2, Uint16>> last_asked_;
    bool dragged_ = false;
    Outcome outcome_;
    std::shared_ptr<const MapEdit> edit_;
    std::vector<LinkChoice> link_choices_;
};

} // namespace coyote::editor
