#include "solver/compare.hpp"
#include "solver/solving.hpp"
#include "solver/windows/measure.hpp"
#include "solver/witness_files.hpp"
#include "support/play.hpp"
#include "support/scratch_folder.hpp"

#include <fmt/format.h>

using namespace coyote;
using namespace coyote::test;
using solver::Change;
using solver::InputKind;
using solver::Reliance;

namespace {

solver::Takeoff only_window(const Stage& stage) {
    const solver::Walkthrough route = solved(stage).route.value();
    REQUIRE(route.jumps.size() == 1);
    return route.jumps[0].window;
}

solver::Comparison compared(const Stage& stage, const Tuning& before, const Tuning& after) {
    return solver::compare(request_for(stage).world, {before, solved(stage, before)}, {after, solved(stage, after)});
}

constexpr Tuning upright{
    .wall_enabled = false, .dash_enabled = false, .sprint_enabled = false, .crouch_enabled = false};

/// The windows of a route that is written out, as "0 +right; 0.5 +jump".
solver::Walkthrough measured(const Stage& stage, std::string inputs, const Tuning& tuning = plain) {
    std::ranges::replace(inputs, ';', '\n');
    Tape tape = parse_tape(inputs, "route");
    tape.length = to_micros(30);
    const std::optional<solver::Walkthrough> route = solver::walk_through(request_for(stage, tuning), tape);
    REQUIRE(route);
    return *route;
}

void check_tightest(const solver::Walkthrough& route, InputKind kind, double seconds, double tolerance = 0.03) {
    REQUIRE(route.tightest_input() != nullptr);
    CHECK(name_of(route.tightest_input()->kind) == name_of(kind));
    CHECK(route.tightest_input()->seconds == near(seconds, tolerance));
}

/// A corridor, and over it from each of `lefts` a stamp that is 5 m long and begins shut.
Stage stamps(double speed, std::initializer_list<double> lefts = {10}) {
    Stage stage = with_goal(Stage{}.floor(-3, 40), 30);
    for (const double left : lefts) {
        stage.platform(box(left, 0, left + 5, 3), {.route = shuttle({0, 2.4}, speed)});
    }
    return stage;
}

/// Of the moments in one period of the stamps, how many seconds' worth get a run from the spawn to the goal in time.
double set_offs_by_brute_force(const Stage& stage, double period, double& a_good_one) {
    const solver::Request request = request_for(stage, upright);
    int good = 0;
    for (int step = 0; step < period * plain.hz; ++step) {
        const double seconds = (step + 0.01) / plain.hz;
        if (played(request, {{to_micros(seconds), ButtonChange{Button::right, true}}}, to_micros(seconds + 5))
                .finished_at) {
            a_good_one = seconds;
            ++good;
        }
    }
    return static_cast<double>(good) / plain.hz;
}

Tuning jumping(double height) {
    Tuning tuning = plain;
    tuning.jump_height = height;
    return tuning;
}

} // namespace

TEST_CASE("a jump between two switches is tight only if they would bar the way") {
    const auto between_beams = [](const char* opens) {
        return with_goal(Stage{}.floor(-3, 26), 24)
            .entity(box(10, 0, 11.2, 2.9), ObjectKind::switch_, {.sends = "alarm"})
            .entity(box(10, 4.9, 11.2, 8), ObjectKind::switch_, {.sends = "alarm"})
            .entity(box(20, 0, 21, 8), ObjectKind::door, {.when = opens});
    };
    const std::string route = "0 +right; 0.81 +jump";
    check_tightest(measured(between_beams("not alarm"), route), InputKind::jump, 0.075);
    check_tightest(measured(between_beams("not other"), route), InputKind::jump, 1);
}

TEST_CASE("a throw of the lasso is no wider than the swing after it allows") {
    // A fall down a well, with a throw just above the thorns. Only a swing on a long rope passes the key.
    const auto window_of_the_throw = [](bool has_a_key) {
        Stage stage = with_goal(Stage{}.solid(-4, -8, 4, 0).solid(8, -8, 20, 0), 17)
                          .entity(box(4, -8, 8, -4.6), ObjectKind::hazard)
                          .entity(box(5.75, 2.95, 6.25, 3.45), ObjectKind::anchor);
        if (has_a_key) {
            stage.entity(box(6.6, -4, 7, -3.4), ObjectKind::key, {.sends = "key"})
                .entity(box(12, 0, 13, 9), ObjectKind::door, {.when = "key"});
        }
        const solver::Walkthrough route =
            measured(stage, "0 +right; 0.52 -right; 0.88 +lasso; 2 +up; 3.1 +right; 3.7 -up; 3.7 +jump", {});
        return std::ranges::find(route.timings, InputKind::lasso, &solver::Timing::kind)->seconds;
    };
    CHECK(window_of_the_throw(false) > 0.3);
    CHECK(window_of_the_throw(true) < 0.12);
}

TEST_CASE("a window is what trying every press gives") {
    for (const double width : {4.0, 5.5, 7.0, 8.0}) {
        CAPTURE(width);
        CHECK(only_window(gap(width)).seconds == near(window_by_brute_force(request_for(gap(width))), 0.01));
        CHECK(only_window(lengthened(gap(width))).seconds == near(only_window(gap(width)).seconds, 0.01));
    }
}

