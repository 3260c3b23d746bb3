#include "game/rollout.hpp"
#include "solver/platform_phases.hpp"
#include "solver/solving.hpp"
#include "support/play.hpp"

using namespace coyote;
using namespace coyote::test;

namespace {

void check_needs(const Stage& without, const Stage& with) {
    CHECK(verdict_on(without) == "blocked");
    CHECK(verdict_on(with) == "beatable");
}

Stage cliff(double height) {
    return with_goal(room().solid(12, 0, 20, height), 18, height);
}

Stage chasm(double width) {
    return with_goal(Stage{}.floor(-3, 8).floor(8 + width, 16 + width), 12 + width).moves(shipped_moves());
}

Stage behind_a_door(const std::string& when, double x = 14) {
    return with_goal(room(x + 6), x + 4)
        .entity(box(x, 0, x + 1, 20), ObjectKind::door, {.when = when})
        .moves(shipped_moves());
}

std::string coarse_verdict_on(const Stage& stage) {
    solver::Request request = request_for(stage);
    request.seeks_fine_routes = false;
    return verdict_on(request);
}

} // namespace

TEST_CASE("the search climbs, rides the wind, and takes a passage or a lift") {
    CHECK(verdict_on(cliff(9)) == "blocked");
    CHECK(verdict_on(cliff(9).entity(box(11, 0, 12, 9), ObjectKind::ladder)) == "beatable");
    CHECK(verdict_on(cliff(9).entity(box(6, 0, 9, 10), ObjectKind::wind, {.vy = 26})) == "beatable");
    CHECK(verdict_on(with_passage(cliff(9), {5, 0}, {14, 9})) == "beatable");
    CHECK(verdict_on(cliff(9)
                         .platform(box(8, 0, 11.8, 0.4), {.route = shuttle({0, 8}, 3), .properties = {{.when = "on"}}})
                         .entity(box(-2, 0, -1, 1), ObjectKind::switch_, {.sends = "on"})) == "beatable");
}

TEST_CASE("the search waits at a passage for a ferry that passes under its far end") {
    const Stage stage = with_goal(room(8).solid(-4, 4, 9, 5).floor(86, 96), 93)
                            .platform(box(59, -0.5, 61, 0), {.route = shuttle({24, 0}, 8)})
                            .entity(box(50, -4, 86, -3), ObjectKind::hazard);
    CHECK(verdict_on(with_passage(stage, {5, 0}, {59.5, 3})) == "beatable");
}

TEST_CASE("the search dives under a wall") {
    const Stage pool = with_goal(
        Stage{}.floor(-3, 5).solid(3, -9, 5, 0).floor(5, 20, -8).solid(20, -9, 26, 0).solid(12, -5.5, 13, 20), 24);
    check_needs(pool, Stage{pool}.entity(box(5, -8, 20, -0.3), ObjectKind::water));
}

TEST_CASE("the coarse search swims through a slot between hazards, and weaves among them in a current") {
    const Stage slot = with_goal(Stage{}.solid(-3, -8, 4, 0).floor(4, 20, -6).solid(20, -8, 30, 0), 27)
                           .solid(11, -2, 13, 15)
                           .entity(box(4, -6, 20, -0.3), ObjectKind::water)
                           .entity(box(11, -2.4, 13, -2), ObjectKind::hazard)
                           .entity(box(11, -6, 13, -4.7), ObjectKind::hazard);
    CHECK(coarse_verdict_on(slot) == "beatable");
    const Stage river = with_goal(room(64).solid(-4, 5, 65, 6), 62)
                            .entity(box(3, 0, 58, 5), ObjectKind::water)
                            .entity(box(4, 0, 58, 5), ObjectKind::wind, {.vx = 10})
                            .entity(box(14, 2.2, 15, 5), ObjectKind::hazard)
                            .entity(box(22, 0, 23, 2.8), ObjectKind::hazard)
                            .entity(box(30, 2.2, 31, 5), ObjectKind::hazard);
    CHECK(coarse_verdict_on(river) == "beatable");
}

TEST_CASE("the search uses what a tuning zone allows") {
    ObjectProperties zone;
    zone.settings = {checked_setting(tunable_named("dash.enabled"), 1)};
    check_needs(chasm(10), chasm(10).entity(box(4, -2, 18, 12), ObjectKind::tuning, zone));
}

