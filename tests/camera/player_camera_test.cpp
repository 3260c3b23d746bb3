#include "camera/player_camera.hpp"
#include "support/play.hpp"

namespace coyote::test {
namespace {

/// A ledge that ends 12 m from the spawn, in a level that is far larger than the view.
Stage ledge() {
    return Stage{}.floor(-40, 12).solid(-60, -90, -59, 60).solid(90, -90, 91, 60);
}

/// What is in view while the player runs to the right, up to `x`. There they let go for three seconds.
std::vector<Bounds> views_of_a_run(const Stage& stage, double x) {
    Play play{stage};
    PlayerCamera camera;
    std::vector<Bounds> views;
    const auto step = [&] {
        camera.observe(play.step().session());
        camera.follow(play.session(), {}, 1, 1.0 / play.session().tuning().hz);
        views.push_back(camera.camera().visible(CameraOutput{}.aspect));
    };
    for (play.hold(Button::right); play.x() < x;) {
        step();
    }
    play.release(Button::right);
    for (const double end = play.seconds() + 3; play.seconds() < end;) {
        step();
    }
    return views;
}

TEST_CASE("at an edge the view drops to show the ground below") {
    const std::vector<Bounds> views = views_of_a_run(ledge().floor(12, 60, -7), 11);
    CHECK(views.front().min.y > -7);
    CHECK(views.back().min.y < -8);
}

TEST_CASE("the view stays level where the way on is not down") {
    const Stage pit = ledge().floor(12, 60, -7);
    for (const Stage& stage : {Stage{pit}.floor(16, 60), Stage{pit}.entity(box(12, -7, 60, -6), ObjectKind::hazard),
                               Stage{pit}.entity(box(12, -7, 60, -1), ObjectKind::water),
                               Stage{pit}.entity(box(15, 5, 16, 6), ObjectKind::anchor), ledge()}) {
        const std::vector<Bounds> views = views_of_a_run(stage, 11);
        CHECK(views.back().min.y == near(views.front().min.y, 0.05));
    }
}

TEST_CASE("the view comes to rest on a long fall's floor, and does not pass it") {
    const std::vector<Bounds> views = views_of_a_run(ledge().floor(12, 60, -35), 13);
    CHECK(views.back().centre().y == near(-35 + Tuning{}.camera_eye_height, 0.1));
    for (const Bounds& view : views) {
        REQUIRE(view.min.y > views.back().min.y - 0.3);
    }
}

} // namespace
} // namespace coyote::test