TEST_CASE("a jump says whether it depends on coyote time or the buffer") {
    CHECK(only_window(gap(5)).coyote_time == Reliance::widens);
    CHECK(only_window(gap(8)).coyote_time == Reliance::needed);
    CHECK(only_window(gap(5)).buffer == Reliance::none);

    // The second take-off is from a pillar too narrow to run on.
    const Stage pillar = with_goal(Stage{}.floor(-1, 6).floor(12, 12.5).floor(17.5, 30), 26);
    CHECK(solved(pillar).route.value().jumps.back().window.buffer == Reliance::widens);
}

TEST_CASE("a longer way of easy jumps is preferred to one tight one") {
    const solver::Walkthrough route = solved(gap(8).one_way({{8, 2}, {12, 2}})).route.value();
    CHECK(route.tightest_input()->seconds > 0.3);
}

TEST_CASE("a long level's route takes the easy way at each of its gaps, also where a platform crowds the graph") {
    Stage stage = Stage{}.floor(-1, 6);
    constexpr int gaps = 6;
    for (int index = 0; index < gaps; ++index) {
        const double edge = 6 + 20.0 * index;
        stage.floor(edge + 8, edge + 20).one_way({{edge + 2, 2}, {edge + 6, 2}});
        stage.platform(box(edge, 6, edge + 2, 6.5), {.route = shuttle({6, 0}, 2)});
    }
    const solver::Walkthrough route = solved(with_goal(stage, 20 * gaps + 2)).route.value();
    CHECK(route.tightest_input()->seconds > 0.2);
}

TEST_CASE("a route is mended along the old ways, but not past what the change has broken") {
    solver::Request request = request_for(gap(6));
    const solver::Solution before = solver::solve(request);
    request.tuning.gravity *= 1.15;
    const solver::Walkthrough mended = solver::mend_route(request, *before.graph).value();
    CHECK(played(request, mended.tape.inputs, natural_end(mended.tape)).finished_at);
    CHECK(mended.tightest_input()->seconds < before.route->tightest_input()->seconds);
    request.tuning.jump_height = 0.5;
    CHECK_FALSE(solver::mend_route(request, *before.graph));
}

TEST_CASE("a comparison lists what a change of tuning broke, tightened and opened") {
    const auto check = [](double old_height, double new_height, Change expected) {
        const solver::Comparison comparison = compared(gap(6.5), jumping(old_height), jumping(new_height));
        CHECK(comparison.level == expected);
        REQUIRE(std::ranges::count(comparison.windows, InputKind::jump, &solver::WindowChange::kind) == 1);
        CHECK(std::ranges::find(comparison.windows, InputKind::jump, &solver::WindowChange::kind)->change == expected);
    };
    check(3.2, 1, Change::broke);
    check(3.2, 2.4, Change::tightened);
    check(2.4, 3.2, Change::loosened);
    check(1, 3.2, Change::opened);
    const solver::Comparison same = compared(gap(6.5), plain, plain);
    CHECK_FALSE(same.level);
    CHECK(same.windows.empty());
}

TEST_CASE("a search that did not finish neither broke nor opened a level") {
    const solver::Solution known = solved(gap(5));
    const solver::Solution unknown;
    const auto world = request_for(gap(5)).world;
    CHECK(solver::compare(world, {plain, known}, {plain, unknown}).level == Change::unknown);
    CHECK(solver::compare(world, {plain, unknown}, {plain, known}).level == Change::unknown);
    CHECK(solver::compare(world, {plain, unknown}, {plain, known}).windows.empty());
}

TEST_CASE("a walk has nothing to time, however it wiggles, and a needless hop is not tight") {
    const Stage floor = with_goal(Stage{}.floor(), 20);
    CHECK(measured(floor, "0 +right; 0.5 -right; 0.5 +left; 0.52 -left; 0.6 +right").timings.empty());
    check_tightest(measured(floor, "0 +right; 0.5 +jump; 0.55 -jump; 0.6 +left; 0.62 -left"), InputKind::jump, 1);
}

TEST_CASE("a stutter or a needless hop in the run-up does not widen the jump after it") {
    const solver::Request request = request_for(gap(7.4));
    const double straight = window_by_brute_force(request);
    const auto jumping_at = [](const std::string& run_up, double seconds) {
        return fmt::format("{}\n{:.4f} +jump", run_up, seconds);
    };
    for (const std::string run_up : {"0 +right\n0.56 -right\n0.64 +right", "0 +right\n0.6 -right\n0.7 +right",
                                     "0 +right\n0.716 -right\n0.775 +right", "0 +right\n0.2 +jump\n0.25 -jump",
                                     "0 +right\n0.3 +jump\n0.32 -jump"}) {
        CAPTURE(run_up);
        double seconds = 1.2;
        while (!played(request, parse_tape(jumping_at(run_up, seconds), "route").inputs, to_micros(4)).finished_at) {
            seconds -= 0.02;
            REQUIRE(seconds > 0.7);
        }
        CHECK(measured(gap(7.4), jumping_at(run_up, seconds)).tightest_input()->seconds < straight + 0.03);
    }
}