TEST_CASE("the search swings from rope to rope, and bounces from hazard to hazard") {
    CHECK(verdict_on(chasm(28)
                         .entity(box(14, 5, 14.5, 5.5), ObjectKind::anchor)
                         .entity(box(27, 5, 27.5, 5.5), ObjectKind::anchor)) == "beatable");
    const auto spikes = [](bool bouncy) {
        return chasm(16)
            .entity(box(13, -1, 14, 0), ObjectKind::hazard, {.bouncy = bouncy})
            .entity(box(18.5, -1, 19.5, 0), ObjectKind::hazard, {.bouncy = bouncy});
    };
    check_needs(spikes(false), spikes(true));
}

TEST_CASE("a rope that is held on a platform is not taken for the ground") {
    Stage stage =
        with_goal(Stage{}.floor(-3, 4).floor(24, 30), 28).platform(box(4, -0.5, 10, 0), {.route = shuttle({14, 0}, 4)});
    for (int sign = 0; sign < 500; ++sign) { // So that the anchor's number is no part's.
        stage.entity(box(-3, 30, -2, 31), ObjectKind::sign);
    }
    CHECK(verdict_on(stage.entity(box(12, 4, 12.5, 4.5), ObjectKind::anchor)) == "beatable");
}

TEST_CASE("the search bounces off a target on its way, and goes straight on") {
    const solver::Solution solution =
        solved(chasm(22)
                   .entity(box(13, -1, 14, 0), ObjectKind::hazard, {.bouncy = true})
                   .entity(box(18.5, -1, 19.5, 0), ObjectKind::switch_, {.sends = "rung", .by = Trigger::hit})
                   .entity(box(24, -1, 25, 0), ObjectKind::hazard, {.bouncy = true})
                   .entity(box(32, 0, 33, 20), ObjectKind::door, {.when = "rung"}));
    REQUIRE(solution.route);
    CHECK(solution.route->seconds < 8);
}

TEST_CASE("the search tells apart the turns of a square saw, but not those of a round one") {
    const auto has_phases = [](int corners) {
        Level level = gap(3).platform(box(7, 4, 9, 6), {.spin = 90, .solid = false}).level();
        Outline& outline = level.platforms.back().outline;
        outline.clear();
        for (int corner = 0; corner < corners; ++corner) {
            outline.push_back(rotated(upward, to_radians(360.0 * corner / corners)));
        }
        const World world{level, shipped_moves()};
        return !solver::PlatformPhases{world, plain, {}}.travellers().empty();
    };
    CHECK(has_phases(4));
    CHECK_FALSE(has_phases(24));
}

TEST_CASE("the search rides a counterweight down") {
    const Stage shaft = with_goal(Stage{}.solid(-4, -9, 4, 0).solid(7, -2, 20, 9).solid(4, -9, 20, -4.3), 18, -4.3);
    CHECK(verdict_on(with_counterweights(shaft, {5.5, -0.25}, {-10, -0.25})) == "beatable");
}

TEST_CASE("a look-ahead leaves a counterweight within a hand's width of where the game does") {
    const Stage stage = with_counterweights(Stage{}.floor(1.6, 6, -1), {0, -0.25}, {-5, -0.25});
    const World world{stage.level(), shipped_moves()};
    const Tuning tuning;
    Rollout ahead{
        world, tuning, initial_state(world, tuning),
        RolloutProps{world.level(), world.map(), starting_motions(world.map()), 1.0 / tuning.hz, all_prop_kinds}};
    ahead.hold(Button::right);
    while (ahead.seconds() < 3) {
        ahead.advance();
        ahead.hold(Button::right, ahead.seconds() < 0.5);
    }
    Play play{stage, tuning};
    const double in_the_game = play.hold(Button::right).wait(0.5).release(Button::right).wait(2.5).piece().position.y;
    CHECK(in_the_game < -0.75);
    CHECK(ahead.props().motions()[0].after.position.y == near(in_the_game, 0.1));
}

TEST_CASE("the search pushes a crate to climb, and onto a plate") {
    check_needs(cliff(6).crate(box(2, 0, 3, 1)), cliff(4.4).crate(box(2, 0, 3.5, 1.5)));
    const Stage plate =
        behind_a_door("down").entity(box(5, 0, 7, 0.3), ObjectKind::switch_, {.sends = "down", .by = Trigger::weight});
    check_needs(plate, Stage{plate}.crate(box(2, 0, 3.2, 1.2)));
}

