#include "support/play.hpp"
#include "support/shipped.hpp"

using namespace coyote;
using namespace coyote::test;

namespace {

const Bounds deck = box(-2, -0.5, 2, 0);

Vec2 offset_from_platform(Play& play) {
    return play.player().position - play.session().world().platform_pose(0, play.seconds()).position;
}

} // namespace

TEST_CASE("a platform carries without slip in every direction, solid or one-way") {
    for (int degrees = 0; degrees < 360; degrees += 45) {
        for (const bool one_way : {false, true}) {
            const Route route = shuttle(rotated({15, 0}, to_radians(degrees)), 25, 0.2);
            Play play{Stage{}.platform(deck, {.route = route, .one_way = one_way})};
            const Vec2 start = offset_from_platform(play);
            CHECK(play.wait(5).always_grounded());
            CHECK(length(offset_from_platform(play) - start) == near(0, 1e-6));
        }
    }
}

TEST_CASE("a jump keeps its platform's speed, but never a downward one") {
    Play ferry{Stage{}.platform(deck, {.route = shuttle({90, 0}, 7)})};
    CHECK(offset_from_platform(ferry.wait(0.5).hold(Button::jump).until_grounded()).x == near(0, 0.06));

    const auto peak_from_lift = [](double dy) {
        Play play{Stage{}.platform(deck, {.route = shuttle({0, dy}, 4)})};
        return play.wait(0.5).forget().hold(Button::jump).until_apex().peak();
    };
    CHECK(peak_from_lift(-40) == near(shipped.jump_height, 0.04));
    CHECK(peak_from_lift(40) > shipped.jump_height + 1);
}

TEST_CASE("a fast thin platform never passes through the body") {
    const Tuning slow_steps{.hz = 30};
    Play pushed{Stage{}.floor().platform(box(-9, 0.1, -8.95, 3), {.route = shuttle({40, 0}, 100, 1)}), slow_steps};
    CHECK(pushed.wait(2).x() == near(31.05 + shipped.body_width / 2));

    for (const bool one_way : {false, true}) {
        const Platform lift{.route = shuttle({0, 60}, 100), .one_way = one_way};
        Play caught{Stage{{0, 20}}.platform(box(-2, -0.05, 2, 0), lift), slow_steps};
        CHECK(caught.wait(0.6).y() == near(60));
    }
}

TEST_CASE("a platform pushes the body up a slope and crushes it only against a wall") {
    const Platform pusher{.route = shuttle({6, 0}, 3, 1)};
    Play uphill{Stage{}.terrain({{-9, 0}, {1, 0}, {9, 8}}).platform(box(-3, -1, -1, 9), pusher)};
    CHECK(uphill.wait(3.5).count<Died>() == 0);
    CHECK(uphill.y() > 4);

    Play pinned{Stage{}.floor().solid(2, 0, 4, 5).platform(box(-3, 0, -1, 3), pusher)};
    CHECK(pinned.wait(2).all<Died>().at(0).cause == DeathCause::crush);
    CHECK(pinned.range().max.x < 2 - shipped.body_width / 2);
}

TEST_CASE("a solid lift crushes against a ceiling, and a one-way lift passes on") {
    for (const bool one_way : {false, true}) {
        Play play{Stage{}.solid(-5, 4, 5, 5).platform(deck, {.route = shuttle({0, 9}, 3), .one_way = one_way})};
        CHECK(play.wait(1.2).count<Died>() == (one_way ? 0 : 1));
    }
}

TEST_CASE("a crusher that only just catches the body slips it aside") {
    const auto deaths_with_overlap = [](double overlap) {
        const Bounds crusher = box(shipped.body_width / 2 - overlap, 3, 4, 6);
        return Play{Stage{}.floor().platform(crusher, {.route = shuttle({0, -3}, 6)})}.wait(0.7).count<Died>();
    };
    CHECK(deaths_with_overlap(0.15) == 0);
    CHECK(deaths_with_overlap(0.5) == 1);
}

TEST_CASE("a small body does not slip out of a crush by passing through a thin platform") {
    Play play{Stage{}
                  .platform(box(-9, -0.02, 9, 0), {.route = shuttle({0, 5}, 2)})
                  .platform(box(-9, 2, 9, 3), {.route = shuttle({0, -5}, 2)}),
              {.body_height = 0.2}};
    CHECK(play.wait(0.6).count<Died>() == 1);
}

TEST_CASE("a wall scrapes the body off a platform that passes under it") {
    Play play{Stage{}.floor(-9, 30, -4).solid(3, 0.1, 4, 5).platform(deck, {.route = shuttle({12, 0}, 4)})};
    CHECK(play.wait(2.5).count<Died>() == 0);
    CHECK(play.y() == near(-4));
}

TEST_CASE("a lift that sinks into the floor leaves the body on the floor") {
    Play play{Stage{{0, 2}}.floor().platform(deck.moved({0, 2}), {.route = shuttle({0, -6}, 3)})};
    CHECK(play.wait(1.5).y() == near(0));
    CHECK(play.always_grounded());
}

TEST_CASE("running off the front of a platform is one fall, wherever in a step the edge comes") {
    for (int n = 0; n < 40; ++n) {
        Play play{Stage{}.floor(-9, 99, -9).platform(box(-2, -0.5, 2 + n * 0.002, 0), {.route = shuttle({90, 0}, 5)})};
        CHECK(play.hold(Button::right).until_airborne().wait(0.3).count<Landed>() == 0);
    }
}

TEST_CASE("a rider is set down on a dock that is a step higher than the ferry") {
    Play play{Stage{}.solid(3, 0.01, 9, 0.1).platform(deck, {.route = shuttle({12, 0}, 4)})};
    CHECK(play.wait(3).y() == near(0.1));
}

TEST_CASE("a turning paddle neither swallows nor crushes a body that is thinner than a step of its turn") {
    const Bounds paddle = box(-2, -1, 2, 1);
    for (const Vec2 size : {Vec2{0.1, 5}, Vec2{0.1, 1.4}, Vec2{4, 0.2}}) {
        const Tuning tuning{.body_width = size.x, .body_height = size.y, .hz = 30};
        for (int n = 0; n < 60; ++n) {
            const Route route = shuttle(rotated({12, 0}, n * 0.03), 10 + n);
            Play play{Stage{{4, 4}}.floor(-99, 99, -60).platform(paddle, {.route = route, .spin = 360}), tuning};
            while (play.step().seconds() < 1) {
                const Pose pose = play.session().world().platform_pose(0, play.seconds());
                const Vec2 middle = pose.to_local(box_of(play.player()).centre());
                REQUIRE_FALSE(paddle.contains({middle, middle}));
            }
            REQUIRE(play.count<Died>() == 0);
        }
    }
}
