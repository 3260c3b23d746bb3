#include "support/play.hpp"
#include "support/shipped.hpp"

using namespace coyote;
using namespace coyote::test;

namespace {

Stage with_prop(Stage stage, PropKind kind, const Bounds& place) {
    stage.contents().props.push_back(
        {.kind = kind, .pose = {place.centre()}, .size = place.size(), .sag = kind == PropKind::bridge ? 0.03 : 0});
    return stage;
}

Pose piece(Play& play, std::size_t index = 0) {
    return play.session().prop_motions()[index].after;
}

Stage with_pickup(Power power, double duration = 0) {
    return Stage{}.floor().entity(box(-1, 0, 1, 1), ObjectKind::pickup, {.power = power, .duration = duration});
}

/// A running jump pressed at `seconds`, played out.
Play running_jump(const Stage& stage, double seconds, double assist) {
    Play play{stage, {.wall_enabled = false, .timing_assist = assist}};
    play.hold(Button::right).wait(seconds).hold(Button::jump).wait(1.6);
    return play;
}

} // namespace

TEST_CASE("a spring throws the feet to its height, once, whatever jump does") {
    for (const ReleaseMode mode : {ReleaseMode::gravity, ReleaseMode::cut}) {
        Play play{Stage{}.floor().entity(box(2, 0, 3, 0.4), ObjectKind::spring, {.height = 6}), {.release_mode = mode}};
        play.hold(Button::right).until_airborne().release(Button::right).tap(Button::jump).until_apex();
        CHECK(play.y() == near(6.4));
        CHECK(play.count(EntityEventType::spring) == 1);
    }
}

TEST_CASE("a spring does not pin the body under a pointed roof") {
    Play play{Stage{}
                  .floor()
                  .polygon({{-1, 0.5}, {0, 3}, {-1, 3}})
                  .polygon({{1, 0.5}, {1, 3}, {0, 3}})
                  .entity(box(-1, 0, 1, 1), ObjectKind::spring, {.height = 6})};
    CHECK(play.wait(1).count<Landed>() > 1);
}

TEST_CASE("a spring gives back the dash") {
    Play play{Stage{{0, 4}}.floor().entity(box(-30, 0, 30, 0.4), ObjectKind::spring, {.height = 6})};
    play.tap(Button::dash).until([](const Mover& player) { return player.velocity.y > 0; }).wait(0.2);
    CHECK(play.tap(Button::dash).step().count<Dashed>() == 2);
}

TEST_CASE("pick-ups grant a high jump, an air jump or the dash, over a level's lock") {
    CHECK(Play{with_pickup(Power::high_jump)}.step().hold(Button::jump).until_apex().peak() ==
          near(shipped.high_jump_height));
    CHECK(Play{with_pickup(Power::air_jump)}.tap(Button::jump).wait(0.2).tap(Button::jump).step().jumps() ==
          "ground air");
    Stage locked = with_pickup(Power::dash);
    locked.contents().locked_abilities = {Ability::dash};
    CHECK(Play{locked}.step().tap(Button::dash).step().count<Dashed>() == 1);
    locked.contents().entities.clear();
    CHECK(Play{locked}.step().tap(Button::dash).step().count<Dashed>() == 0);
}

TEST_CASE("a timed power runs out, and its pick-up is there again") {
    Play play{with_pickup(Power::high_jump, 1)};
    play.hold(Button::right).wait(1.2).hold(Button::jump);
    CHECK(play.until_apex().peak() == near(shipped.jump_height));
    CHECK(play.release(Button::right).hold(Button::left).wait(2.2).count(EntityEventType::pickup) == 2);
}

TEST_CASE("a conveyor carries the player and crates, and ice is slow to stop on") {
    Play belt{with_prop(Stage{}.floor(-99, 99, 0, {.speed = 2}), PropKind::crate, box(3, 0, 4, 1))};
    CHECK(belt.wait(3).x() == near(6));
    CHECK(piece(belt).position.x == near(9.5, 0.2));
    Play ice{Stage{}.floor(-99, 99, 0, {.grip = 0.1})};
    ice.hold(Button::right).wait(2).release(Button::right).forget().wait(2);
    CHECK(ice.travel().x == near(10 * shipped.run_speed * shipped.decel_time / 2));
}

