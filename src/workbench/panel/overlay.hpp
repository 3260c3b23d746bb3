#pragma once

#include "pack/play_store.hpp"
#include "scene/character_signals.hpp"
#include "workbench/model/jump_log.hpp"
#include "workbench/panel/debug_pane.hpp"
#include "workbench/panel/gui.hpp"
#include "workbench/panel/jump_pane.hpp"
#include "workbench/panel/sliders_pane.hpp"
#include "workbench/panel/strip_chart.hpp"
#include "workbench/panel/tuning_bar.hpp"

#include <functional>

namespace coyote {

class MovesPane;

/// What the workbench draws in the overlay's frame.
struct OverlayHooks {
    std::function<void()> level_tab;
    std::function<void()> over_game; ///< Called last, open or not.
    bool tall_level_tab = false;
    bool need_pointer = false;       ///< Even while the panel is closed.
    bool menu_needs_pointer = false; ///< ImGui hides the cursor for the whole window, so it must know.
};

/// The designer's panel, docked on the right of the running game. It changes the game only by sending it inputs.
class Overlay {
public:
    /// `tuning_file` is where Save and Load point at first.
    Overlay(SDL_Window* window, SDL_Renderer* renderer, const std::filesystem::path& tuning_file,
            const std::filesystem::path& presets_folder);

    /// The pane must outlive it.
    void add_moves_tab(MovesPane& pane) { moves_ = &pane; }

    bool is_open() const { return open_; }
    void set_open(bool open) { open_ = open; }

    /// Closes an open list, or else the panel.
    void back_out();

    void handle(const SDL_Event& event);

    /// Whether the keyboard belongs to a text field, and so not to the game.
    bool typing() const { return open_ && gui_.typing(); }

    /// Call after every step, open or not.
    void observe(const Session& session);

    /// The clips in the player's pose, for the next `draw`.
    void show_blend(std::span<const BlendWeight> weights) { blend_weights_.assign(weights.begin(), weights.end()); }

    /// Call every frame, after the scene is drawn. Without a viewport nothing is drawn over the scene.
    void draw(Session& session, const std::optional<Viewport>& viewport, double blend, double frame_seconds,
              const OverlayHooks& hooks = {});

    /// Call when the renderer has lost them.
    void forget_textures();

    /// How much of the output's width the panel took when last drawn.
    double covered_share() const { return covered_share_; }

    Gui& gui() { return gui_; }
    pack::TesterPlays& tester_plays() { return tester_plays_; }
    TuningEditor& tuning_editor() { return editor_; }

private:
    void take_shortcuts(Session& session);
    void draw_panel(Session& session, const OverlayHooks& hooks);
    void draw_tabs(Session& session, const OverlayHooks& hooks);

    Gui gui_;
    bool open_ = false;
    double covered_share_ = 0;
    std::vector<SDL_Keysym> shortcuts_; ///< Pressed since the last frame.
    TuningEditor editor_;
    TuningBar bar_;
    SlidersPane sliders_;
    JumpPane jump_;
    StripChart chart_;
    JumpLog jump_log_;
    pack::TesterPlays tester_plays_;
    std::vector<BlendWeight> blend_weights_;
    DebugPane debug_;
    MovesPane* moves_ = nullptr;
    bool on_level_tab_ = false;
    bool on_moves_tab_ = false; ///< It then has the room of the sliders, and the keys for undo and save.
};

} // namespace coyote