TEST_CASE("a run under stamps has the window of setting off, though it never stops") {
    const auto check = [](const Stage& stage, double speed) {
        double moment = 0;
        const double seconds = set_offs_by_brute_force(stage, 4.8 / speed, moment);
        REQUIRE(seconds > 0);
        const solver::Walkthrough route = measured(stage, std::to_string(moment) + " +right", upright);
        CHECK(route.timings.size() == 1);
        check_tightest(route, InputKind::set_off, seconds);
    };
    check(stamps(3.1), 3.1);
    check(stamps(1.62, {10, 15.5}), 1.62); // There is no room to stop between them.
}

TEST_CASE("a comparison covers the moment to set off") {

    Tuning quick = upright;
    quick.run_speed = 14;
    const Stage stage = stamps(3.1).solid(-3, 1.6, 10, 8).solid(15, 1.6, 40, 8);
    const solver::Comparison comparison = compared(stage, quick, upright);
    CHECK(comparison.level == Change::tightened);
    REQUIRE(comparison.windows.size() == 1);
    CHECK(comparison.windows[0].kind == InputKind::set_off);
}

TEST_CASE("a fall through a chute is as tight as the chute is narrow") {
    const auto chute = [](double spare) {
        const double half = (plain.body_width + spare) / 2;
        Stage stage = with_goal(Stage{{0, 20}}.solid(-3, 0, 2, 20).floor(-3, 12), 5.5);
        return stage.entity(box(2, 8, 6 - half, 11), ObjectKind::hazard)
            .entity(box(6 + half, 8, 14, 11), ObjectKind::hazard);
    };
    check_tightest(measured(chute(0.15), "0 +right; 0.66 -right"), InputKind::stop, 0.15 / plain.run_speed, 0.015);
    check_tightest(measured(chute(2.7), "0 +right; 0.66 -right"), InputKind::stop, 2.7 / plain.run_speed);
}

TEST_CASE("a jump onto a spring is as tight as the part of it that throws far enough is narrow") {
    const auto spring_before = [](double gap) {
        return with_goal(Stage{}.floor(-2, 6).floor(6 + gap, 30), 20)
            .entity(box(5, 0, 6, 0.4), ObjectKind::spring, {.height = 6});
    };
    const auto hop_at = [](double seconds) {
        return fmt::format("0 +right\n{} +jump\n{} -jump", seconds, seconds + 0.16);
    };
    const solver::Request request = request_for(spring_before(8.8));
    int good = 0;
    for (int step = 0; step < plain.hz / 2; ++step) {
        const Tape tape = parse_tape(hop_at((step + 0.01) / plain.hz), "hop");
        good += played(request, tape.inputs, to_micros(5)).finished_at ? 1 : 0;
    }
    CHECK(measured(spring_before(8.8), hop_at(0.22)).jumps.at(0).window.seconds == near(1.0 * good / plain.hz, 0.02));
    CHECK(measured(spring_before(6), hop_at(0.22)).jumps.at(0).window.seconds > 0.25);
}

TEST_CASE("a jump and a dash that each do without the other do not hide the jump's window") {
    const Tuning dashing{.wall_enabled = false, .sprint_enabled = false};
    const double alone = measured(gap(3), "0 +right; 0.7 +jump", dashing).jumps.at(0).window.seconds;
    const solver::Walkthrough both = measured(gap(3), "0 +right; 0.8 +jump; 0.8 +dash; 0.81 -dash", dashing);
    CHECK(alone < 0.9);
    CHECK(both.jumps.at(0).window.seconds == near(alone, 0.05));
}

TEST_CASE("a dash that a fall needs has a window") {
    const Tuning dashing{.wall_enabled = false, .sprint_enabled = false};
    const auto window = [&](double left) {
        const Stage stage = with_goal(Stage{{0, 4}}.floor(-3, 2, 4).floor(left, 20), 16);
        const solver::Walkthrough route = measured(stage, "0 +right; 0.45 +dash", dashing);
        REQUIRE(route.timings.size() == 1);
        CHECK(route.timings[0].kind == InputKind::dash);
        return route.timings[0].seconds;
    };
    CHECK(window(10.5) < window(8.5) - 0.1);
}

TEST_CASE("a timed door has the time that a straight run leaves to spare, even if the route dawdles") {
    const auto door = [](double seconds) {
        Stage stage = with_goal(Stage{}.floor(), 36);
        stage.entity(box(1, 0, 2, 1), ObjectKind::switch_, {.sends = "open", .seconds = seconds});
        return stage.entity(box(29, 0, 30, 20), ObjectKind::door, {.when = "open"});
    };
    const double run = (29 - 2 - plain.body_width) / plain.run_speed;
    check_tightest(measured(door(3), "0 +right"), InputKind::timer, 3 - run);
    check_tightest(measured(door(3.6), "0 +right; 1 -right; 1.5 +right"), InputKind::timer, 3.6 - run);
    check_tightest(measured(door(9), "0 +right"), InputKind::timer, 1);
}

