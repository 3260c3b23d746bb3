#pragma once

#include "editor/live_test.hpp"
#include "editor/scene_input.hpp"

namespace coyote::editor {

/// All that is drawn over the level.
struct SceneMarks {
    Viewport view;
    Bounds open; ///< The part of the output that the panes leave.
    const LevelDocument& document;
    const Workspace& workspace;
    const SceneInput& input;
    const LiveTest& live;
    const BuiltLevel& level;
    std::span<const Problem> problems;
    std::span<const Outline> trail; ///< The last attempt, a line for each life.
    const MapEdit& shown;           ///< What a drag or a repair would do.
};

void draw_scene_marks(const SceneMarks& marks);

} // namespace coyote::editor