TEST_CASE("the search breaks rock, and shoots a switch that it cannot walk to") {
    CHECK(verdict_on(with_goal(room(), 18).moves(shipped_moves()).entity(box(10, 0, 11, 20), ObjectKind::breakable)) ==
          "beatable");
    const auto target_at = [](double x) {
        return with_goal(Stage{}.floor(-12, 2), -11)
            .moves(shipped_moves())
            .entity(box(-8, 0, -7, 20), ObjectKind::door, {.when = "hit"})
            .entity(box(x, 0.3, x + 1, 1.3), ObjectKind::switch_, {.sends = "hit", .by = Trigger::hit});
    };
    check_needs(target_at(25), target_at(10));
}

TEST_CASE("a switch is shot from any distance that the shot covers") {
    for (const double x : {10.6, 11.0, 11.4, 11.6, 12.0, 12.4}) {
        CAPTURE(x);
        CHECK(verdict_on(shooting_range(x)) == "beatable");
    }
    CHECK(verdict_on(shooting_range(13.5)) == "blocked");
}

TEST_CASE("a switch is struck from a ladder between hazards with no tight input") {
    const Stage stage = behind_a_door("hit", 18)
                            .solid(7.2, 2.5, 18, 20)
                            .entity(box(5, 0, 6, 12), ObjectKind::ladder)
                            .entity(box(3.5, 2.5, 4.8, 20), ObjectKind::hazard)
                            .entity(box(6.2, 2.5, 6.5, 20), ObjectKind::hazard)
                            .entity(box(6.6, 9, 7.2, 10), ObjectKind::switch_, {.sends = "hit", .by = Trigger::hit});
    CHECK(solver::tightest_window(solved(stage).route.value().timings) > 0.15);
}

TEST_CASE("the search fetches many keys, in whatever order they can be had") {
    Stage stage = with_goal(room(100), 98);
    for (int key = 0; key < 8; ++key) {
        const std::string name = std::to_string(key);
        stage.entity(box(3 * key, 3.3, 3 * key + 0.6, 3.9), ObjectKind::key, {.sends = name});
        stage.entity(box(90 - 8 * key, 0, 91 - 8 * key, 20), ObjectKind::door, {.when = name});
    }
    CHECK(verdict_on(stage) == "beatable");
    const auto key_at = [](double x) {
        return behind_a_door("key").entity(box(x, 0, x + 1, 1), ObjectKind::key, {.sends = "key"});
    };
    check_needs(key_at(16), key_at(-2));
}

TEST_CASE("the search races a timed door, and hears a talker out") {
    const auto open_for = [](double seconds) {
        return behind_a_door("open", 29)
            .entity(box(1, 0, 2, 1), ObjectKind::switch_, {.sends = "open", .seconds = seconds});
    };
    check_needs(open_for(2.4), open_for(3.1));
    CHECK(verdict_on(behind_a_door("said").entity(box(2, 0, 4, 2), ObjectKind::talker,
                                                  {.sends = "said", .text = "Hello\nGo on"})) == "beatable");
}

TEST_CASE("the search beats each plain enemy that bars the way") {
    for (const std::string kind : {"scorpion", "armadillo", "rattler", "bighorn"}) {
        CAPTURE(kind);
        Stage stage = behind_a_door("beaten").enemy(kind, 8).enemy("scorpion", 17);
        stage.contents().enemies[0].properties = ObjectProperties{.sends = "beaten"};
        stage.contents().enemies[1].guards_goal = true;
        CHECK(verdict_on(stage) == "beatable");
    }
}

TEST_CASE("the search shoots an enemy whom it cannot walk up to") {
    Stage stage = with_goal(Stage{}.floor(-3, 24).solid(-3, 3.2, 24, 9), 21)
                      .moves(shipped_moves())
                      .entity(box(6, 0, 9, 3.2), ObjectKind::hazard, {.when = "not beaten"})
                      .enemy("rattler", 11);
    stage.contents().enemies[0].properties = ObjectProperties{.sends = "beaten"};
    CHECK(verdict_on(stage) == "beatable");
}

