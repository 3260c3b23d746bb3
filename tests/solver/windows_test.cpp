#include "solver/compare.hpp"
#include "solver/solving.hpp"
#include "support/play.hpp"

using namespace coyote;
using namespace coyote::test;
using solver::Change;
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

Tuning jumping(double height) {
    Tuning tuning = plain;
    tuning.jump_height = height;
    return tuning;
}

} // namespace

TEST_CASE("a window is what trying every press gives") {
    for (const double width : {4.0, 5.5, 7.0, 8.0}) {
        CAPTURE(width);
        CHECK(only_window(gap(width)).seconds == near(window_by_brute_force(request_for(gap(width))), 0.01));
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
    CHECK(route.tightest()->window.seconds > 0.3);
}

TEST_CASE("a route is mended along the old ways, but not past what the change has broken") {
    solver::Request request = request_for(gap(6));
    const solver::Solution before = solver::solve(request);
    request.tuning.gravity *= 1.15;
    const solver::Walkthrough mended = solver::mend_route(request, *before.graph).value();
    CHECK(played(request, mended.tape.inputs, natural_end(mended.tape)).finished_at);
    CHECK(mended.tightest()->window.seconds < before.route->tightest()->window.seconds);
    request.tuning.jump_height = 0.5;
    CHECK_FALSE(solver::mend_route(request, *before.graph));
}

TEST_CASE("a comparison lists what a change of tuning broke, tightened and opened") {
    const auto check = [](double old_height, double new_height, Change expected) {
        const solver::Comparison comparison = compared(gap(6.5), jumping(old_height), jumping(new_height));
        CHECK(comparison.level == expected);
        REQUIRE(comparison.jumps.size() == 1);
        CHECK(comparison.jumps[0].change == expected);
    };
    check(3.2, 1, Change::broke);
    check(3.2, 2.4, Change::tightened);
    check(2.4, 3.2, Change::loosened);
    check(1, 3.2, Change::opened);
    const solver::Comparison same = compared(gap(6.5), plain, plain);
    CHECK_FALSE(same.level);
    CHECK(same.jumps.empty());
}