TEST_CASE("a route that only just gets into a doorway has no more time for turning back in it") {
    Stage stage = with_goal(Stage{}.floor(), 38);
    stage.entity(box(3, 0, 4, 2), ObjectKind::switch_, {.sends = "open", .seconds = 1.55});
    stage.entity(box(33, 0, 34, 20), ObjectKind::door, {.when = "open"});
    const std::string race =
        "0 +right; 0.2667 -right; 0.35 +right; 0.5834 -right; 0.6667 +right; 0.6667 +dash; 1.05 -dash;"
        "1.05 +dash; 1.225 +jump; 1.3084 -jump; 1.65 -dash; 1.65 +dash; 1.8084 +jump; 1.9084 -jump;"
        "2.0584 -dash; 2.0584 +dash;";
    const std::string lingering =
        "2.2084 -right; 2.2584 +left; 2.375 +down; 2.45 -left; 2.45 -down; 2.45 -dash; 2.5334 +right";
    check_tightest(measured(stage, race + lingering, {.wall_enabled = false}), InputKind::timer, 0.03);
}

TEST_CASE("a race that the player starts has the time that a straight run leaves to spare") {
    const double half = plain.body_width / 2;
    const Stage track = with_goal(Stage{}.floor(), 30);
    SUBCASE("over a floor that crumbles") {
        const auto floor_for = [](double delay) {
            return with_goal(Stage{}.floor(-3, 5).floor(25, 40).solid(-3, 1.5, 40, 5), 30)
                .entity(box(5, -0.5, 25, 0), ObjectKind::crumble, {.delay = delay});
        };
        check_tightest(measured(floor_for(2.5), "0 +right"), InputKind::timer, 2.5 - 20 / plain.run_speed + 0.1, 0.1);
        CHECK(measured(floor_for(5), "0 +right").timings.empty());
    }
    SUBCASE("from a wall of spikes") {
        Stage stage = track;
        stage.entity(box(1, 0, 2, 9), ObjectKind::switch_, {.sends = "go"})
            .platform(box(-8, -9, -7, -8), {.route = shuttle({60, 0}, 10), .properties = {{.when = "go"}}})
            .entity(box(-8, 0, -7, 9), ObjectKind::hazard)
            .riding(CarrierKind::platform);
        check_tightest(measured(stage, "0 +right"), InputKind::timer, (37 - 2 * half) / 10 - 29 / plain.run_speed);
    }
    SUBCASE("to a door that a talker shuts") {
        Stage stage = track;
        stage.entity(box(1, 0, 2, 2), ObjectKind::talker, {.sends = "said", .text = "Run"})
            .entity(box(11, 0, 12, 9), ObjectKind::door, {.when = "not said"});
        check_tightest(measured(stage, "0 +right"), InputKind::timer,
                       plain.speech_time + 3 * plain.letter_time - 10 / plain.run_speed);
    }
    SUBCASE("to a door that a falling crate shuts") {
        Stage stage = track;
        stage.crate(box(-21, 11.3, -20, 12.3))
            .entity(box(-22, 0, -19, 0.3), ObjectKind::switch_, {.sends = "down", .by = Trigger::weight})
            .entity(box(5, 0, 6, 9), ObjectKind::door, {.when = "not down"});
        check_tightest(measured(stage, "0 +right"), InputKind::timer,
                       std::sqrt(22 / plain.gravity) - (5 - half) / plain.run_speed - plain.accel_time / 2);
    }
    SUBCASE("to one that shuts only after the goal is reached") {
        const Stage stage =
            with_goal(Stage{}.floor(-25, 9), 6)
                .crate(box(-21, 20.3, -20, 21.3))
                .entity(box(-22, 0, -19, 0.3), ObjectKind::switch_, {.sends = "down", .by = Trigger::weight})
                .entity(box(5, 0, 6, 9), ObjectKind::door, {.when = "not down"});
        check_tightest(measured(stage, "0 +right"), InputKind::timer,
                       std::sqrt(40 / plain.gravity) - (5 - half) / plain.run_speed - plain.accel_time / 2);
    }
    SUBCASE("under a falling crate") {
        Stage stage = track;
        stage.crate(box(4, 22, 6, 25), 5000);
        int late = 0;
        while (played(request_for(stage), {{to_micros(late / 100.0), ButtonChange{Button::right, true}}}, to_micros(9))
                   .finished_at) {
            ++late;
        }
        check_tightest(measured(stage, "0 +right"), InputKind::timer, late / 100.0, 0.05);
    }
}

TEST_CASE("a lift that the player starts is no race, since it comes again") {
    Stage stage = with_goal(Stage{}.floor(-3, 4).floor(17, 30), 20);
    stage.entity(box(1, 0, 2, 9), ObjectKind::switch_, {.sends = "go"})
        .platform(box(4, -0.5, 17, 0), {.route = shuttle({0, -9}, 9, 2), .properties = {{.when = "go"}}});
    CHECK(std::ranges::count(measured(stage, "0 +right").timings, InputKind::timer, &solver::Timing::kind) == 0);
}

TEST_CASE("the way between the ends of two timers is as tight as they are close") {
    Stage stage = with_goal(Stage{}.floor(), 14);
    stage.entity(box(1, 0, 2, 9), ObjectKind::switch_, {.sends = "long", .seconds = 2.3})
        .entity(box(1, 0, 2, 9), ObjectKind::switch_, {.sends = "short", .seconds = 2})
        .entity(box(6, 0, 6.2, 9), ObjectKind::hazard, {.when = "short"})
        .entity(box(6, 0, 6.2, 9), ObjectKind::hazard, {.when = "not long"});
    const solver::Walkthrough route = solved(stage.solid(-3, 1.6, 20, 9).solid(-4, 0, -3, 9), upright).route.value();
    REQUIRE(route.tightest_input() != nullptr);
    CHECK(route.tightest_input()->seconds < 0.3);
}