TEST_CASE("the search stands on a plate to wind a gate up") {
    CHECK(
        verdict_on(with_goal(room(30), 28)
                       .platform(box(20, 0, 21, 19), {.route = shuttle({0, 3}, 0.4), .properties = {{.when = "wind"}}})
                       .entity(box(2, 0, 4, 0.3), ObjectKind::switch_, {.sends = "wind", .by = Trigger::weight})) ==
        "beatable");
}

TEST_CASE("beating an enemy can be a trap") {
    Stage stage = behind_a_door("not beaten").enemy("scorpion", 8);
    stage.contents().enemies[0].properties = ObjectProperties{.sends = "beaten"};
    const std::vector<solver::Finding> findings = solved(stage).findings;
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].cause == solver::TrapCause::change);
    CHECK(findings[0].tape);
}

TEST_CASE("beating a toad that the way needs is a trap, unless a death can bring it back") {
    const Stage stage = cliff(4.6).moves(shipped_moves()).enemy("toad", 9);
    const std::vector<solver::Finding> findings = solved(stage).findings;
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].cause == solver::TrapCause::change);
    CHECK(findings[0].tape);
    CHECK(solved(Stage{stage}.entity(box(-3, 0, -2, 1), ObjectKind::hazard)).findings.empty());
}

TEST_CASE("the search bounces off an enemy where nothing else will do") {
    Tuning low = plain;
    low.jump_height = 2.2;
    CHECK(verdict_on(cliff(3.5).moves(shipped_moves()), low) == "blocked");
    CHECK(verdict_on(cliff(3.5).moves(shipped_moves()).enemy("scorpion", 8), low) == "beatable");
}

TEST_CASE("the coarse search crosses thorny water on toads") {
    const Stage shallows = chasm(19)
                               .floor(8, 27, -3)
                               .entity(box(8, -3, 27, -1.5), ObjectKind::water)
                               .entity(box(8, -3, 27, -2.3), ObjectKind::hazard);
    CHECK(coarse_verdict_on(shallows) != "beatable");
    const Stage toads = Stage{shallows}.enemy("toad", 14, -2).enemy("toad", 21, -2);
    CHECK(coarse_verdict_on(toads) == "beatable");

    const solver::Walkthrough route = solved(toads).route.value();
    REQUIRE(route.tightest_input() != nullptr);
    CHECK(route.tightest_input()->seconds > 0.15);
}

TEST_CASE("the coarse search sinks in an updraft to pass under a wall") {
    const Stage stage = chasm(24).entity(box(8, -9, 32, 2), ObjectKind::wind, {.vy = 25}).solid(19, -2, 21, 20);
    CHECK(coarse_verdict_on(stage) == "beatable");
}

TEST_CASE("an enemy that can be led to a cliff, however far, keeps it from being blocked") {
    const Stage far_cliff = with_goal(room(40).solid(32, 0, 40, 4.2), 38, 4.2).moves(shipped_moves());
    CHECK(verdict_on(Stage{far_cliff}.enemy("scorpion", 5)) != "blocked");
}

TEST_CASE("the search times a passage that rides a platform") {
    Stage stage = with_passage(with_goal(room(8).floor(50, 52), 50.5), {4, 0}, {31, 3});
    stage.platform(box(30, 10, 32, 10.5), {.route = shuttle({30, 0}, 12)}).riding(CarrierKind::platform);
    CHECK(verdict_on(stage) == "beatable");
}

TEST_CASE("the search tilts a seesaw that covers the way") {
    const auto shaft = [](double length) {
        Stage stage = with_goal(Stage{}.solid(-1, -6, 3, 0).floor(3, 11, -6).solid(11, -6, 12, 9), 7, -6);
        stage.contents().props.push_back({.kind = PropKind::seesaw, .pose = {{7, -0.15}}, .size = {length, 0.3}});
        return stage.solid(-2, 0, -1, 9);
    };
    CHECK(verdict_on(shaft(7.1)) == "beatable");
}

TEST_CASE("the search tilts a seesaw to jump from its raised end") {
    Stage stage = with_goal(room(24).solid(15, 0, 24, 5.8), 21, 5.8);
    stage.contents().props.push_back({.kind = PropKind::seesaw, .pose = {{10, 1.85}}, .size = {8, 0.3}});
    CHECK(verdict_on(stage, {.wall_enabled = false}) == "beatable");
}

