#include "app/window/play_frames.hpp"

#include "app/commands/named_files.hpp"
#include "app/setup.hpp"
#include "app/shell/button_latches.hpp"
#include "app/shell/input_gate.hpp"
#include "app/shell/shell.hpp"
#include "app/window/early_step.hpp"
#include "app/window/focus_click.hpp"
#include "app/window/level_editing.hpp"
#include "os/paths.hpp"
#include "os/report.hpp"
#include "os/system.hpp"
#include "workbench/workbench_ui.hpp"

namespace coyote {
namespace {

/// How long the first Esc waits for the second, in `coyote play`.
constexpr double quit_warning_seconds = 2.5;

/// The window's loop. It deals each event to the menus, the workbench or the game.
class WindowedGame final : WorkbenchListener {
public:
    WindowedGame(Shell::Mode mode, LevelPlay play, const Options& options)
        : one_level_(mode == Shell::Mode::one_level),
          bench_(std::move(play), {options.record, options.trace}, user_folder() / "attempts", *this),
          screen_(Screen::Kind::window, options.size), presentation_(screen_.renderer(), assets_),
          workbench_ui_(bench_, screen_.window(), screen_.renderer(), scene(), options.tuning, options.overlay),
          shell_(mode, bench_, workbench_ui_, screen_, devices_, presentation_),
          editing_(mode, screen_.renderer(), bench_, workbench_ui_, shell_) {
        workbench_ui_.files().watch([this] { return Paths{assets_ / "rumble.toml"}; },
                                    [this](const Paths& changed) { rumbles_ = load_rumbles(changed.front()); });
        if (one_level_ || options.overlay) {
            devices_.enable_workbench_keys();
        }
        for (const std::filesystem::path& file : play_files(options.solving.deaths)) {
            workbench_ui_.overlay().tester_plays().add(file);
        }
        if (options.edit) {
            editing_.open(options.level);
        } else if (!one_level_ && !options.level.empty()) {
            shell_.start_in_pack(options.level, options.moves.empty());
        }
    }

    void run(const Presenter& present) {
        bench_.begin();
        try {
            for (std::optional<double> seconds = 0; seconds && !over(); seconds = present(screen_)) {
                editing_.update();
                editing_.has_window() ? edit_frame(*seconds) : play_frame(*seconds);
            }
        } catch (const std::exception&) {
            keep_work(); // A trace that cannot be written must cost neither the tape nor the tuning.
            throw;
        }
        keep_work();
    }

private:
    Session& session() { return bench_.session(); }
    SceneView& scene() { return presentation_.scene(); }
    Practice& practice() { return scene().practice(); }
    bool over() { return workbench_ui_.work().may_quit() || stop_signalled() || bench_.play().attempt().over(); }

    /// Events are read just before stepping, so that a press acts in the very next picture.
    void play_frame(double frame_seconds) {
        const double capped_seconds = std::min(frame_seconds, FrameClock::longest_frame_seconds);
        workbench_ui_.update(frame_seconds);
        key_changed_ = false;
        read_devices(capped_seconds);
        const bool waiting = workbench_ui_.asking() || shell_.holds_time();
        const double until_step = (1 - bench_.play().attempt().blend()) / session().tuning().hz;
        const double level_seconds =
            bench_.advance(waiting ? 0 : early_step_.seconds_for(frame_seconds, until_step, key_changed_));
        draw(level_seconds, capped_seconds);
    }

    void edit_frame(double frame_seconds) {
        const double capped_seconds = std::min(frame_seconds, FrameClock::longest_frame_seconds);
        workbench_ui_.update(frame_seconds);
        devices_.release_keys();
        read_events([this](const SDL_Event& event) {
            const std::optional<Request> request = devices_.handle(event, true);
            editing_.handle(event);
            if (request == Request::quit || request == Request::toggle_full_screen) {
                grant(*request, false);
            }
        });
        deal_inputs(true);
        shell_.update(capped_seconds);
        presentation_.sound().rest(capped_seconds);
        const bool quits = editing_.frame(capped_seconds);
        show_title();
        if (quits) {
            quit();
        }
    }

    /// A level that cannot be edited is reported, and the play goes on.
    void edit(const std::function<void()>& open) {
        try {
            open();
        } catch (const InputError& error) {
            report(error.what());
            workbench_ui_.controls().tell({error.what(), Ink::red});
        }
    }

    void on_attempt_ending() override { shell_.on_attempt_ending(); }

