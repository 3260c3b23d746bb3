#include "solver/solving.hpp"
#include "support/play.hpp"

#include <fmt/core.h>

using namespace coyote;
using namespace coyote::test;
using solver::Doubt;
using solver::Solution;

namespace {

Stage step_up(double height) {
    return with_goal(Stage{}.floor(-2, 12).solid(6, 0, 12, height), 9, height);
}

double widest_gap(const Tuning& tuning) {
    double width = 0;
    for (int halvings = 0; halvings < 10; ++halvings) {
        const double stride = std::ldexp(8, -halvings);
        width += window_by_brute_force(request_for(gap(width + stride), tuning)) > 0 ? stride : 0;
    }
    return width;
}

/// The goal lies beyond a boss, whom the search does not fight. This one is easily beaten.
Stage boss_fight() {
    MoveList moves = shipped_moves();
    FighterKind& boss = moves.kinds[moves.kind_named("scorpion").value()];
    boss.phases.push_back({.below = 0});
    boss.stomp.reset();
    boss.learns = 0;
    moves.moves[moves.move_named("pogo").value()].input.reset();
    Stage stage = with_goal(room(), 18).moves(moves).enemy("scorpion", 14);
    stage.contents().enemies[0].guards_goal = true;
    return stage;
}

} // namespace

TEST_CASE("a walk has no jump, and a level with no goal is blocked") {
    CHECK(solved(with_goal(Stage{}.floor(-2, 22), 20), {}).route.value().jumps.empty());
    CHECK(verdict_on(Stage{}.floor(-2, 4)) == "blocked");
}

TEST_CASE("a gap is beatable up to the very last moment of coyote time, and no further") {
    for (const double coyote_time : {0.0, 0.1}) {
        Tuning tuning = plain;
        tuning.coyote_time = coyote_time;
        tuning.ledge_nudge = 0;
        const double widest = widest_gap(tuning);
        CAPTURE(coyote_time);
        CHECK(verdict_on(gap(widest), tuning) == "beatable");
        CHECK(verdict_on(gap(widest + 0.15), tuning) == "blocked");
    }
}

TEST_CASE("a blocked level says how far the search got, and by how much it missed") {
    const Solution solution = solved(step_up(plain.jump_height + 0.6));
    REQUIRE(solution.verdict == solver::Verdict::blocked);
    const solver::NearMiss miss = solution.dead_end.value().nearest_miss.value();
    CHECK(miss.target.x == near(6));
    CHECK(miss.metres == near(0.6, 0.05));
    CHECK(solution.dead_end->furthest.y == near(0));
    for (const solver::Foothold& ground : solution.ground) {
        CHECK(ground.reached == (ground.left.y < 1));
    }
}

TEST_CASE("a cooldown is waited out") {
    Tuning slow = plain;
    slow.jump_cooldown = 1.5;
    CHECK(verdict_on(with_goal(Stage{}.floor(-2, 12).solid(4, 0, 12, 2.5).solid(6, 0, 12, 5), 9, 5), slow) ==
          "beatable");
    slow = {.wall_enabled = false, .dash_cooldown = 2};
    CHECK(verdict_on(with_goal(Stage{}.floor(-1, 6).floor(17, 20).floor(31, 36), 34), slow) == "beatable");
}

TEST_CASE("the nearest miss is the first of several") {
    const Solution solution = solved(with_goal(Stage{}.floor(-2, 30).solid(6, 0, 30, 5).solid(20, 5, 30, 10), 28, 10));
    CHECK(solution.dead_end.value().nearest_miss.value().target.x == near(6));
}

TEST_CASE("each move, and each thing in a level, opens the way that needs it") {
    const auto only_with = [](const Stage& without, const Stage& with, const Tuning& tuning = plain) {
        CHECK(verdict_on(without) == "blocked");
        CHECK(verdict_on(with, tuning) == "beatable");
    };
    SUBCASE("walls") {
        only_with(step_up(7), step_up(7), {.dash_enabled = false});
    }
    SUBCASE("the dash") {
        only_with(gap(11), gap(11), {.wall_enabled = false});
    }
    SUBCASE("air jumps") {
        only_with(step_up(8), step_up(8), {.air_jumps = 2, .wall_enabled = false, .dash_enabled = false});
    }
    SUBCASE("a spring") {
        only_with(step_up(6), step_up(6).entity(box(3, 0, 4, 0.4), ObjectKind::spring, {.height = 7}));
    }
    SUBCASE("a pick-up behind the spawn") {
        only_with(step_up(4.6), step_up(4.6).entity(box(-2, 0, -1.5, 1), ObjectKind::pickup, {.duration = 3}));
    }
    SUBCASE("a ferry") {
        only_with(gap(20), gap(20).platform(box(22, -0.5, 25, 0), {.route = shuttle({-15, 0}, 4, 0.5)}));
    }
    SUBCASE("a crawl") {
        only_with(with_goal(Stage{}.floor(-2, 12).solid(4, 0.6, 8, 9), 10),
                  with_goal(Stage{}.floor(-2, 12).solid(4, 0.9, 8, 9), 10));
    }
    const Stage well = with_goal(Stage{{0, 5}}.floor(-3, 3).solid(-3, 0, -2, 12).solid(2, 0, 3, 12), 0);
    SUBCASE("a drop") {
        only_with(Stage{well}.solid(-2, 4.5, 2, 5), Stage{well}.one_way({{-2, 5}, {2, 5}}));
    }
    SUBCASE("waiting for a ledge to crumble") {
        Stage crumbling = well;
        crumbling.entity(box(-2, 4.5, 2, 5), ObjectKind::crumble, {.delay = 2});
        CHECK(verdict_on(crumbling) == "beatable");
    }
}

