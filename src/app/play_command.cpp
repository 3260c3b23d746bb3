#include "app/commands.hpp"
#include "app/devices.hpp"
#include "app/paths.hpp"
#include "app/presentation.hpp"
#include "app/reloading.hpp"
#include "app/report.hpp"
#include "app/screen.hpp"
#include "app/stop_signals.hpp"
#include "app/workbench.hpp"
#include "base/error.hpp"
#include "combat/move_file.hpp"
#include "overlay/bench_controls.hpp"
#include "overlay/moves/moves_pane.hpp"

namespace coyote {
namespace {

namespace fs = std::filesystem;

/// How long the first Esc waits for the second.
constexpr double quit_warning_seconds = 2.5;

Campaign load_campaign(Options options) {
    std::vector<std::shared_ptr<const World>> later;
    if (options.level.empty()) {
        const auto levels = numbered_levels(data_folder() / "levels");
        options.level = levels.front();
        std::transform(levels.begin() + 1, levels.end(), std::back_inserter(later),
                       [moves = load_moves(moves_file(options))](const auto& file) { return load_world(file, moves); });
    }
    return {load_setup(options), later, options.length};
}

/// The game in a window: devices in, pictures and sound out.
class WindowedGame final : Audience {
public:
    WindowedGame(Campaign campaign, const Options& options)
        : assets_(data_folder() / "assets"), first_tuning_file_(options.tuning),
          bench_(std::move(campaign), {options.record, options.trace}, user_folder() / "attempts", *this),
          screen_(Screen::Kind::window, options.size), presentation_(screen_.renderer(), assets_),
          overlay_(screen_.window(), screen_.renderer(),
                   options.tuning.empty() ? user_folder() / "tuning.toml" : options.tuning, assets_ / "tunings"),
          controls_(data_folder() / "levels"),
          moves_(session().world().all_moves(), [this](const MoveList& list) { bench_.replace_moves(list); }),
          moves_pane_(moves_, screen_.renderer(), assets_) {
        overlay_.add_moves_tab(moves_pane_);
        overlay_.set_open(options.overlay);
        watch_files();
    }

