#include "solver/solving.hpp"

using namespace coyote;
using namespace coyote::test;

namespace {

/// It takes a jump and a dash, and they can be joined in many ways.
Stage long_gap() {
    return Stage{}.solid(-2, -4, 8, 0).solid(25.5, -4, 34.5, 1).entity(box(32, 1, 33, 3), ObjectKind::goal);
}

/// The easiest way over its gaps is not the quickest.
Stage race_over_gaps(double seconds) {
    return with_goal(Stage{}.floor(-2, 10).floor(15, 24).floor(29, 46).solid(38, 4, 39, 30), 42)
        .entity(box(3, 0, 4, 2), ObjectKind::switch_, {.sends = "open", .seconds = seconds})
        .entity(box(38, 0, 39, 4), ObjectKind::door, {.when = "open"});
}

double window_asked_for(const Stage& stage, double least_seconds) {
    solver::Request request = request_for(stage, Tuning{});
    request.least_window_seconds = least_seconds;
    return solver::tightest_window(solver::solve(request).route.value().timings);
}

TEST_CASE("a level that is found to have a window passes at it, and at every smaller one") {
    for (const Stage& stage : {long_gap(), race_over_gaps(2.6)}) {
        const double widest = window_asked_for(stage, solver::widest_window);
        CHECK(widest > 0.2);
        for (const double share : {0.7, 1.0}) {
            CAPTURE(share);
            CHECK_FALSE(solver::is_too_tight(window_asked_for(stage, share * widest), share * widest));
        }
    }
}

TEST_CASE("a longer timer never fails a window that a shorter one meets") {
    for (const double seconds : {2.7, 2.8, 2.9, 3.0, 3.1, 3.2}) {
        CAPTURE(seconds);
        CHECK_FALSE(solver::is_too_tight(window_asked_for(race_over_gaps(seconds), 0.35), 0.35));
    }
}

TEST_CASE("a timer has about the time that dashing at every chance leaves") {
    const auto door = [](double seconds) {
        return with_goal(Stage{}.floor(-2, 43).solid(33, 4, 34, 60), 38)
            .entity(box(3, 0, 4, 2), ObjectKind::switch_, {.sends = "open", .seconds = seconds})
            .entity(box(33, 0, 34, 4), ObjectKind::door, {.when = "open"});
    };
    const Tape dashes = parse_tape(
        "0 +right\n0.4 +dash\n0.88 -dash\n0.9 +dash\n1.38 -dash\n1.4 +dash\n1.88 -dash\n1.9 +dash\n", "dashes");
    REQUIRE(played(request_for(door(1.72), Tuning{}), dashes.inputs, to_micros(4)).finished_at);
    CHECK(window_asked_for(door(2), 0.25) >= 0.25);
}

TEST_CASE("a jump is held for as long as suits a row of pillars") {
    Stage stage = with_goal(Stage{}.floor(-2, 6).floor(38, 46), 43);
    for (const double x : {12.0, 18.5, 25.0, 31.5}) {
        stage.floor(x, x + 0.5);
    }
    solver::Request request = request_for(stage);
    request.least_window_seconds = 0.14;
    CHECK(solver::tightest_window(solver::solve(request).route.value().timings) >= 0.14);
}

TEST_CASE("ledges that crumble later never fail a window that those which crumble sooner meet") {
    for (const double delay : {0.15, 0.2, 0.3}) {
        CAPTURE(delay);
        Stage stage = with_goal(Stage{}.floor(-3, 4).floor(28, 36), 34);
        for (const double x : {8.0, 15.0, 22.0}) {
            stage.entity(box(x, -0.5, x + 2, 0), ObjectKind::crumble, {.delay = delay});
        }
        solver::Request request = request_for(stage);
        request.least_window_seconds = 0.28;
        CHECK(solver::tightest_window(solver::solve(request).route.value().timings) >= 0.28);
    }
}

TEST_CASE("a bridge that takes three keys is preferred to a tight jump") {
    Stage stage = with_goal(Stage{}.floor(-34, 5).floor(13, 22), 19)
                      .entity(box(5, -0.5, 13, 0), ObjectKind::solid, {.when = "a, b, c"});
    for (const auto& [key, at] : {std::pair{"a", Vec2{-8, 3.5}}, {"b", {-18, 3.5}}, {"c", {-30, 3.5}}}) {
        stage.entity(Bounds{at, at}.grown(0.4), ObjectKind::key, {.sends = key});
    }
    solver::Request request = request_for(stage);
    request.least_window_seconds = 0.2;
    CHECK(solver::tightest_window(solver::solve(request).route.value().timings) >= 0.2);
}

TEST_CASE("routes wait for ferries without pacing, but for a rare step back") {
    const auto steps_back = [](const StampedInput& each) {
        const auto* change = std::get_if<ButtonChange>(&each.input);
        return change != nullptr && change->button == Button::left && change->down;
    };
    std::ptrdiff_t count = 0;
    for (const double speed : {4.6, 4.8, 5.0, 5.2, 5.4, 6.0}) {
        const Stage stage = with_goal(Stage{}.floor(-8, 4).floor(44, 52), 50)
                                .platform(box(40, -0.5, 44, 0), {.route = shuttle({-36, 0}, speed)});
        count += std::ranges::count_if(solved(stage).route.value().tape.inputs, steps_back);
    }
    CHECK(count <= 1);
}

TEST_CASE("a route may wait for a ferry by hovering in a wind") {
    const Stage stage = with_goal(Stage{{7.5, 0}}.floor(54, 62, 5.4), 59, 5.4)
                            .entity(box(7, -0.4, 8, 0), ObjectKind::crumble, {.back_after = 100})
                            .entity(box(6, -6, 9, 10), ObjectKind::wind, {.vy = 24})
                            .platform(box(50, 5, 54, 5.4), {.route = shuttle({-40, 0}, 8)});
    const solver::Walkthrough route = solved(stage).route.value();
    CHECK(route.timings.size() < 7);
    CHECK(solver::tightest_window(route.timings) >= 0.2);
}

TEST_CASE("a rider may pass a gap, and go back to it from where the ferry rests") {
    const Stage stage = with_goal(Stage{}.floor(-4, 4).floor(39, 42, -4), 40, -4)
                            .platform(box(4, -0.3, 16, 0), {.route = shuttle({40, 0}, 8, 3), .one_way = true})
                            .entity(box(17, 2, 60, 3), ObjectKind::hazard)
                            .entity(box(4, -5, 39, -1.5), ObjectKind::hazard)
                            .entity(box(42, -5, 60, -1.5), ObjectKind::hazard);
    CHECK(window_asked_for(stage, 0.3) >= 0.3);
}

TEST_CASE("a whirl that strikes two gongs is made where the player stands") {
    const Stage stage =
        with_goal(room(14), 11)
            .moves(shipped_moves())
            .entity(box(-1.5, 0, -1.2, 1), ObjectKind::switch_, {.sends = "a", .by = Trigger::hit, .seconds = 0.1})
            .entity(box(1.2, 0, 1.9, 1), ObjectKind::switch_, {.sends = "b", .by = Trigger::hit, .seconds = 0.1})
            .entity(box(-1, 0, 1, 2), ObjectKind::switch_, {.when = "a, b", .sends = "c"})
            .solid(-3, 4, 14, 5)
            .entity(box(6, 0, 7, 4), ObjectKind::door, {.when = "c"});
    CHECK(window_asked_for(stage, 0.3) >= 0.3);
}

TEST_CASE("a route says if the search for an easier one was cut short") {
    solver::Request request = request_for(long_gap(), Tuning{});
    request.threads = 1;
    request.least_window_seconds = solver::widest_window;
    int asked = 0;
    int asked_for_the_route = 0;
    request.go_on = [&](const solver::Progress& /*progress*/) { return ++asked > 0; };
    request.on_route = [&](const solver::Solution& /*solution*/) { asked_for_the_route = asked; };
    CHECK_FALSE(solver::solve(request).route.value().may_be_wider);

    asked = 0;
    request.on_route = {};
    request.go_on = [&](const solver::Progress& /*progress*/) { return ++asked < asked_for_the_route / 2; };
    CHECK(solver::solve(request).route.value().may_be_wider);
}

} // namespace
