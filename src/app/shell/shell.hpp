#pragma once

#include "app/devices/devices.hpp"
#include "app/shell/menu_keys.hpp"
#include "app/shell/menus.hpp"
#include "app/shell/pack_plays.hpp"
#include "app/shell/restart_hold.hpp"
#include "app/window/presentation.hpp"
#include "app/window/screen.hpp"
#include "ui/menu/menu_view.hpp"
#include "workbench/workbench.hpp"
#include "workbench/workbench_ui.hpp"

namespace coyote {

/// The game around the levels: it shows the menus, carries out their actions, and keeps the player's settings and
/// progress.
class Shell {
public:
    enum class Mode : std::uint8_t {
        game,      ///< The workbench starts on `title_scene()`.
        one_level, ///< Only the pause menu and the options, and no progress is written.
    };

    /// The map behind the title and the credits.
    static std::filesystem::path title_scene();

    /// All that it is given must outlive it.
    Shell(Mode mode, Workbench& bench, WorkbenchUi& ui, Screen& screen, Devices& devices, Presentation& presentation);

    /// Whether the devices are the menus', and so not the game's.
    bool has_devices() const { return menus_.is_open() || leaving_.has_value(); }
    bool holds_time();

    /// Whether the scene is only a backdrop.
    bool on_scenery() const { return on_scenery_; }

    /// Where to look from while it is.
    std::optional<Viewport> scenery_view() const;

    HudShown hud() const;
    const Settings& settings() const { return applied_; }

    /// Give it every event. Whether the menus took it.
    bool handle(const SDL_Event& event, bool keyboard_taken);

    /// Does nothing while a menu is open. At the goal it brings the results on sooner.
    void pause();

    /// Closes the pause menu or a practice room's options, if that is what is open.
    void resume();

    /// Does nothing outside a practice room.
    void toggle_practice_options();

    /// For the restart key. Where a run would be lost, it must be held.
    void ask_to_restart();
    void toggle_full_screen();

    /// Plays any map. If it cannot, the player is told and all stays as it was.
    void play(const std::filesystem::path& level);

    /// Takes a file that was dropped on the window: plays a map, or keeps a pack and shows its levels.
    void take_dropped(const std::filesystem::path& file);

    /// Begins at the pack's first unfinished level. Throws InputError.
    void start_in_pack(const std::filesystem::path& path, bool with_its_moves);

    /// Does nothing unless the attempt is being recorded.
    void ask_for_note();

    /// The level that a menu has just asked to edit. An empty path is a new one.
    std::optional<std::filesystem::path> take_level_to_edit() { return std::exchange(level_to_edit_, std::nullopt); }

    /// Call before the editor's level is played. Nothing is then recorded, until the menus lead to another level.
    void begin_test();
    bool is_testing() const { return testing_; }

    /// For when the editor closes.
    void show_own_levels();

    void on_attempt_ending();
    void on_new_attempt();
    void on_step();

    /// Call once a frame, after the events. Whether the player has just asked to quit.
    bool update(double frame_seconds);
    void draw(double frame_seconds);
    void forget_textures() { view_.forget_textures(); }

    /// Saves what is left to save.
    void end();

private:
    /// A level in assets/scenes that its tape plays.
    struct Story {
        Tape tape;
        MenuAction then;
    };

    /// Where the wipe leads.
    struct Destination {
        std::shared_ptr<const World> world;
        MenuAction::Kind reason = MenuAction::Kind::play;
        std::optional<Story> story;
    };

    /// What is refused is told to the player.
    void guarded(const std::function<void()>& work);

    void show_pack(const std::filesystem::path& path);
    void export_plays();
    void keep_play();
    RunFlags run_flags() const;
    void offer_to_menus(const SDL_Event& event, std::optional<MenuKey> key);
    void restart();
    void grant(const MenuAction& menu_action);
    void leave_for(const std::filesystem::path& map, MenuAction::Kind reason);
    void tell_story(const std::string& scene, const MenuAction& then);
    void end_story();
    void skip_level();
    void arrive(const Destination& destination);
    void record_attempt();
    void open_results();
    void guide_meters(bool guided);
    void apply_settings();
    void dress();
    void tell_notices();
    void show_ghost();

    Workbench* bench_;
    WorkbenchUi* ui_;
    Screen* screen_;
    Devices* devices_;
    Presentation* presentation_;
    Profile profile_;
    PackPlays plays_;
    Catalogue catalogue_;
    MenuView view_;
    Menus menus_;
    MenuKeys keys_;
    RestartHold restart_hold_;
    Settings applied_;
    std::uint64_t shipped_moves_hash_ = 0;
    bool packs_bring_moves_ = true; ///< Not if --moves goes over them.
    bool on_scenery_;
    bool attempt_counts_ = false; ///< Until it has been recorded.
    bool results_due_ = false;
    bool testing_ = false;
    bool guiding_meters_ = false;
    Outfit worn_;
    PlayerProgress progress_before_; ///< The last attempt that was recorded.
    std::optional<Story> story_;
    std::optional<std::filesystem::path> level_to_edit_;
    std::optional<Destination> leaving_;
    double wipe_ = 1;
};

} // namespace coyote