TEST_CASE("a route waits for what a platform brings, rather than meet it with tight stops and turns") {
    Stage stage = room(12).entity(box(4, 12, 8, 14), ObjectKind::goal);
    stage.platform(box(-10, -6, -8, -5), {.route = shuttle({18, 0}, 2)})
        .entity(box(-11, 0, -7, 14), ObjectKind::wind, {.vy = 26})
        .riding(CarrierKind::platform);
    const solver::Walkthrough route = solved(stage).route.value();
    CHECK(std::ranges::all_of(route.timings, [](const solver::Timing& timing) { return timing.seconds >= 0.2; }));
}

TEST_CASE("a wait between hazards that come and go is as tight as stopping there is") {
    Stage stage = with_goal(Stage{}.floor(), 16);
    stage.entity(box(2, 0, 3, 2), ObjectKind::switch_, {.sends = "long", .seconds = 3})
        .entity(box(2, 0, 3, 2), ObjectKind::switch_, {.sends = "short", .seconds = 1.5})
        .entity(box(-3, 0, 9, 2), ObjectKind::hazard, {.when = "long, not short"})
        .entity(box(10.6, 0, 11, 2), ObjectKind::hazard, {.when = "long"});
    check_tightest(measured(stage, "0 +right; 1.1 -right; 4 +right"), InputKind::stop,
                   (1.6 - plain.body_width) / plain.run_speed);
}

TEST_CASE("a ride is as tight as stopping on the platform is, whether one lets go on it or above it") {
    Stage stage = with_goal(Stage{}.floor(-1, 6).floor(20, 30, -0.6), 26, -0.6);
    stage.entity(box(4, 0, 5, 9), ObjectKind::switch_, {.sends = "go"})
        .platform(box(6, -0.5, 10, 0), {.route = shuttle({100, 0}, 3), .properties = {{.when = "go"}}});
    const double across = (4 + plain.body_width) / plain.run_speed;
    check_tightest(measured(stage, "0 +right; 1.1 -right; 4.5 +right"), InputKind::stop, across, 0.1);
    for (const char* shuffle : {"1.15 -right; 1.5 +right; 1.7 -right", "1.3 -right; 1.3 +left; 1.36 -left"}) {
        const solver::Walkthrough hopping =
            measured(stage, fmt::format("0 +right; 0.7 +jump; {}; 4.5 +right", shuffle));
        CHECK(hopping.tightest_input()->seconds < 1.5 * across);
    }
}

TEST_CASE("a switch that stops a gate has the moments in which the gate is open") {
    Stage stage = with_goal(Stage{}.floor(), 30);
    stage.entity(box(4, 0, 5, 2), ObjectKind::switch_, {.sends = "stop"})
        .platform(box(20, 0, 21, 9), {.route = shuttle({0, 1.6}, 2), .properties = {{.when = "not stop"}}});
    check_tightest(measured(stage, "0.35 +right", upright), InputKind::press, 2 * (1.6 - plain.body_height) / 2, 0.05);
}

TEST_CASE("a stop that slides onto a switch before spikes has a window") {
    Stage stage = with_goal(Stage{}.floor(), -4);
    stage.entity(box(8, 0, 8.3, 2), ObjectKind::switch_, {.sends = "on"})
        .entity(box(9.1, 0, 10, 2), ObjectKind::hazard);
    stage.entity(box(-3, 0, -2, 9), ObjectKind::door, {.when = "on"});
    check_tightest(measured(stage, "0 +right; 0.88 -right; 1 +left"), InputKind::stop, 1.1 / plain.run_speed);
}

TEST_CASE("a turn between a key and spikes has a window") {
    Stage stage = with_goal(Stage{}.floor(), 10);
    stage.entity(box(-5.2, 0, -5, 1), ObjectKind::key, {.sends = "k"}).entity(box(-8, 0, -6.4, 1), ObjectKind::hazard);
    stage.entity(box(5, 0, 6, 9), ObjectKind::door, {.when = "k"});
    check_tightest(measured(stage, "0 +left; 0.6 -left; 0.6 +right"), InputKind::turn, 1.4 / plain.run_speed);
}

TEST_CASE("so has one between a key and a drop") {
    const Stage stage = with_goal(Stage{}.floor(-8, 4), -7)
                            .entity(box(4.2, 0, 4.7, 1), ObjectKind::key, {.sends = "key"})
                            .entity(box(-4, 0, -3, 20), ObjectKind::door, {.when = "key"});
    const solver::Request request = request_for(stage);
    std::vector<double> turns;
    for (int step = 0; step < plain.hz; ++step) {
        const Micros at = to_micros((step + 0.01) / plain.hz);
        if (played(request,
                   {{{}, ButtonChange{Button::right, true}},
                    {at, ButtonChange{Button::right, false}},
                    {at, ButtonChange{Button::left, true}}},
                   to_micros(5))
                .finished_at) {
            turns.push_back(to_seconds(at));
        }
    }
    REQUIRE(!turns.empty());
    check_tightest(measured(stage, fmt::format("0 +right; {0:.6f} -right; {0:.6f} +left", turns[0])), InputKind::turn,
                   static_cast<double>(turns.size()) / plain.hz);
}

