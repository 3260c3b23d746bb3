#include "app/campaign.hpp"
#include "app/commands.hpp"
#include "app/devices.hpp"
#include "app/paths.hpp"
#include "app/recorder.hpp"
#include "app/report.hpp"
#include "app/screen.hpp"
#include "base/error.hpp"
#include "overlay/overlay.hpp"
#include "view/sound/soundtrack.hpp"

namespace coyote {
namespace {

/// How long the first Esc waits for the second.
constexpr double quit_warning_seconds = 2.5;

Campaign load_campaign(Options options) {
    std::vector<std::shared_ptr<const World>> later;
    if (options.level.empty()) {
        const auto levels = numbered_levels(data_folder() / "levels");
        options.level = levels.front();
        std::transform(levels.begin() + 1, levels.end(), std::back_inserter(later), load_world);
    }
    return {load_setup(options), later, options.length};
}

/// The game in a window: devices in, pictures and sound out.
class WindowedGame {
public:
    WindowedGame(Campaign campaign, const Options& options)
        : campaign_(std::move(campaign)), recorder_(options.record, options.trace),
          screen_(Screen::Kind::window, options.size), scene_(screen_.renderer(), data_folder() / "assets"),
          sound_(data_folder() / "assets" / "sounds"),
          overlay_(screen_.window(), screen_.renderer(),
                   options.tuning.empty() ? user_folder() / "tuning.toml" : options.tuning,
                   data_folder() / "assets/tunings") {
        overlay_.set_open(options.overlay);
        if (const auto& warning = sound_.warning()) {
            report("warning: " + *warning);
        }
    }

    void run() {
        begin_take();
        try {
            // Events are read just before stepping, so that a press acts in the very next picture.
            for (double frame_seconds = 0; !quitting_ && !campaign_.take().over(); frame_seconds = screen_.present()) {
                read_devices();
                simulate(frame_seconds);
                draw(std::min(frame_seconds, FrameClock::longest_frame_seconds));
            }
        } catch (const InputError&) {
            recorder_.end_take(session()); // A trace that cannot be written must not cost the tape.
            throw;
        }
        recorder_.end_take(session());
    }

private:
    Session& session() { return campaign_.take().session(); }

    void begin_take() {
        const std::string& title = session().world().level().title;
        SDL_SetWindowTitle(screen_.window(), (title.empty() ? "Coyote" : "Coyote: " + title).c_str());
        recorder_.begin_take();
        devices_.repeat_directions();
        scene_.begin(session());
        sound_.begin();
    }

    void read_devices() {
        if (overlay_.typing()) {
            devices_.release_keys();
        }
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            overlay_.handle(event);
            if (const auto request = devices_.handle(event, overlay_.typing())) {
                grant(*request);
            }
        }
        for (const Input& input : devices_.take_inputs(session().upcoming_tuning().dead_zone)) {
            session().send(input);
        }
    }

    void grant(Request request) {
        switch (request) {
        case Request::restart:
            recorder_.end_take(session());
            campaign_.restart();
            begin_take();
            break;
        case Request::toggle_panel:
            overlay_.set_open(!overlay_.is_open());
            break;
        case Request::toggle_full_screen:
            screen_.toggle_full_screen();
            break;
        case Request::toggle_mute:
            sound_.toggle_mute();
            break;
        case Request::back:
            go_back();
            break;
        case Request::quit:
            quitting_ = true;
            break;
        }
    }

    void go_back() {
        if (overlay_.is_open()) {
            overlay_.set_open(false);
        } else if (quit_warning_left_ > 0) {
            quitting_ = true;
        } else {
            quit_warning_left_ = quit_warning_seconds;
        }
    }

    void simulate(double frame_seconds) {
        campaign_.take().advance(frame_seconds, [this] {
            recorder_.observe(session());
            scene_.observe(session());
            sound_.observe(session());
            overlay_.observe(session());
        });
        recorder_.flush();
        if (campaign_.next_level_due()) {
            campaign_.start_next_level();
            begin_take();
        }
    }

    void draw(double frame_seconds) {
        quit_warning_left_ -= frame_seconds;
        show(quit_warning_left_ > 0 ? Banner{"Leave the game?", "Press Esc again to quit"} : campaign_.banner());
        const double blend = campaign_.take().blend();
        scene_.set_covered_share(overlay_.covered_share());
        scene_.animate(session(), blend, frame_seconds);
        sound_.animate(session(), scene_.footfalls(), frame_seconds);
        scene_.draw(session());
        overlay_.show_blend(scene_.blend_weights());
        overlay_.draw(session(), scene_.viewport(), blend);
    }

    void show(const Banner& banner) {
        if (banner != banner_) {
            banner_ = banner;
            scene_.set_banner(banner.heading, banner.detail);
        }
    }

    Campaign campaign_;
    Recorder recorder_;
    Screen screen_;
    Devices devices_;
    SceneView scene_;
    Soundtrack sound_;
    Overlay overlay_;
    Banner banner_;
    double quit_warning_left_ = 0;
    bool quitting_ = false;
};

} // namespace

void play_command(const Options& options) {
    Campaign campaign = load_campaign(options);
    check_outputs(options);
    WindowedGame(std::move(campaign), options).run();
}

} // namespace coyote