    void on_new_attempt() override {
        show_title();
        gate_.begin();
        latches_ = {};
        if (session().world().level().practice == PracticeKind::none) {
            practice().put_back_tuning(session());
        }
        workbench_ui_.controls().tools().follow_player();
        workbench_ui_.controls().findings().forget();
        presentation_.begin(session());
        shell_.on_new_attempt();
    }

    void on_step() override {
        presentation_.observe(session());
        workbench_ui_.overlay().observe(session());
        devices_.rumble(rumble_for(session().events(), rumbles_));
        shell_.on_step();
    }

    void on_level_edited() override {
        show_title();
        workbench_ui_.controls().findings().forget();
        scene().reload_level(session());
    }

    void on_time_jump() override { presentation_.revisit(session()); }

    void on_news(const std::string& text) override { workbench_ui_.controls().tell({text}); }

    void show_title() {
        const std::string level = shell_.on_scenery() ? "" : session().world().level().title;
        const std::string subject = editing_.has_window() ? editing_.title() : level;
        if (const std::string title = subject.empty() ? "Coyote" : "Coyote: " + subject;
            title != SDL_GetWindowTitle(screen_.window())) {
            SDL_SetWindowTitle(screen_.window(), title.c_str());
        }
    }

    void read_events(const std::function<void(const SDL_Event&)>& take) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            const bool dropped = event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT;
            const std::unique_ptr<char, void (*)(void*)> ours_to_free(dropped ? event.drop.file : nullptr, SDL_free);
            if (event.type == SDL_RENDER_DEVICE_RESET) {
                forget_textures();
            }
            if (!focus_click_.matches(event)) {
                take(event);
            }
        }
    }

    void read_devices(double frame_seconds) {
        if (workbench_ui_.has_keyboard()) {
            devices_.release_keys();
        }
        read_events([this](const SDL_Event& event) { editing_.has_window() ? editing_.handle(event) : handle(event); });
        if (devices_.take_unplugged()) {
            pause();
        }
        deal_inputs(shell_.has_devices());
        workbench_ui_.work().settle(session());
        if (shell_.update(frame_seconds)) {
            quit();
        }
        if (const std::optional<std::filesystem::path> level = shell_.take_level_to_edit()) {
            edit([&] { editing_.open(*level); });
        }
        devices_.set_menu_open(shell_.has_devices());
        workbench_ui_.stand_aside(shell_.has_devices());
        deal_inputs(
            shell_.has_devices()); // An attempt that has just begun hears of the held directions in its first step.
    }

    /// All are painted again as they are needed.
    void forget_textures() {
        scene().reload_level(session());
        shell_.forget_textures();
        workbench_ui_.forget_textures();
        editing_.forget_textures();
    }

    void deal_inputs(bool to_menus) {
        const Settings& settings = shell_.settings();
        const bool own_dead_zone = settings.dead_zone != Tuning{}.dead_zone;
        const std::vector<Input> inputs =
            devices_.take_inputs(own_dead_zone ? settings.dead_zone : session().upcoming_tuning().dead_zone);
        if (to_menus) {
            gate_.withhold(inputs);
            return;
        }
        for (const Input& input : latches_.pass(gate_.pass(inputs), settings.toggles, session())) {
            session().send(input);
            key_changed_ = key_changed_ || std::holds_alternative<ButtonChange>(input);
        }
    }

    void handle(const SDL_Event& event) {
        const bool asking = workbench_ui_.asking();
        const bool keys_taken = workbench_ui_.has_keyboard();
        const bool in_menu = shell_.has_devices();
        const std::optional<Request> request = devices_.handle(event, keys_taken);
        workbench_ui_.handle(event);
        if (in_menu) {
            deal_inputs(true); // Now, since this may be the press that closes it.
        }
        if (shell_.handle(event, asking) || (asking && (workbench_ui_.asking() || event.type != SDL_QUIT))) {
            return;
        }
        if (request) {
            grant(*request, in_menu);
        } else if (event.type == SDL_DROPFILE) {
            shell_.take_dropped(event.drop.file);
        } else if (in_menu) {
            return;
        } else if (const auto command = devices_.command_for(event); command && !keys_taken) {
            workbench_ui_.obey(*command);
        } else if (!workbench_ui_.overlay().is_open()) {
            handle_window_and_pointer(event);
        }
    }