TEST_CASE("an uppercut out of a pit is needed, though the directions before it would make its motion") {
    Tuning heavy = plain;
    heavy.jump_height = 0.5;
    const Stage stage = with_goal(Stage{}.floor(-2, 12).solid(12, -1, 20, 1.05), 16, 1.05).moves(shipped_moves());
    const solver::Walkthrough route = solved(stage, heavy).route.value();
    CHECK(std::ranges::count(route.timings, InputKind::blow, &solver::Timing::kind) > 0);
    CHECK(solver::tightest_window(route.timings) < 0.2);
}

TEST_CASE("a shot has the room that there is to stand in range, however late the walk is let go") {
    // The feet may be from 1.6 m, where the shot reaches, to 2.65 m, where the body meets the hazard.
    const double room = 1.05 / plain.run_speed;
    for (const double pause : {0.01, 0.5}) {
        CAPTURE(pause);
        const double at = 0.26 + pause;
        check_tightest(
            measured(shooting_range(12),
                     fmt::format("0 +right; 0.26 -right; {} +down; {} +right; {} -down; {} +attack; {} -right; 2 +left",
                                 at, at + 0.01, at + 0.02, at + 0.03, at + 0.04)),
            InputKind::stop, room, 0.04);
    }
}

TEST_CASE("a shot past a shutter has the moments in which the shutter is open") {
    const Stage stage = shooting_range(9).platform(box(7, -6, 7.5, 1.4), {.route = shuttle({0, -1.3}, 5)});
    const solver::Request request = request_for(stage);
    const auto shot_at = [](double at) {
        return fmt::format("{} +down\n{} +right\n{} -down\n{} +attack\n{} -right\n2 +left", at, at + 0.01, at + 0.02,
                           at + 0.03, at + 0.04);
    };
    int hits = 0;
    for (int step = 0; step < 2 * 1.3 / 5 * plain.hz; ++step) {
        const Tape tape = parse_tape(shot_at((step + 0.01) / plain.hz), "shot");
        hits += played(request, tape.inputs, to_micros(4)).finished_at ? 1 : 0;
    }
    REQUIRE(hits > 0);
    const std::vector<solver::Timing> timings = solver::solve(request).route.value().timings;
    CHECK(solver::tightest_window(timings) == near(static_cast<double>(hits) / plain.hz, 0.03));
    const auto shot = std::ranges::find(timings, InputKind::blow, &solver::Timing::kind);
    REQUIRE(shot != timings.end());
    CHECK(shot->seconds == near(static_cast<double>(hits) / plain.hz, 0.03));
}

TEST_CASE("a wall jump whose speed is needed only after a slide over ice has a window") {
    Tuning kicking = plain;
    kicking.wall_enabled = true;
    kicking.wall_jump_speed = 24;
    kicking.wall_jump_height = 0.5;
    kicking.wall_steer_time = 0.3;
    const Stage rink = with_goal(Stage{}.solid(-2, -1, -1, 3).solid(-2, 3, 13, 4).floor(28, 40), 34)
                           .floor(-1, 17, 0, {.grip = 0.02})
                           .entity(box(17, -2, 28, -0.3), ObjectKind::hazard)
                           .entity(box(-2, 4, 13, 5), ObjectKind::hazard);
    const std::vector<solver::RouteJump> jumps = solved(rink, kicking).route.value().jumps;
    const auto kick = std::ranges::find(jumps, JumpKind::wall, &solver::RouteJump::kind);
    REQUIRE(kick != jumps.end());
    CHECK(kick->window.seconds < 0.7); // The whole hop beside the wall takes less.
}

TEST_CASE("a stamp keeps its moment to set off if a needless dash takes the route out from under it") {
    constexpr double speed = 2;
    const Stage stage = stamps(speed);
    double at = 0;
    set_offs_by_brute_force(stage, 2 * 2.4 / speed, at);
    Tuning dashing = upright;
    dashing.dash_enabled = true;
    const solver::Walkthrough route = measured(stage, fmt::format("{} +right; {} +dash", at - 0.05, at + 1.6), dashing);
    CHECK(std::ranges::count(route.timings, InputKind::set_off, &solver::Timing::kind) == 1);
}

TEST_CASE("on a fast belt, one who stands up for a key between two blades has the time that they leave") {
    const Stage belt = with_goal(Stage{}.floor(-3, 3).floor(3, 40, 0, {.speed = 16}).solid(-3, 1.6, 40, 3), 38)
                           .entity(box(10, 1, 16, 1.6), ObjectKind::hazard)
                           .entity(box(19.5, 1, 25, 1.6), ObjectKind::hazard)
                           .entity(box(17.5, 1.1, 18, 1.5), ObjectKind::key, {.sends = "key"})
                           .entity(box(36, 0, 37, 1.6), ObjectKind::door, {.when = "key"});
    // The body can be upright for no longer than it takes to cross the gap against the belt.
    const double longest = (3.5 - plain.body_width) / (16 - plain.run_speed);
    CHECK(solver::tightest_window(solved(belt).route.value().timings) < longest);
}