TEST_CASE("a crumbling ledge gives way on time, and is back only once the player is out of its place") {
    Stage stage = Stage{{0, 1}}.floor();
    stage.entity(box(-1, 0.5, 1, 1), ObjectKind::crumble, {.delay = 0.5, .back_after = 1});
    Play play{stage};
    CHECK(play.until_airborne().seconds() == near(0.5, 0.01));
    CHECK(play.wait(2).all<EntityEvent>().back().type == EntityEventType::crumble_gone);
    CHECK(play.hold(Button::right).wait(0.5).all<EntityEvent>().back().type == EntityEventType::crumble_back);
}

TEST_CASE("a turning platform carries the player round until it is too steep") {
    Play play{Stage{{2, 0}}.platform(box(-4, -0.4, 4, 0), {.spin = 20})};
    CHECK(play.wait(2.2).always_grounded());
    CHECK(locomotion_of(play.wait(0.2).player()) == Locomotion::slide);
}

TEST_CASE("a crate is pushed smoothly at the push speed, and a wall stops it dead") {
    for (const int hz : {30, 120, 480}) {
        Play play{with_prop(Stage{}.floor().solid(12, 0, 14, 5), PropKind::crate, box(2, 0, 3, 1)), {.hz = hz}};
        CHECK(play.hold(Button::right).wait(1).forget().wait(1).travel().x == near(shipped.push_speed, 0.6));
        CHECK(length(play.wait(3).forget().wait(1).range().size()) == near(0, 0.002));
        CHECK(piece(play).position.x == near(11.5, 0.03));
    }
}

TEST_CASE("a crate rides a lift, with the player on top") {
    const Stage lift = Stage{{0, 1}}.platform(box(-2, -0.5, 2, 0), {.route = shuttle({0, 6}, 1.5, 0.5)});
    Play play{with_prop(lift, PropKind::crate, box(-0.5, 0, 0.5, 1))};
    CHECK(play.wait(4.9).y() == near(7, 0.03));
    CHECK(play.wait(4.5).y() == near(1, 0.03));
    CHECK(play.always_grounded());
}

TEST_CASE("a crate that falls from far above meets a lift where the lift has got to") {
    const Stage lift = Stage{}.floor().platform(box(4, 2.5, 8, 3), {.route = shuttle({20, 0}, 3)});
    const auto resting_height = [&](double x) {
        Play play{with_prop(lift, PropKind::crate, box(x - 0.5, 40, x + 0.5, 41)), {.gravity = 40}};
        return piece(play.wait(2.5)).position.y;
    };
    CHECK(resting_height(10.5) == near(3.5, 0.03));
    CHECK(resting_height(6) == near(0.5, 0.03));
}

TEST_CASE("a crate that falls on the player rests there and harms no one") {
    Play play{with_prop(Stage{}.floor(), PropKind::crate, box(-0.5, 5, 0.5, 6))};
    play.wait(2);
    CHECK(piece(play).position.y == near(shipped.body_height + 0.5, 0.03));
    CHECK(length(play.travel()) == near(0, 0.01));
    play.hold(Button::right).wait(2);
    CHECK(piece(play).position.y == near(0.5, 0.03));
}

TEST_CASE("a seesaw tips under the player, holds still, and levels when they leave") {
    Play play{with_prop(Stage{{2, 1.2}}.floor(), PropKind::seesaw, box(-3, 0.9, 3, 1.2))};
    CHECK(play.wait(2).always_grounded());
    CHECK(to_degrees(piece(play).radians) < -15);
    CHECK(length(play.forget().wait(2).range().size()) == near(0, 0.002));
    play.hold(Button::right).wait(8);
    CHECK(to_degrees(piece(play).radians) == near(0, 1));
}

TEST_CASE("a bridge of any length sags under the player, holds still, and is crossed on foot") {
    for (const double span : {3.0, 8.0, 25.0}) {
        for (const int hz : {30, 120}) {
            CAPTURE(span);
            CAPTURE(hz);
            const Stage stage =
                with_prop(Stage{{-2, 0}}.floor(-9, 0).floor(span, 99), PropKind::bridge, box(0, -0.25, span, 0));
            Play play{stage, {.hz = hz}};
            play.wait(1).hold(Button::right).until([&](const Mover& player) { return player.position.x > span / 2; });
            CHECK(play.release(Button::right).wait(4).always_grounded());
            CHECK(play.y() < -0.025 * span);
            CHECK(length(play.forget().wait(2).range().size()) == near(0, 0.005));
            CHECK(play.hold(Button::right).wait(3).always_grounded());
            CHECK(play.x() > span);
        }
    }
}

