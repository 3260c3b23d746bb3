#pragma once

#include "editor/gesture.hpp"

namespace coyote::editor {

/// A grip on the selection.
struct Handle {
    enum class Kind : std::uint8_t { resize, rotate, corner, new_corner, travel, link };

    Kind kind = Kind::resize;
    Vec2 at;
    Vec2 sides;            ///< For `resize`: which it moves on each axis, as -1, 0 or 1.
    std::size_t index = 0; ///< Of a corner, or of the edge that would get a new one.
};

/// With the selected objects as `shown` has them, if it does. `reach` is the pointer's.
std::vector<Handle> handles_of(const LevelDocument& document, const MapEdit& shown, double reach);

std::optional<Handle> handle_under(const LevelDocument& document, const Pointer& pointer);

// The document must stay as it is while a gesture lasts. A press may change its selection.

Gesture selecting_gesture(LevelDocument& document, const Snapping& snapping, const Pointer& press);
Gesture linking_gesture(const LevelDocument& document, ObjectRef from);

/// A click puts the template down at its own size, and a drag gives it another.
Gesture placing_gesture(LevelDocument& document, const Snapping& snapping, const ObjectTemplate& pattern,
                        std::optional<std::size_t> layer, const Pointer& press);

/// Where a click would put it.
Bounds box_to_place(const LevelDocument& document, const Snapping& snapping, const ObjectTemplate& pattern,
                    const Pointer& pointer);

} // namespace coyote::editor