TEST_CASE("a route crosses live props, and keeps clear of enemies") {
    Stage stage = with_goal(Stage{}.floor(-2, 4).floor(16, 40), 38)
                      .moves(shipped_moves())
                      .enemy("scorpion", 22)
                      .enemy("rattler", 30);
    stage.contents().props.push_back({.kind = PropKind::bridge, .pose = {{10, -0.1}}, .size = {12, 0.2}, .sag = 0.03});
    const solver::Request request = request_for(stage);
    const Tape tape = solver::solve(request).route.value().tape;
    const GameState end = played(request, tape.inputs, natural_end(tape));
    CHECK(end.finished_at);
    CHECK(end.fighter.health == 100);
    CHECK(end.enemies[0].fighter.since_struck > 100);
}

TEST_CASE("what the search leaves out makes a verdict unknown, and never blocked") {
    CHECK(verdict_on(boss_fight()) == "fights");
    // The crate would do as a step, if only it could be moved.
    CHECK(verdict_on(with_goal(room().solid(14, 0, 20, 4.4), 18, 4.4).crate(box(2, 0, 3.5, 1.5), 1000)) == "props");

    // The pick-up lies down a pit that only a death leads out of.
    Stage pit = with_goal(
        Stage{}.floor(-1, 12).solid(6, 0, 12, 4.6).floor(-5, -1, -8).solid(-6, -9, -5, 9).solid(-1, -9, 0, 0), 9, 4.6);
    pit.entity(box(-3, -8, -1, -7), ObjectKind::pickup).entity(box(-5, -8, -4.5, -7), ObjectKind::hazard);
    CHECK(verdict_on(pit) == "dying");
}

TEST_CASE("a search that is stopped says so") {
    solver::Request request = request_for(gap(5));
    request.go_on = [](const solver::Progress&) { return false; };
    CHECK(verdict_on(request) == "budget");

    // After the route, it keeps the route.
    bool routed = false;
    request.on_route = [&](const Solution&) { routed = true; };
    request.go_on = [&](const solver::Progress&) { return !routed; };
    const Solution solution = solver::solve(request);
    CHECK(solution.route);
    CHECK_FALSE(solution.finished);
}

TEST_CASE("a designer's tape settles the stretch that needs a boss beaten, from the spawn or from its own start") {
    std::string fight = "+right\n1.2 -right\n";
    for (int blow = 0; blow < 40; ++blow) {
        fight += fmt::format("{0} +attack\n{0} -attack\n", 1.3 + blow * 0.15);
    }
    solver::Request request = request_for(boss_fight());
    for (const std::string start : {"0 ", "start 0 1 0 0 0 1\n0 "}) {
        request.witnesses = {{"boss.tape", parse_tape(start + fight, "boss.tape")}};
        CHECK(verdict_on(request) == "beatable");
        const std::vector<solver::SettledStretch> settled = solver::solve(request).route.value().settled;
        REQUIRE(settled.size() == 1);
        CHECK((settled[0].from_seconds > 0) == start.starts_with("start"));
    }
    request.witnesses = {{"idle.tape", parse_tape("0 +right\n", "idle.tape")}};
    CHECK(verdict_on(request) == "fights");
}

TEST_CASE("a tape is not used where the search needs none") {
    solver::Request request = request_for(gap(3));
    request.witnesses = {{"route.tape", solver::solve(request).route.value().tape}};
    CHECK(solver::solve(request).route.value().settled.empty());
}

TEST_CASE("the answer does not depend on the number of threads") {
    solver::Request request =
        request_for(gap(widest_gap(plain)).platform(box(-6, 2, -3, 2.5), {.route = shuttle({0, 4}, 3)}));
    const Tape with_two = solver::solve(request).route.value().tape;
    for (const unsigned threads : {1U, 7U}) {
        request.threads = threads;
        CHECK(solver::solve(request).route.value().tape == with_two);
    }
}

