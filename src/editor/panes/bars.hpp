#pragma once

#include "editor/workspace.hpp"

namespace coyote::editor {

/// Files, undo, tools and play, along the top.
void draw_toolbar(const Bounds& box, const LevelDocument& document, Workspace& workspace);

/// The time slider, snapping, and what the tool does, along the foot of the level.
void draw_foot_bar(const Bounds& box, const LevelDocument& document, Workspace& workspace,
                   const std::optional<Pointer>& pointer);

} // namespace coyote::editor
