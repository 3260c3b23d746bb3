// The rows in which the camera zooms. No shipped level zooms all the time, so these feed the scene its zones.

#include "app/setup.hpp"
#include "app/window/screen.hpp"
#include "benchmarks/drawing_calls.hpp"
#include "benchmarks/measure.hpp"
#include "benchmarks/rows.hpp"
#include "camera/camera.hpp"
#include "os/paths.hpp"
#include "session/attempt.hpp"
#include "ui/scene_view.hpp"
#include "workbench/panel/overlay.hpp"

#include <fmt/core.h>

#include <thread>

namespace coyote::bench {
namespace {

/// Milliseconds by the clock.
struct ZoomCosts {
    std::vector<double> steady;
    std::vector<double> changing;
};

/// Times the usual height. Between them they take every step, both ways.
constexpr std::array heights{1.0, 2.0, 1.0, 0.5, 2.0, 0.5};
constexpr std::size_t frames_at_each_height = 180;
constexpr std::size_t frames_of_fast_zoom = 30;

ZoomCosts zoom_costs(const Options& play, bool panel_open, Micros rest) {
    constexpr double seconds = 1.0 / 60;
    const std::filesystem::path assets = data_folder() / "assets";
    const double usual_height = Tuning{}.camera_view_height;
    const Setup setup = load_setup(play);
    Attempt attempt(setup, natural_end(setup.tape));
    Session& session = attempt.session();
    session.keep_history();
    const Screen screen(Screen::Kind::window, {1280, 720});
    SceneView scene(screen.renderer(), assets);
    Overlay overlay(screen.window(), screen.renderer(), {}, assets / "tunings");
    overlay.set_open(panel_open);
    scene.preload_art();
    scene.begin(session);
    ZoomCosts costs;
    for (std::size_t frame = 0; !attempt.over(); ++frame) {
        const double start = wall_seconds();
        attempt.advance(seconds, [&] {
            scene.observe(session);
            overlay.observe(session);
        });
        scene.set_camera_zone({.view_height = usual_height * heights[frame / frames_at_each_height % heights.size()]});
        scene.set_covered_share(overlay.covered_share());
        scene.animate(session, attempt.blend(), seconds);
        scene.draw(session);
        overlay.draw(session, scene.viewport(), attempt.blend(), seconds);
        SDL_RenderFlush(screen.renderer());
        if (frame > 0) {
            (scene.viewport().zooming_to ? costs.changing : costs.steady).push_back((wall_seconds() - start) * milli);
        }
        // A zoom's painting is due by the clock, so the paint worker then gets most of what a display would leave it.
        std::this_thread::sleep_for(frame % frames_at_each_height < frames_of_fast_zoom ? 3 * rest : rest);
    }
    return costs;
}

struct SlowestZoom {
    double steady = 0;
    double changing = 0;
};

/// The highest 99th percentiles of any level.
SlowestZoom slowest_zoom(bool panel_open, Micros rest) {
    const auto summary = [](const std::vector<double>& costs) {
        return fmt::format("{:5.2f}, {:5.2f}, {:5.1f}", median(costs), percentile(costs, 99), percentile(costs, 100));
    };
    fmt::print("  The median, the 99th percentile and the longest, in ms\n");
    SlowestZoom slowest;
    for (const Options& play : shipped_plays()) {
        const auto [steady, changing] = zoom_costs(play, panel_open, rest);
        fmt::print("  {:<24} steady {}; changing {}\n", name_of(play), summary(steady), summary(changing));
        slowest = {std::max(slowest.steady, percentile(steady, 99)),
                   std::max(slowest.changing, percentile(changing, 99))};
    }
    return slowest;
}

} // namespace

void own_work_zooming() {
    use_unseen_opengl();
    skip_drawing_calls();
    const auto [steady, changing] = slowest_zoom(true, rest_between_frames);
    verdict(steady < 2, fmt::format("{:.2f} ms at a steady zoom", steady), "under 2");
    verdict(changing < 2, fmt::format("{:.2f} ms while it changes", changing), "under 2");
}

void software_renderer_zooming() {
    const auto [steady, changing] = slowest_zoom(false, {});
    verdict(milli / steady >= 60, fmt::format("{:.0f} frames a second at a steady zoom", milli / steady), "60");
    verdict(milli / changing >= 30, fmt::format("{:.0f} frames a second while it changes", milli / changing), "30");
}

} // namespace coyote::bench
