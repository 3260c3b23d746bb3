#pragma once

#include "ui/scene_view.hpp"
#include "workbench/moves/moves_pane.hpp"
#include "workbench/panel/bench_controls.hpp"
#include "workbench/reloading.hpp"
#include "workbench/unsaved_work.hpp"
#include "workbench/workbench.hpp"

namespace coyote {

/// The designer's side of the window: the panel, the workbench's controls, and the files that reload when saved.
class WorkbenchUi {
public:
    /// The first four must outlive it.
    WorkbenchUi(Workbench& bench, SDL_Window* window, SDL_Renderer* renderer, SceneView& scene,
                const std::filesystem::path& given_tuning, bool panel_open);

    Overlay& overlay() { return overlay_; }
    BenchControls& controls() { return controls_; }
    FileWatcher& files() { return files_; }
    const MoveList& moves() const { return moves_.list(); }
    UnsavedWork& work() { return work_; }

    bool asking() { return controls_.question().is_open() || controls_.note_box().is_open(); }

    /// Whether the keyboard is a text field's or the question's, and so not the game's.
    bool has_keyboard() { return asking() || overlay_.typing(); }

    /// The panel and the bar make way for the game's menus, and come back after them.
    void stand_aside(bool aside);

    /// While it does not, a save of the level's files changes nothing: the editor has a version of its own.
    void set_follows_level(bool follows) { follows_level_ = follows; }

    /// Reloads what was saved, and does what the controls asked for in the last frame.
    void update(double frame_seconds);

    void handle(const SDL_Event& event);

    /// A command that fails is reported, and changes nothing.
    void obey(const BenchCommand& command);

    void draw(double blend, double frame_seconds, bool menu_needs_pointer);
    void forget_textures() { overlay_.forget_textures(); }

private:
    Session& session() { return bench_->session(); }
    void watch_files();
    void reload_level(const Paths& changed);
    void reload_tuning(const Paths& changed);
    std::vector<std::string> file_errors() const;

    Workbench* bench_;
    SceneView* scene_;
    std::filesystem::path assets_;
    Overlay overlay_;
    BenchControls controls_;
    MoveEditor moves_;
    MovesPane moves_pane_;
    UnsavedWork work_;
    bool follows_level_ = true;
    FileWatcher files_;
    std::optional<bool> was_open_; ///< While it stands aside.
};

} // namespace coyote