TEST_CASE("nothing opens a sealed goal, nor a wall that is too high for any help") {
    const auto with_help = [](const Stage& stage) {
        return Stage{stage}.moves(shipped_moves()).enemy("scorpion", 5).crate(box(1, 0, 2, 1));
    };
    CHECK(verdict_on(with_help(with_goal(room(30).solid(10, 0, 12, 8).solid(-4, 8, 31, 9), 28))) == "blocked");
    CHECK(verdict_on(with_help(with_goal(room(30).solid(10, 0, 12, 18), 28))) == "blocked");
    Stage sealed = with_goal(room(30).solid(10, 0, 10.5, 8).solid(-4, 8, 31, 9), 28);
    sealed.entity(box(-3, 0, -2, 0.5), ObjectKind::hazard).entity(box(9, 0, 14, 3), ObjectKind::checkpoint);
    CHECK(verdict_on(sealed) == "dying");
}

TEST_CASE("ferries are waited for until they meet") {
    const auto ferries = [](double gap, double speed) {
        return with_goal(Stage{}.floor(-3, 4).floor(58 + gap, 64 + gap), 62 + gap)
            .platform(box(4, -0.5, 7, 0), {.route = shuttle({24, 0}, 4)})
            .platform(box(55 + gap, -0.5, 58 + gap, 0), {.route = shuttle({-24, 0}, speed)});
    };
    CHECK(verdict_on(ferries(6, 2.4)) == "beatable");
    // These drift together by a fifth of a second a trip, and so take longer than the search waits.
    CHECK(verdict_on(ferries(6, 4 * 12 / 12.1).platform(box(0, 30, 1, 31), {})) != "blocked");
}

TEST_CASE("a ferry that only a long jump or a long fall meets is waited for, whenever the player comes") {
    for (const double walk : {0.0, 25.0, 50.0}) {
        CAPTURE(walk);
        const auto ferry_at = [&](double gap, double y) {
            const double left = walk + 6 + gap;
            return with_goal(Stage{}.floor(-1, walk + 6).solid(left + 24, y - 2, left + 30, y), left + 28, y)
                .platform(box(left, y - 0.5, left + 3, y), {.route = shuttle({21, 0}, 3)});
        };
        CHECK(solved(ferry_at(9, 0), {.wall_enabled = false}).route.value().tightest_input()->seconds > 0.15);
        CHECK(verdict_on(ferry_at(1, -12)) == "beatable");
    }
}

TEST_CASE("a stamp that leaves a twentieth of a second is run under") {
    Tuning upright = plain;
    upright.crouch_enabled = false;
    CHECK(verdict_on(with_goal(room(30), 28).platform(box(10, 0, 15, 9), {.route = shuttle({0, 2.4}, 3.1)}), upright) ==
          "beatable");
}

TEST_CASE("the search backs up for a run-up, where there is room for one") {
    Tuning sluggish = plain;
    sluggish.accel_time = 2;
    const auto jump_from = [](double left) { return with_goal(Stage{{19, 0}}.floor(left, 20).floor(27.5, 36), 34); };
    CHECK(verdict_on(jump_from(-10), sluggish) == "beatable");
    CHECK(verdict_on(jump_from(17), sluggish) == "blocked");
}

TEST_CASE("a move that is granted crosses a gap that nothing else does") {
    Tuning weak = plain;
    weak.jump_height = 0.5;
    weak.coyote_time = 0;
    Stage stage =
        with_goal(Stage{}.floor(-3, 8).floor(12.4, 20, -1.3).solid(-3, 1.5, 20, 6), 18, -1.3).moves(shipped_moves());
    CHECK(verdict_on(stage, weak) == "blocked");
    CHECK(verdict_on(stage.entity(box(2, 0, 3, 1), ObjectKind::skill, {.skill = "fury"}), weak) == "beatable");
}

TEST_CASE("running out of memory is a doubt") {
    solver::Request request = request_for(gap(5));
    request.go_on = [](const solver::Progress&) -> bool { throw std::bad_alloc{}; };
    CHECK(verdict_on(request) == "budget");
}

TEST_CASE("the search uses a run button where nothing else will do") {
    Tuning with_button = plain;
    with_button.sprint_enabled = true;
    CHECK(verdict_on(gap(10.5)) == "blocked");
    CHECK(verdict_on(gap(10.5), with_button) == "beatable");
}

TEST_CASE("the fine search of a pool comes to an end") {
    const Stage stage = with_goal(Stage{}.floor(-1, 2).floor(2, 8, -3).solid(8, -4, 9, 0), 4, 9)
                            .entity(box(2, -3, 8, 0), ObjectKind::water);
    solver::Request request = request_for(stage);
    int asked = 0;
    request.go_on = [&](const solver::Progress& /*progress*/) { return ++asked < 2000; };
    CHECK(verdict_on(request) == "blocked");
}