TEST_CASE("a bridge hangs still from the start, even when a ledge crumbles") {
    Stage stage = with_prop(Stage{}.floor(-9, 9, -1), PropKind::bridge, box(10, -0.25, 20, 0));
    stage.entity(box(-1, -0.5, 1, 0), ObjectKind::crumble, {.delay = 0.1, .back_after = 9});
    Play play{stage};
    const std::size_t middle = play.session().prop_motions().size() / 2;
    const Vec2 start = piece(play, middle).position;
    for (int look = 0; look < 10; ++look) {
        CHECK(length(piece(play.wait(0.1), middle).position - start) == near(0, 1e-4));
    }
    CHECK(play.y() < -0.9);
}

TEST_CASE("a bridge that was crossed comes to rest where it began") {
    Play play{with_prop(Stage{{-2, 0}}.floor(-9, 0).floor(11, 99), PropKind::bridge, box(0, -0.25, 11, 0))};
    const std::size_t middle = play.session().prop_motions().size() / 2;
    const double start = piece(play, middle).position.y;
    CHECK(piece(play.hold(Button::right).wait(6), middle).position.y == near(start, 0.05));
}

TEST_CASE("each of many bridges gives under the player and then sleeps, however far out it is") {
    for (const double first : {0.0, 3000.0}) {
        Stage stage = Stage{{first - 2, 0}}.floor(first - 9, first);
        for (int bridge = 0; bridge < 6; ++bridge) {
            const double left = first + 14 * bridge;
            stage = with_prop(stage.floor(left + 12, left + 14), PropKind::bridge, box(left, -0.25, left + 12, 0));
        }
        Play play{stage.floor(first + 84, first + 200)};
        const std::size_t last_middle = play.session().prop_motions().size() - 10;
        const double hanging = piece(play, last_middle).position.y;
        play.hold(Button::right).until([&](const Mover& player) { return player.position.x > first + 76; });
        CHECK(piece(play, last_middle).position.y < hanging - 0.05);
        const std::vector<DebugShape> shapes = play.wait(8).session().debug_shapes();
        CHECK(std::ranges::count(shapes, BodyType::asleep, &DebugShape::type) == 120);
    }
}

TEST_CASE("a death puts the props back") {
    Play play{with_prop(Stage{}.floor().entity(box(6, 0, 7, 1), ObjectKind::hazard), PropKind::crate, box(2, 0, 3, 1))};
    play.hold(Button::right).until([&](const Mover&) { return play.count<Respawned>() > 0; });
    CHECK(piece(play).position.x == 2.5);
}

TEST_CASE("the timing assist holds back a jump that is slightly too early for a wall, a gap or a hazard") {
    for (const Stage& stage : {Stage{}.floor().solid(12, 0, 99, 2), Stage{}.floor(-5, 10).floor(15, 99),
                               Stage{}.floor(-5, 10).floor(10, 15, -5).floor(15, 99),
                               Stage{}.floor().entity(box(11, 0, 14, 0.5), ObjectKind::hazard)}) {
        const auto clears = [](const Play& play) {
            return play.count<Died>() == 0 && play.x() > 15 && play.y() > -0.1;
        };
        double earliest = 0.3;
        while (!clears(running_jump(stage, earliest, 0)) && earliest < 2) {
            earliest += 0.025;
        }
        const Play helped = running_jump(stage, earliest - 0.1, 0.15);
        CHECK(helped.jumps() == "delayed");
        CHECK(clears(helped));
        CHECK(running_jump(stage, earliest + 0.05, 0.15).jumps() == "ground");
        CHECK(running_jump(stage, earliest - 0.25, 0.15).jumps() == "ground");
    }
}

TEST_CASE("the timing assist leaves a jump on open ground alone") {
    CHECK(running_jump(Stage{}.floor(), 1, 0.3).jumps() == "ground");
}