    void run() {
        bench_.begin();
        try {
            // Events are read just before stepping, so that a press acts in the very next picture.
            for (double frame_seconds = 0; !over(); frame_seconds = screen_.present()) {
                files_.poll(frame_seconds);
                read_devices();
                const bool waiting = controls_.question().is_open() || practice().menu_open();
                const double level_seconds = bench_.advance(waiting ? 0 : frame_seconds);
                draw(level_seconds, std::min(frame_seconds, FrameClock::longest_frame_seconds));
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
    bool over() { return quitting_ || stop_signalled() || bench_.campaign().take().over(); }

    void on_new_take() override {
        show_title();
        devices_.repeat_directions();
        if (session().world().level().practice == PracticeKind::none) {
            practice().put_back_tuning(session());
        }
        controls_.tools().follow_player();
        controls_.findings().forget();
        presentation_.begin(session());
    }

    void on_step() override {
        presentation_.observe(session());
        overlay_.observe(session());
        devices_.rumble(rumble_for(session().events(), rumbles_));
    }

    void on_level_edited() override {
        show_title();
        controls_.findings().forget();
        scene().reload_level(session());
    }

    void on_time_jump() override { presentation_.revisit(session()); }
    void on_news(const std::string& text) override { controls_.tell({text}); }

    void show_title() {
        const std::string& title = session().world().level().title;
        SDL_SetWindowTitle(screen_.window(), (title.empty() ? "Coyote" : "Coyote: " + title).c_str());
    }

    void watch_files() {
        for (std::size_t level = 0; level < bench_.campaign().worlds().size(); ++level) {
            files_.watch([this, level] { return bench_.campaign().sources_of(level); },
                         [this, level](const Paths& changed) { reload_level(level, changed); });
        }
        files_.watch([this] { return tuning_edits_.follow(tuning_file()); }, [this](const Paths&) { reload_tuning(); });
        files_.watch([this] { return art_files(assets_); }, [this](const Paths&) { reload_art(); });
        files_.watch([this] { return Paths{assets_ / "rumble.toml"}; },
                     [this](const Paths& changed) { rumbles_ = load_rumbles(changed.front()); });
        files_.watch([this] { return Paths{moves_.file()}; }, [this](const Paths&) { reload_moves(); });
    }

    const fs::path& tuning_file() const {
        return overlay_.tuning_file_in_use().empty() ? first_tuning_file_ : overlay_.tuning_file_in_use();
    }

    void reload_level(std::size_t level, const Paths& changed) {
        bench_.replace_level(level, reload_world(*bench_.campaign().worlds()[level], changed));
        if (level == bench_.campaign().level()) {
            controls_.tell(controls_.findings().after("Reloaded " + changed.front().filename().string(), session()));
        }
    }

    void reload_art() {
        scene().reload_art(session());
        on_news("Reloaded the art");
    }

    void reload_moves() {
        if (moves_.reload()) {
            on_news("Reloaded " + moves_.file().filename().string());
        }
    }

    void reload_tuning() {
        if (const std::vector<Setting> news = overlay_.reload_tuning(session(), tuning_edits_.read()); !news.empty()) {
            on_news(tuning_news(tuning_file(), news));
        }
    }

    void read_devices() {
        QuitQuestion& question = controls_.question();
        if (overlay_.typing() || question.is_open()) {
            devices_.release_keys();
        }
        for (const BenchCommand& command : controls_.take_commands()) {
            obey(command);
        }
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            handle(event);
        }
        if (const auto answer = question.take_answer()) {
            settle_work(*answer);
        }
        for (const Input& input : devices_.take_inputs(session().upcoming_tuning().dead_zone)) {
            practice().take(input, session());
        }
    }

    void handle(const SDL_Event& event) {
        const bool asking = controls_.question().is_open();
        const bool keys_taken = asking || overlay_.typing();
        const std::optional<Request> request = devices_.handle(event, keys_taken);
        overlay_.handle(event);
        controls_.tools().handle(event);
        if (asking) {
            controls_.question().handle(event);
        } else if (request) {
            grant(*request);
        } else if (const auto command = devices_.command_for(event); command && !keys_taken) {
            obey(*command);
        }
    }

    void obey(const BenchCommand& command) {
        try {
            bench_.run(command);
        } catch (const InputError& error) {
            report(error.what());
            controls_.tell({error.what(), Ink::red});
        }
    }

    void grant(Request request) {
        switch (request) {
        case Request::restart:
            bench_.restart();
            break;
        case Request::toggle_panel:
            overlay_.set_open(!overlay_.is_open());
            break;
        case Request::toggle_practice_menu:
            practice().toggle_menu(session());
            break;
        case Request::toggle_full_screen:
            screen_.toggle_full_screen();
            break;
        case Request::toggle_mute:
            presentation_.sound().toggle_mute();
            break;
        case Request::toggle_free_camera:
            controls_.tools().toggle_free_view(scene().viewport());
            break;
        case Request::back:
            go_back();
            break;
        case Request::quit:
            quit();
            break;
        }
    }

    void go_back() {
        if (practice().menu_open()) {
            practice().toggle_menu(session());
        } else if (overlay_.is_open()) {
            overlay_.back_out();
        } else if (quit_warning_left_ > 0) {
            quit();
        } else {
            quit_warning_left_ = quit_warning_seconds;
        }
    }

    void quit() {
        quit_warning_left_ = 0;
        practice().put_back_tuning(session());
        if (has_unsaved_moves()) {
            controls_.question().ask("move list", as_typed(moves_.file()));
        } else if (overlay_.has_unsaved_tuning(session())) {
            controls_.question().ask("tuning", as_typed(overlay_.tuning_file()));
        } else {
            quitting_ = true;
        }
    }

    bool has_unsaved_moves() const { return !moves_.unsaved().empty() && !moves_discarded_; }

    /// The question is asked of the move list first, and then of the tuning.
    void settle_work(QuitQuestion::Answer answer) {
        if (answer == QuitQuestion::Answer::cancel) {
            moves_discarded_ = false;
        } else if (has_unsaved_moves()) {
            settle_moves(answer);
        } else {
            settle_tuning(answer);
        }
    }

    void settle_moves(QuitQuestion::Answer answer) {
        moves_discarded_ = answer == QuitQuestion::Answer::discard;
        try {
            if (!moves_discarded_) {
                moves_.save();
            }
            quit();
        } catch (const InputError& error) {
            controls_.question().ask("move list", as_typed(moves_.file()), error.what());
        }
    }

    void settle_tuning(QuitQuestion::Answer answer) {
        tuning_discarded_ = answer == QuitQuestion::Answer::discard;
        quitting_ = tuning_discarded_;
        if (answer == QuitQuestion::Answer::save) {
            const FileOutcome outcome = overlay_.save_tuning(session());
            quitting_ = !outcome.failed;
            if (outcome.failed) {
                controls_.question().ask("tuning", as_typed(overlay_.tuning_file()), outcome.message);
            }
        }
    }

    /// For the ways out that cannot ask.
    void keep_work() {
        practice().put_back_tuning(session());
        if (has_unsaved_moves()) {
            rescue_moves(moves_.text(), user_folder());
        }
        if (!tuning_discarded_) {
            for (const Tuning& tuning : overlay_.unsaved_tunings(session())) {
                rescue_tuning(tuning, user_folder());
            }
        }
        bench_.end();
    }

    std::vector<std::string> file_errors() {
        std::vector<std::string> errors = files_.errors();
        errors.insert(errors.end(), {scene().character_error(), scene().sprite_error()});
        std::erase(errors, "");
        std::ranges::sort(errors);
        errors.erase(std::ranges::unique(errors).begin(), errors.end());
        return errors;
    }

    void draw(double level_seconds, double frame_seconds) {
        quit_warning_left_ -= frame_seconds;
        presentation_.show(quit_warning_left_ > 0 ? Banner{"Leave the game?", "Press Esc again to quit"}
                                                  : bench_.campaign().banner());
        const double blend = bench_.campaign().take().blend();
        scene().set_covered_share(overlay_.covered_share());
        devices_.set_window_size(scene().viewport().size);
        scene().set_prompts(devices_.prompts());
        scene().set_touch_buttons(devices_.touch_buttons());
        scene().set_free_view(controls_.tools().free_view());
        presentation_.draw(session(), blend, level_seconds, frame_seconds);
        overlay_.show_blend(scene().blend_weights());
        controls_.draw(overlay_, session(), {scene().viewport(), blend, frame_seconds, bench_.status(), file_errors()});
        controls_.route().show_ghost_in(scene());
    }

    fs::path assets_;
    fs::path first_tuning_file_;
    Workbench bench_;
    Screen screen_;
    Devices devices_;
    Rumbles rumbles_ = load_rumbles(assets_ / "rumble.toml");
    Presentation presentation_;
    Overlay overlay_;
    BenchControls controls_;
    MoveEditor moves_;
    MovesPane moves_pane_;
    TuningEdits tuning_edits_;
    LiveFiles files_;
    double quit_warning_left_ = 0;
    bool tuning_discarded_ = false;
    bool moves_discarded_ = false;
    bool quitting_ = false;
};

} // namespace

void play_command(const Options& options) {
    Campaign campaign = load_campaign(options);
    check_outputs(options);
    catch_stop_signals();
    WindowedGame(std::move(campaign), options).run();
}

} // namespace coyote