    /// A designer goes to and fro between `coyote play` and an editor, so only the game pauses without the focus.
    void handle_window_and_pointer(const SDL_Event& event) {
        if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_RIGHT) {
            grant(Request::pause, false);
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST && !one_level_) {
            pause();
        }
    }

    void grant(Request request, bool in_menu) {
        if (request == Request::toggle_full_screen) {
            shell_.toggle_full_screen();
        } else if (request == Request::toggle_mute) {
            presentation_.sound().toggle_mute();
        } else if (request == Request::quit) {
            quit();
        } else if (request == Request::restart) {
            deal_inputs(in_menu);
            shell_.ask_to_restart();
        } else if (request == Request::toggle_practice_menu) {
            deal_inputs(in_menu);
            shell_.toggle_practice_options();
        } else if (!in_menu) {
            grant_in_level(request);
        } else if (request == Request::pause) {
            shell_.resume();
        }
    }

    void grant_in_level(Request request) {
        Overlay& overlay = workbench_ui_.overlay();
        if (request == Request::toggle_panel) {
            overlay.set_open(!overlay.is_open());
            devices_.enable_workbench_keys();
        } else if (request == Request::note) {
            shell_.ask_for_note();
        } else if (request == Request::toggle_free_camera) {
            workbench_ui_.controls().tools().toggle_free_view(scene().viewport());
        } else if (request == Request::back && overlay.is_open()) {
            overlay.back_out();
        } else if (request == Request::edit || (request == Request::back && shell_.is_testing())) {
            edit([this] { editing_.open_level_in_play(scene().viewport()); });
        } else if (request == Request::pause || !one_level_) {
            pause();
        } else if (quit_warning_left_ > 0) {
            quit();
        } else {
            quit_warning_left_ = quit_warning_seconds;
        }
    }

    void pause() {
        deal_inputs(shell_.has_devices());
        shell_.pause();
    }

    void quit() {
        quit_warning_left_ = 0;
        if (!editing_.may_quit()) {
            return;
        }
        practice().put_back_tuning(session());
        workbench_ui_.work().ask_to_quit(session());
    }

    void keep_work() {
        editing_.keep_work();
        shell_.end();
        practice().put_back_tuning(session());
        workbench_ui_.work().rescue(session());
        bench_.end();
    }

    Banner banner() {
        if (quit_warning_left_ > 0) {
            return {"Leave the game?", "Press Esc again to quit"};
        }
        return one_level_ || shell_.is_testing() ? bench_.play().banner() : Banner{};
    }

    void draw(double level_seconds, double frame_seconds) {
        quit_warning_left_ -= frame_seconds;
        auto [heading, detail] = banner();
        scene().set_banner(std::move(heading), std::move(detail));
        const double blend = bench_.play().attempt().blend();
        const std::optional<Viewport> scenery = shell_.scenery_view();
        devices_.set_window_size(scene().viewport().size);
        devices_.set_level_has_anchors(session().world().has(ObjectKind::anchor));
        scene().set_prompts(devices_.prompts());
        scene().set_touch_buttons(devices_.touch_buttons());
        scene().set_hud_shown(shell_.hud());
        scene().set_covered_share(workbench_ui_.overlay().covered_share());
        scene().set_covered_foot(workbench_ui_.controls().bar_pixels());
        scene().set_free_view(scenery ? scenery : workbench_ui_.controls().tools().free_view());
        presentation_.draw(session(), blend, level_seconds, frame_seconds);
        shell_.draw(frame_seconds);
        workbench_ui_.draw(blend, frame_seconds, shell_.has_devices() && devices_.mouse_at_hand());
    }

    bool one_level_;
    std::filesystem::path assets_ = data_folder() / "assets";
    Workbench bench_;
    Screen screen_;
    Devices devices_;
    Rumbles rumbles_ = load_rumbles(assets_ / "rumble.toml");
    InputGate gate_;
    ButtonLatches latches_;
    Presentation presentation_;
    WorkbenchUi workbench_ui_;
    Shell shell_;
    LevelEditing editing_;
    FocusClick focus_click_;
    EarlyStep early_step_;
    bool key_changed_ = false; ///< In this frame.
    double quit_warning_left_ = 0;
};

} // namespace

void play_frames(const Options& options, const Presenter& present) {
    const bool in_pack = !options.edit && !options.level.empty() && pack::is_pack(options.level);
    if (in_pack && !(options.tape.empty() && options.record.empty() && options.trace.empty())) {
        throw InputError("--tape, --record or --trace", "each is of one level, and a pack was given");
    }
    if (in_pack) {
        pack::manifest_of(options.level); // A file that is no pack opens no window.
    }
    const Shell::Mode mode = options.level.empty() || in_pack ? Shell::Mode::game : Shell::Mode::one_level;
    Options first = options;
    first.level = mode == Shell::Mode::game || options.edit ? Shell::title_scene() : options.level;
    LevelPlay play(load_setup(first), options.length);
    check_outputs(options);
    catch_stop_signals();
    WindowedGame(mode, std::move(play), options).run(present);
}

} // namespace coyote