TEST_CASE("a crate that falls far off raises a counterweight beside the player") {
    const Stage stage = with_goal(Stage{}.floor(-8, 12).floor(12, 15, -0.6).solid(15, -2, 24, 8.5), 21, 8.5)
                            .solid(-8, -9, -7, 14)
                            .entity(box(-13, 2, -9, 2.4), ObjectKind::door, {.when = "go"})
                            .entity(box(6.5, 0, 7.5, 1), ObjectKind::switch_, {.sends = "go"})
                            .crate(box(-12, 2.4, -10, 4.4));
    Stage weighted = with_counterweights(stage, {-11, -0.25}, {13.5, -0.25});
    for (Prop& prop : std::span{weighted.contents().props}.last(2)) {
        prop.size.x = 2.9;
        prop.properties = ObjectProperties{.travel = 7};
    }
    CHECK(verdict_on(weighted.floor(-15, -7, -9)) == "beatable");
}

TEST_CASE("a crate that a belt takes to a plate far away is waited for") {
    const auto belt = [](double speed) {
        return behind_a_door("down")
            .floor(50, 74, 0, {.speed = speed})
            .crate(box(52, 0, 53, 1))
            .entity(box(70, 0, 74, 0.3), ObjectKind::switch_, {.sends = "down", .by = Trigger::weight});
    };
    CHECK(verdict_on(belt(2)) == "beatable");
    CHECK(verdict_on(belt(0)) == "blocked");
}

TEST_CASE("a wait of over five minutes is a doubt, and a guard that a far saw kills is waited for") {
    CHECK(verdict_on(with_goal(Stage{}.solid(-4, -9, -3, 9).solid(3, -9, 4, 9).floor(-3, 3, -6), 0, -6)
                         .entity(box(-3, -1, 3, 0), ObjectKind::crumble, {.delay = 400})) == "machines");
    Stage stage = behind_a_door("beaten").floor(40, 46).enemy("scorpion", 43);
    stage.contents().enemies[0].properties = ObjectProperties{.sends = "beaten"};
    CHECK(verdict_on(stage) == "blocked");
    stage.platform(box(40, 9, 46, 10), {.route = shuttle({0, -9}, 2), .solid = false})
        .entity(box(40, 9, 46, 10), ObjectKind::hazard)
        .riding(CarrierKind::platform);
    CHECK(verdict_on(stage) == "beatable");
}

TEST_CASE("a platform is waited for at the last place to wait, however far off that is") {
    Stage stage = with_goal(Stage{}.floor(-4, 62).solid(-4, 3, 62, 4), 59);
    stage.entity(box(5, 0, 48, 3), ObjectKind::wind, {.vx = 28})
        .platform(box(42, 0, 47, 3), {.route = shuttle({0, 3}, 10, 3), .solid = false})
        .entity(box(42, 0, 47, 3), ObjectKind::hazard)
        .riding(CarrierKind::platform);
    CHECK(verdict_on(stage) == "beatable");
}

TEST_CASE("a wall that crumbles for a while is a timed door, however far the way round to it is") {
    Stage stage = with_goal(room(28).solid(6, 1.7, 20, 2.7).solid(20.6, 1.7, 28, 2.7), 25);
    stage.entity(box(20, 0, 20.6, 2.7), ObjectKind::crumble, {.delay = 0.4, .back_after = 8});
    CHECK(solver::tightest_window(solved(stage).route.value().timings) > 0.3);
}

TEST_CASE("a roller is waited out by crouching in a hole") {
    Stage stage = with_goal(Stage{}.floor(-3, 14).floor(14, 17, -0.5).floor(17, 36).solid(2, 2.2, 30, 9), 33);
    stage.platform(box(4, 0.45, 6, 2.2), {.route = shuttle({22, 0}, 6), .solid = false})
        .entity(box(4, 0.45, 6, 2.2), ObjectKind::hazard)
        .riding(CarrierKind::platform);
    CHECK(solver::tightest_window(solved(stage).route.value().timings) >= 0.2);
}

TEST_CASE("a hazard high above a spring is waited for at the spring") {
    Stage stage = with_goal(Stage{}.floor(-4, 12).one_way({{2, 57}, {12, 57}}), 10, 57);
    stage.entity(box(6, 0, 8, 0.4), ObjectKind::spring, {.height = 60})
        .platform(box(-12, 48, 26, 50), {.route = shuttle({40, 0}, 40, 5), .solid = false})
        .entity(box(-12, 48, 26, 50), ObjectKind::hazard)
        .riding(CarrierKind::platform);
    CHECK(verdict_on(stage) == "beatable");
}

