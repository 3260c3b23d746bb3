#include "solver/graph.hpp"
#include "solver/solving.hpp"

using namespace coyote;
using namespace coyote::test;

namespace {

/// A hazard that sets off along a route as the player leaves the spawn.
Stage with_pursuer(Stage stage, const Bounds& hazard, const Route& route) {
    return stage.entity(box(1, 0, 2, 9), ObjectKind::switch_, {.sends = "go"})
        .platform(hazard, {.route = route, .properties = {{.when = "go"}}, .solid = false})
        .entity(hazard, ObjectKind::hazard)
        .riding(CarrierKind::platform);
}

TEST_CASE("a long chase is searched by the lead, and not for each moment") {
    const Stage track = with_goal(Stage{}.floor(-3, 40).floor(44, 80).floor(84, 120), 118);
    const solver::Request chase = request_for(with_pursuer(track, box(-12, -5, -8, 20), shuttle({140, 0}, 5)));
    CHECK(verdict_on(chase) == "beatable");
    CHECK(solver::solve(chase).graph->size() < 3 * solved(track).graph->size());
}

TEST_CASE("neither a pursuer that draws away nor the place where it stops has the ground searched anew") {
    const Stage track = with_goal(Stage{}.floor(-3, 60), 58);
    const std::size_t unpursued = solved(track).graph->size();
    CHECK(solved(with_pursuer(track, box(-3, 5, 60, 9), shuttle({0, 40}, 2))).graph->size() < 3 * unpursued);

    Stage sheltered = with_pursuer(track, box(-12, -5, -8, 20), shuttle({60, 0}, 5))
                          .entity(box(30, 0, 31, 9), ObjectKind::switch_, {.sends = "safe"});
    sheltered.contents().platforms.back().properties = ObjectProperties{.when = "go, not safe"};
    CHECK(solved(sheltered).graph->layers().size() <= 4);
}

TEST_CASE("a pursuer that cannot be outrun leaves no route") {
    const Stage track = with_goal(room(14), 12);
    CHECK_FALSE(solved(with_pursuer(track, box(-8, -5, -4, 20), shuttle({30, 0}, 30, 0.1))).route);
}

TEST_CASE("the search waits for a pursuer that must leave first") {
    // It covers the goal, and the player is furthest from it at the spawn.
    const Stage stage = with_pursuer(with_goal(room(14), 12), box(9, -1, 14, 24), shuttle({0, 6}, 2, 3));
    CHECK(verdict_on(stage) == "beatable");
}

TEST_CASE("the search waits on what carries a pursuer, and rides it to a goal or a coin in the air") {
    const auto lift = [](Stage stage) {
        return stage.entity(box(1, 0, 2, 9), ObjectKind::switch_, {.sends = "go"})
            .platform(box(6, -1, 10, 0), {.route = shuttle({0, 12}, 3, 6), .properties = {{.when = "go"}}})
            .entity(box(16, -12, 18, 12), ObjectKind::hazard)
            .riding(CarrierKind::platform);
    };
    const Stage ledge = Stage{}.floor(-3, 4);
    CHECK(verdict_on(lift(with_goal(ledge, 7.5, 13))) == "beatable");
    const solver::Solution solution =
        solved(lift(with_goal(ledge, -3)).entity(box(7.5, 13, 8.5, 14), ObjectKind::coin));
    CHECK(solution.route);
    CHECK(solution.findings.empty());
}

} // namespace
