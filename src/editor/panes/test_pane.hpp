#pragma once

#include "editor/live_test.hpp"
#include "editor/workspace.hpp"
#include "workbench/panel/widgets.hpp"

namespace coyote::editor {

/// The verdict, the check's findings, the repairs and the windows.
class TestPane {
public:
    /// Into the window that is open. `level` is the one under test.
    void draw(const BuiltLevel& level, std::span<const Problem> problems, LiveTest& live, LevelDocument& document,
              Workspace& workspace);

private:
    void draw_options(LiveTest::Options& options, Workspace& workspace);
    void draw_windows(const Trial& trial, LiveTest& live, Workspace& workspace);

    NumberField least_window_;
    std::map<std::size_t, NumberField> windows_;
    std::string repair_pointed_at_; ///< Its action.
    bool shows_wide_windows_ = false;
};

} // namespace coyote::editor
