#pragma once

#include "app/shell/shell.hpp"
#include "editor/editor.hpp"
#include "workbench/workbench_ui.hpp"

namespace coyote {

/// Passes the window between the game and the editor, which is made when it is first wanted.
class LevelEditing {
public:
    /// All must outlive it.
    LevelEditing(Shell::Mode mode, SDL_Renderer* renderer, Workbench& bench, WorkbenchUi& ui, Shell& shell)
        : mode_(mode), renderer_(renderer), bench_(&bench), ui_(&ui), shell_(&shell) {}

    bool has_window() const { return editor_ && editor_->is_open(); }

    /// An empty path is a new level. Throws InputError.
    void open(const std::filesystem::path& file);

    /// The level in play, where it is being looked at. Throws InputError.
    void open_level_in_play(const Viewport& view);

    /// Call in each frame, whoever has the window.
    void update();

    void handle(const SDL_Event& event) { editor_->handle(event); }

    /// While it has the window. Whether the program should now quit.
    bool frame(double frame_seconds);

    std::string title() { return editor_->title(); }
    bool may_quit() { return !editor_ || editor_->may_quit(); }
    void keep_work();
    void forget_textures();

private:
    editor::Editor& editor();
    void use_tuning_of_pack();
    void play(const editor::PlayRequest& request);

    Shell::Mode mode_;
    SDL_Renderer* renderer_;
    Workbench* bench_;
    WorkbenchUi* ui_;
    Shell* shell_;
    std::unique_ptr<editor::Editor> editor_;
    std::filesystem::path tuned_for_; ///< The folder of the level that was last edited.
    bool has_pack_tuning_ = false;
};

} // namespace coyote