TEST_CASE("a timer is outlasted where one cannot stand still") {
    Stage stage = with_goal(Stage{{3, 5}}.floor(-3, 12, 0, {.speed = -4}).floor(12, 20).solid(5, 4, 13, 11), 17);
    stage.entity(box(2, 4, 5, 4.5), ObjectKind::switch_, {.sends = "fire", .seconds = 6})
        .entity(box(-3, 0, -2, 4), ObjectKind::hazard)
        .entity(box(11, 0, 12, 4), ObjectKind::hazard, {.when = "fire"});
    CHECK(verdict_on(stage) == "beatable");
}

TEST_CASE("a crate behind the door that it would open is no reason for doubt") {
    Stage stage = with_goal(room(30).solid(-3, 5, 30, 6), 27).crate(box(20, 0, 21, 1));
    stage.entity(box(3, 0, 5, 0.2), ObjectKind::switch_, {.sends = "open", .by = Trigger::weight})
        .entity(box(15, 0, 16, 5), ObjectKind::door, {.when = "open"});
    CHECK(verdict_on(stage) == "blocked");
}

TEST_CASE("but one in a wind that a tuning zone may strengthen is") {
    Stage stage = with_goal(room(30).solid(-3, 5, 30, 6), 27).crate(box(20, 0, 21, 1));
    ObjectProperties zone;
    zone.settings = {checked_setting(tunable_named("props.wind_force"), 10'000)};
    stage.entity(box(23, 0, 25, 0.2), ObjectKind::switch_, {.sends = "open", .by = Trigger::weight})
        .entity(box(15, 0, 16, 5), ObjectKind::door, {.when = "open"})
        .entity(box(18, 0, 24, 2), ObjectKind::wind, {.vx = 2})
        .entity(box(-3, 0, -1, 3), ObjectKind::tuning, zone);
    Tuning calm = plain;
    calm.wind_force = 0;
    CHECK(verdict_on(stage, calm) != "blocked");
}

TEST_CASE("a stamp in a low corridor is timed finely") {
    constexpr Tuning upright{
        .wall_enabled = false, .dash_enabled = false, .sprint_enabled = false, .crouch_enabled = false};
    for (const double speed : {3.1, 3.15, 3.2}) {
        CAPTURE(speed);
        const Stage stage = with_goal(Stage{}.floor(-3, 40), 30)
                                .solid(-3, 1.6, 10, 8)
                                .solid(15, 1.6, 40, 8)
                                .platform(box(10, 0, 15, 3), {.route = shuttle({0, 2.4}, speed)});
        CHECK(verdict_on(stage, upright) == "beatable");
    }
}

TEST_CASE("the coarse search gets up a current by strokes, and down a shaft in time by falling fast") {
    for (const double speed : {6.5, 7.2}) {
        CHECK(coarse_verdict_on(with_goal(room(2), 0, 11)
                                    .entity(box(-3, 0, 2, 14), ObjectKind::water)
                                    .entity(box(-3, 3, 2, 14), ObjectKind::wind, {.vy = -speed})) == "beatable");
    }
    CHECK(coarse_verdict_on(with_goal(Stage{}.solid(-4, -68, 2, 0).solid(5, -68, 6, 5).solid(2, -68, 5, -66), 3, -66)
                                .entity(box(2, -2, 5, -1), ObjectKind::switch_, {.sends = "t", .seconds = 2.3})
                                .entity(box(2, -61, 5, -60), ObjectKind::door, {.when = "t"})) == "beatable");
}

TEST_CASE("a wall is remembered for as long as a tuning zone says") {
    constexpr Tuning kicking{.dash_enabled = false, .sprint_enabled = false};
    ObjectProperties zone;
    zone.settings = {checked_setting(tunable_named("wall.coyote_time"), 1)};
    Stage stage = with_goal(Stage{}.floor(-1.5, 0.5).solid(-1.5, 0, -0.5, 3).floor(12.5, 20, -3), 17, -3)
                      .entity(box(-1.5, 3, -0.5, 3.3), ObjectKind::hazard);
    CHECK(verdict_on(stage, kicking) == "blocked");
    CHECK(verdict_on(stage.entity(box(-9, -20, 30, 20), ObjectKind::tuning, zone), kicking) == "beatable");
}