TEST_CASE("a dive between thorns in a current has the moments in which it clears them") {
    const Stage river = with_goal(room(40).solid(-4, 5, 41, 6), 36)
                            .entity(box(-3, 0, 40, 5), ObjectKind::water)
                            .entity(box(-3, 0, 40, 5), ObjectKind::wind, {.vx = 14})
                            .entity(box(16, 0, 17, 2.5), ObjectKind::hazard)
                            .entity(box(24, 2.5, 25, 5), ObjectKind::hazard);
    const auto dive_at = [](double at) { return fmt::format("0 +up\n{0} -up\n{0} +down", at); };
    std::vector<double> moments;
    for (int step = 1; step < 3 * plain.hz; ++step) {
        const double at = (step + 0.01) / plain.hz;
        if (played(request_for(river), parse_tape(dive_at(at), "dive").inputs, to_micros(6)).finished_at) {
            moments.push_back(at);
        }
    }
    REQUIRE(!moments.empty());
    const solver::Timing dive = measured(river, dive_at(moments[moments.size() / 2])).timings.back();
    CHECK(dive.seconds == near(static_cast<double>(moments.size()) / plain.hz, 0.03));
}

TEST_CASE("a measure ends when it is told to") {
    solver::Request request = request_for(gap(5));
    const Tape tape = solver::solve(request).route.value().tape;
    request.threads = 1;
    request.go_on = [](const solver::Progress&) { return false; };
    CHECK_FALSE(solver::walk_through(request, tape));
}

TEST_CASE("the tape of a trap is no designer's tape") {
    const ScratchFolder folder;
    for (const std::filesystem::path& name : {solver::trap_tape_name("cave.tmx", 12), {"cave.trap-door.tape"}}) {
        save_tape(folder / name.string(), {});
    }
    CHECK(solver::tapes_beside(folder / "cave.tmx") == std::vector{folder / "cave.trap-door.tape"});
}

TEST_CASE("the late end of a jump off crumbling ground is not counted again as a race") {
    const Stage stage = with_goal(Stage{}.floor(-1, 6).floor(15, 22), 20)
                            .entity(box(6, -0.4, 12, 0), ObjectKind::crumble, {.delay = 0.4});
    const solver::Walkthrough route = measured(stage, "0 +right; 1.07 +jump");
    CHECK(solver::tightest_window(route.timings) == near(route.jumps.at(0).window.seconds, 0.03));
}

TEST_CASE("one who waits to jump a saw that they have started is in no race") {
    const Stage stage = with_goal(room(), 18)
                            .entity(box(1, 0, 2, 9), ObjectKind::switch_, {.sends = "go"})
                            .platform(box(15, 0, 15.5, 0.5),
                                      {.route = shuttle({-17, 0}, 6), .properties = {{.when = "go"}}, .solid = false})
                            .entity(box(15, 0, 15.5, 0.5), ObjectKind::hazard)
                            .riding(CarrierKind::platform);
    for (const solver::Timing& timing : measured(stage, "0 +right; 0.3 -right; 1.65 +jump; 2.5 +right").timings) {
        CHECK((timing.kind != InputKind::timer || timing.seconds > 0.5));
    }
}

TEST_CASE("a jump to a clean patch of a spiked wall must come high enough for the kick") {
    const Stage stage = with_goal(Stage{}.floor(-6, 4).solid(9, -6, 10, 8).solid(1, 5.2, 6.5, 5.3), 2, 5.3)
                            .entity(box(8.7, -6, 9, 1.9), ObjectKind::hazard)
                            .entity(box(8.7, 5, 10.3, 8.3), ObjectKind::hazard);
    constexpr Tuning kicking{.dash_enabled = false, .sprint_enabled = false};
    const solver::Walkthrough route =
        measured(stage, "0 +right; 0.59 +jump; 1.11 -jump; 1.11 +jump; 1.36 -right; 1.36 +left", kicking);
    CHECK(route.jumps.at(0).window.seconds < 0.26);
}

TEST_CASE("a step off a ladder between thorns has a window") {
    const Stage stage = with_goal(Stage{}.floor().solid(1.6, 0, 9, 5), 6, 5)
                            .entity(box(0, 0, 1, 11), ObjectKind::ladder)
                            .entity(box(1.4, 4, 1.7, 5.05), ObjectKind::hazard)
                            .entity(box(1.4, 6.9, 1.7, 12), ObjectKind::hazard);
    check_tightest(measured(stage, "0 +up; 1 -up; 1 +right"), InputKind::turn, 0.04);
    check_tightest(measured(stage, "0 +up; 1 -up; 1.6 +right"), InputKind::stop, 0.04);
}

