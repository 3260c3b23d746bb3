#include "gfx/output.hpp"
#include "scene/ghost.hpp"
#include "scene/shipped_art.hpp"
#include "support/play.hpp"
#include "ui/scene_view.hpp"

namespace coyote::test {
namespace {

TEST_CASE("a ghost is where its run was at any time, and shows only in its own level") {
    const Stage stage = Stage{}.floor();
    const auto world = std::make_shared<const World>(stage.level());
    Play run{stage};
    const double early = run.hold(Button::right).wait(0.25).x();
    const Tape tape = run.wait(0.25).session().recording();

    Ghost ghost(shipped_rigs(), world, tape);
    ghost.animate(0.5, 0.5);
    CHECK(ghost.session().state().player.position.x == run.x());
    ghost.animate(0.25, 0);
    CHECK(ghost.session().state().player.position.x == early);

    const auto shows_in = [&](const Stage& level) {
        const Output output;
        SceneView scene(output.renderer.get(), assets);
        Play idle{level};
        scene.begin(idle.wait(0.4).session());
        const auto picture = [&] {
            scene.animate(idle.session(), 1, 0);
            scene.draw(idle.session());
            return output.read().pixels;
        };
        const auto without = picture();
        scene.show_ghost(world, tape);
        return picture() != without;
    };
    CHECK(shows_in(stage));
    CHECK_FALSE(shows_in(Stage{}.floor(-50, 50)));
}

TEST_CASE("a ghost of a crowd shows only while its path has a place") {
    const Output output;
    SceneView scene(output.renderer.get(), assets);
    Play idle{Stage{}.floor()};
    scene.begin(idle.wait(0.4).session());
    const auto picture_with = [&](std::optional<Vec2> feet) {
        scene.show_crowd({[feet](double) { return feet; }});
        scene.draw(idle.session());
        return output.read().pixels;
    };
    const auto without = picture_with({});
    CHECK(picture_with(Vec2{2, 0}) != without);
    CHECK(picture_with({}) == without);
}

} // namespace
} // namespace coyote::test
