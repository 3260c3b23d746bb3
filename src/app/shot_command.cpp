#include "app/commands.hpp"
#include "app/paths.hpp"
#include "app/screen.hpp"
#include "app/take.hpp"
#include "overlay/overlay.hpp"

namespace coyote {

void shot_command(const Options& options) {
    const Setup setup = load_setup(options);
    check_outputs(options);
    Take take(setup, options.length.value_or(options.tape.empty() ? Micros{} : natural_end(setup.tape)));
    Session& session = take.session();
    if (options.overlay) {
        session.keep_history();
    }

    const Screen screen(Screen::Kind::memory, options.size);
    SceneView scene(screen.renderer(), data_folder() / "assets");
    Overlay overlay(screen.window(), screen.renderer(), options.tuning, data_folder() / "assets/tunings");
    overlay.set_open(options.overlay);
    overlay.draw(session, std::nullopt, 1); // ImGui lays a panel out in one frame and shows it in the next.
    scene.set_covered_share(overlay.covered_share());
    scene.begin(session);

    // The camera and the effects live through every frame, so that the picture is the one that a window would show.
    const double frame_seconds = 1 / options.fps;
    scene.animate(session, take.blend(), 0);
    while (!take.over()) {
        take.advance(frame_seconds, [&] {
            scene.observe(session);
            overlay.observe(session);
        });
        scene.animate(session, take.blend(), frame_seconds);
    }
    if (options.whole) {
        scene.draw_whole(session);
    } else {
        scene.draw(session);
    }
    overlay.show_blend(scene.blend_weights());
    overlay.draw(session, options.whole ? std::nullopt : std::optional{scene.viewport()}, take.blend());
    screen.save_picture(options.picture);
}

} // namespace coyote