TEST_CASE("so has a step off a sinking counterweight") {
    Stage stage = with_goal(with_counterweights(Stage{}.floor(-5, 2), {3.5, -0.25}, {-10.5, -13.75}), 9, -6.8);
    for (Prop& prop : stage.contents().props) {
        prop.properties = {{.travel = 14}};
    }
    stage.floor(5.4, 12, -6.8)
        .entity(box(5.1, -4.4, 5.4, 8), ObjectKind::hazard)
        .entity(box(5.1, -15, 5.4, -6.7), ObjectKind::hazard);
    const auto going_on_at = [](int step) {
        return fmt::format("0 +right\n0.4 -right\n{} +right", (step + 0.01) / plain.hz);
    };
    std::vector<int> good;
    for (int step = plain.hz; step < 4 * plain.hz; ++step) {
        if (played(request_for(stage), parse_tape(going_on_at(step), "try").inputs, to_micros(6)).finished_at) {
            good.push_back(step);
        }
    }
    REQUIRE(!good.empty());
    check_tightest(measured(stage, going_on_at(good[good.size() / 2])), InputKind::set_off,
                   static_cast<double>(good.size()) / plain.hz, 0.04);
}

TEST_CASE("so has standing up for a key between two low hazards") {
    const Stage stage = with_goal(Stage{}.floor(), 12)
                            .entity(box(2, 1, 5, 1.6), ObjectKind::hazard)
                            .entity(box(6.2, 1, 9, 1.6), ObjectKind::hazard)
                            .entity(box(5.2, 1.2, 6, 1.5), ObjectKind::key, {.sends = "k"})
                            .entity(box(10, 0, 11, 9), ObjectKind::door, {.when = "k"});
    CHECK(solver::tightest_window(measured(stage, "0 +right; 0 +down; 1.54 -down; 1.56 +down").timings) < 0.15);
}

TEST_CASE("a door that clockwork opens again and again is no race") {
    const Stage stage = with_goal(room(), 13)
                            .floor(0, 40, -7)
                            .crate(box(18, -7, 19, -6))
                            .entity(box(8, 0, 9, 20), ObjectKind::door, {.when = "open"})
                            .platform(box(4, -12, 5, -11.8), {.route = shuttle({28, 0}, 8)})
                            .entity(box(4, -7, 5, -6.7), ObjectKind::switch_, {.sends = "open", .by = Trigger::weight})
                            .riding(CarrierKind::platform);
    CHECK(solver::tightest_window(measured(stage, "0 +right").timings) >= solver::widest_window);
}

TEST_CASE("a hop that lands beside a platform just as it starts adds nothing to the jump off it") {
    const Stage stage = Stage{}
                            .floor(-6, 2)
                            .platform(box(2, -1, 6, 0), {.route = shuttle({0, 0.6}, 6, 2)})
                            .floor(6, 12)
                            .entity(box(3, 7, 5, 8), ObjectKind::goal);
    const solver::Walkthrough route =
        measured(stage,
                 "0 +left; 0.159 -left; 0.792 +left; 0.859 -left; 1 +left; 1.092 -left; 1.192 +right; 1.242 +jump; "
                 "1.675 -right; 2.025 -jump; 2.025 +jump; 2.384 +right",
                 {});
    CHECK(route.jumps.back().window.seconds < 0.15);
}

TEST_CASE("a turn on a ladder must come after the key and before the thorns") {
    const Stage stage = with_goal(Stage{}.solid(-4, -14, 2, 0).solid(3.2, -14, 10, 0), 8)
                            .entity(box(2, -13, 3.2, 0), ObjectKind::ladder)
                            .entity(box(2, -14, 3.2, -5), ObjectKind::hazard)
                            .entity(box(2, -4.6, 3.2, -4.4), ObjectKind::key, {.sends = "k"})
                            .entity(box(6, 0, 7, 9), ObjectKind::door, {.when = "k"});
    check_tightest(measured(stage, "0 +right; 0.3 -right; 0.3 +down; 1.15 -down; 1.15 +up; 2.2 -up; 2.2 +right"),
                   InputKind::press, 0.6 / plain.climb_speed);
}

TEST_CASE("a turn in the air that slides the player onto a lever before spikes has a window") {
    const Stage stage = with_goal(Stage{}.floor(-7, 2).floor(2, 13, 0, {.speed = 6}).solid(-7, 3, 13, 4), -5)
                            .entity(box(9, 0, 10, 3), ObjectKind::switch_, {.sends = "a", .toggle = true})
                            .entity(box(9.2, 0, 12, 3), ObjectKind::hazard)
                            .entity(box(-3, 0, -2, 3), ObjectKind::door, {.when = "a"});
    const std::string inputs = "0 +right; 0.409 -right; 0.484 +jump; 0.517 +right; 0.517 +down; 0.567 -right; 0.576 "
                               "-down; 0.609 +right; 0.792 +left; 0.792 -right";
    check_tightest(measured(stage, inputs), InputKind::turn, 0.03);
}

TEST_CASE("a dash that waits in its buffer has a window") {
    const Stage stage = with_goal(Stage{}.floor(-6, 3).floor(6.8, 10).floor(14.8, 22), 19)
                            .entity(box(1, 1.5, 16, 14), ObjectKind::hazard);
    Tuning slow_dash;
    slow_dash.dash_cooldown = 2;
    const solver::Walkthrough route =
        measured(stage, "0 +right; 0.38 +dash; 0.71 -right; 0.71 -dash; 2.4 +right; 2.48 +dash", slow_dash);
    CHECK(std::ranges::count(route.timings, InputKind::dash, &solver::Timing::kind) == 2);
}
