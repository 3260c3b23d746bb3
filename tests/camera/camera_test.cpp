#include "camera/camera.hpp"

#include <doctest/doctest.h>

#include <utility>

namespace coyote {
namespace {

constexpr double aspect = 16.0 / 9;
constexpr Bounds open_country{{-500, -500}, {500, 500}};

/// A camera with the shipped settings, and a body that the test moves.
struct Rig {
    Tuning settings;
    Camera camera;
    CameraLimits limits;
    Subject subject{{{-0.35, 0}, {0.35, 1.4}}, {}, true};
    bool always_seen = true;

    explicit Rig(Bounds level = open_country, double covered = 0) : limits{level, aspect, covered} {
        camera.cut_to(subject, limits);
    }

    Bounds uncovered() const {
        const Vec2 half = Vec2{aspect, 1} * camera.view_height() / 2;
        return Bounds{-half, {half.x - 2 * half.x * limits.covered_share, half.y}}.moved(camera.centre());
    }
    Vec2 feet() const { return subject.body.bottom_middle(); }

    void move(Vec2 velocity, double seconds, bool grounded = true, int fps = 60) {
        for (long frame = 0; frame < std::lround(seconds * fps); ++frame) {
            subject = {subject.body.moved(velocity / fps), velocity, grounded};
            camera.follow(subject, limits, 1.0 / fps);
            always_seen = always_seen && uncovered().contains(subject.body);
        }
    }
};

TEST_CASE("a jump and a shuffle inside the dead zone leave the camera still") {
    Rig rig;
    const Vec2 start = rig.camera.centre();
    rig.move({0, 8}, 0.4, false);
    CHECK(rig.camera.centre() == start);
    rig.move({0, -8}, 0.35, false);
    rig.move({rig.settings.camera_dead_zone, 0}, 0.9, false);
    CHECK(rig.camera.centre() == start);
}

TEST_CASE("the camera rises once the player stands on higher ground") {
    Rig rig;
    rig.move({0, 6}, 0.5, false);
    rig.move({}, 3);
    CHECK(rig.camera.centre().y == doctest::Approx(3 + rig.settings.camera_eye_height));
}

TEST_CASE("the camera looks ahead of a run, either way") {
    for (const double speed : {-9.0, 9.0}) {
        Rig rig;
        rig.move({speed, 0}, 3);
        CHECK((rig.camera.centre().x - rig.feet().x) * sign(speed) > 1);
    }
}

TEST_CASE("a held crouch looks down, and a brief one does not") {
    Rig rig;
    const double start = rig.camera.centre().y;
    rig.subject.looking_down = true;
    rig.camera.follow(rig.subject, rig.limits, rig.settings.camera_look_down_after / 2);
    CHECK(rig.camera.centre().y == start);
    rig.camera.follow(rig.subject, rig.limits, 3);
    CHECK(rig.camera.centre().y == doctest::Approx(start - rig.settings.camera_look_down));
    rig.move({}, 3);
    CHECK(rig.camera.centre().y == doctest::Approx(start));
}

TEST_CASE("the camera goes up at once with a spring or a wall jump") {
    Rig rig;
    const double start = rig.camera.centre().y;
    for (int frame = 0; frame < 24; ++frame) {
        rig.subject = {.body = rig.subject.body.moved({0, 0.15}), .velocity = {0, 9}, .climbing = true};
        rig.camera.follow(rig.subject, rig.limits, 1.0 / 60);
    }
    REQUIRE(rig.feet().y < rig.settings.camera_rise_zone);
    CHECK(rig.camera.centre().y > start + 1);
}

TEST_CASE("a long fall shows what lies below") {
    Rig rig;
    rig.move({0, -20}, 3, false);
    CHECK(rig.feet().y - rig.uncovered().min.y > 10);
}

TEST_CASE("a swing back does not turn the lead round") {
    Rig rig;
    rig.move({9, 0}, 2);
    for (int frame = 0; frame < 60; ++frame) {
        rig.subject = {.body = rig.subject.body.moved({-0.1, 0}), .velocity = {-6, 0}, .swinging = true};
        rig.camera.follow(rig.subject, rig.limits, 1.0 / 60);
    }
    CHECK(rig.camera.centre().x - rig.feet().x > 3);
}

TEST_CASE("the player stays in sight at any speed, in the level or out of it") {
    for (const Vec2 velocity : {Vec2{60, 0}, Vec2{-60, 60}, Vec2{0, -200}}) {
        for (const double covered : {0.0, 0.6}) {
            Rig rig({{-20, -5}, {20, 10}}, covered);
            rig.move(velocity, 2, false);
            CHECK(rig.always_seen);
        }
    }
}

TEST_CASE("the view stops at the level's sides and floor") {
    Rig rig({{-2, -3}, {60, 40}});
    CHECK(rig.uncovered().min.x == doctest::Approx(-2 + rig.settings.camera_border));
    CHECK(rig.uncovered().min.y == doctest::Approx(-3 + rig.settings.camera_border));
    rig.move({10, 0}, 5.8);
    rig.move({}, 2);
    CHECK(rig.uncovered().max.x == doctest::Approx(60 - rig.settings.camera_border));
}

TEST_CASE("a level smaller than the view is centred, under open sky") {
    const Rig rig({{-2, -3}, {8, 0}});
    CHECK(rig.camera.centre().x == doctest::Approx(3));
    CHECK(rig.uncovered().min.y == doctest::Approx(-3 + rig.settings.camera_border));
}

TEST_CASE("the player is centred in what a panel leaves") {
    const Rig rig(open_country, 0.4);
    CHECK(rig.uncovered().centre().x == doctest::Approx(0));
}

TEST_CASE("a cut leaves nothing of the movement before it") {
    Rig rig;
    const Rig fresh;
    rig.move({12, -9}, 2, false);
    rig.subject = fresh.subject;
    rig.camera.cut_to(rig.subject, rig.limits);
    rig.move({}, 1);
    CHECK(rig.camera.centre() == fresh.camera.centre());
}

TEST_CASE("the frame rate hardly changes where the camera goes") {
    Rig slow;
    Rig fast;
    slow.move({9, 2}, 1, true, 30);
    fast.move({9, 2}, 1, true, 240);
    CHECK(length(slow.camera.centre() - fast.camera.centre()) < 0.25);
}

TEST_CASE("a zoom is smooth, ends exactly, and never shows past the level's edge") {
    for (const double height : {7.5, 30.0}) {
        Rig rig({{-2, -3}, {90, 60}});
        rig.limits.zone.view_height = height;
        for (int frame = 0; frame < 120; ++frame) {
            const double before = rig.camera.view_height();
            rig.move({}, 1.0 / 60);
            CHECK(std::abs(std::log2(rig.camera.view_height() / before)) < 0.06);
            CHECK(rig.limits.level.contains(rig.uncovered()));
            CHECK(rig.camera.zooming_to().value_or(rig.camera.view_height()) == height);
        }
        CHECK(rig.always_seen);
        CHECK(rig.camera.view_height() == height);
        CHECK_FALSE(rig.camera.zooming_to());
    }
}

TEST_CASE("the view stays inside a zone, and zooms in to fit a small one") {
    for (const Bounds room : {Bounds{{-1, -0.5}, {40, 20}}, Bounds{{-1, -0.5}, {19, 10}}}) {
        Rig rig;
        rig.limits.zone.bounds = room;
        rig.camera.cut_to(rig.subject, rig.limits);
        while (rig.feet().x < room.max.x - 1) {
            rig.move({12, 0}, 1.0 / 60);
            CHECK(room.grown(1e-6).contains(rig.uncovered()));
        }
        CHECK(rig.always_seen);
    }
}

TEST_CASE("the camera glides from one zone to the next, and out of the last") {
    const Bounds first{{-25, -1}, {3, 14}};
    const Bounds second = first.moved({28, 0});
    Rig rig;
    rig.limits.zone.bounds = first;
    rig.camera.cut_to(rig.subject, rig.limits);
    Vec2 last_step;
    for (int frame = 0; frame < 420; ++frame) {
        const double x = rig.feet().x;
        rig.limits.zone.bounds = x < second.max.x ? std::optional{x < first.max.x ? first : second} : std::nullopt;
        const Vec2 before = rig.camera.centre();
        rig.move({6, 0}, 1.0 / 60);
        const Vec2 step = rig.camera.centre() - before;
        CHECK(length(step - std::exchange(last_step, step)) < 0.15);
        if (frame == 240) {
            CHECK(second.grown(0.01).contains(rig.uncovered()));
        }
    }
    CHECK(rig.uncovered().centre().x > rig.feet().x);
}

TEST_CASE("a paused camera takes up a panel, a window's shape and a zoom at once, and can go back") {
    Rig rig({{-2, -3}, {90, 60}});
    rig.move({9, 0}, 0.3);
    const Vec2 paused_at = rig.camera.centre();
    const CameraLimits usual = rig.limits;
    for (const CameraLimits& limits : {CameraLimits{usual.level, aspect, 0.4}, CameraLimits{usual.level, 2 * aspect},
                                       CameraLimits{usual.level, aspect, 0, {.view_height = 30}}}) {
        rig.camera.follow(rig.subject, limits, 0);
        const Bounds view = rig.camera.visible(limits.aspect);
        CHECK(view.size().y == doctest::Approx(limits.zone.view_height.value_or(rig.settings.camera_view_height)));
        CHECK(view.min.x == doctest::Approx(-2 + rig.settings.camera_border));
        rig.camera.follow(rig.subject, usual, 0);
        CHECK(length(rig.camera.centre() - paused_at) < 1e-9);
    }
    Rig open;
    open.limits.covered_share = 0.4;
    open.camera.follow(open.subject, open.limits, 0);
    CHECK(open.uncovered().centre().x == doctest::Approx(0));
}

TEST_CASE("a pause in the middle of a zoom is painted at its own scale") {
    Rig rig;
    rig.limits.zone.view_height = 30;
    rig.move({}, 0.2);
    for (int frame = 0; frame < 10; ++frame) {
        rig.camera.follow(rig.subject, rig.limits, 0);
    }
    CHECK(rig.camera.view_height() < 29);
    CHECK(rig.camera.zooming_to() == rig.camera.view_height());
}

} // namespace
} // namespace coyote
