#pragma once

#include "editor/level_document.hpp"

namespace coyote::editor {

/// The mouse in the level.
struct Pointer {
    Vec2 at;
    double reach = 0.2; ///< In metres: how near is on something.
    bool shift = false;
    bool free = false;   ///< It does not snap.
    bool second = false; ///< Of a double click.
};

struct Snapping {
    double grid = 0.25; ///< In metres; 0 is none.
    bool to_corners = true;

    Vec2 to_grid(Vec2 point) const;

    /// To the corner of an object that is not selected, or else to the grid.
    Vec2 snapped(Vec2 point, const Pointer& pointer, const LevelDocument& document) const;

    /// The same for something that stands, which also snaps down or up to the ground.
    Vec2 feet_snapped(Vec2 feet, const Pointer& pointer, const LevelDocument& document) const;
};

} // namespace coyote::editor
