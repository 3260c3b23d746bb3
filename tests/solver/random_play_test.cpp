#include "solver/solving.hpp"

// Ways that the coarse and the fine search do not tell from others.

using namespace coyote;
using namespace coyote::test;

namespace {

/// The switch shuts the first door as it opens the second.
Stage two_doors() {
    return with_goal(room(22).solid(-3, 4, 22, 5), 20)
        .moves(shipped_moves())
        .entity(box(6, 0, 10, 4), ObjectKind::door, {.when = "not s"})
        .entity(box(-3, 0, -2, 1), ObjectKind::switch_, {.sends = "s"})
        .entity(box(15, 0, 16, 4), ObjectKind::door, {.when = "s"});
}

} // namespace

TEST_CASE("a dummy that is kicked into a doorway holds the door") {
    CHECK(verdict_on(two_doors()) == "blocked");
    CHECK(verdict_on(two_doors().enemy("dummy", 3)) == "beatable");
}

TEST_CASE("a boss who sees the player opens a door, with no fight") {
    Stage stage = with_goal(Stage{}.floor(-31, 12).solid(-32, -2, -31, 6).solid(-32, 6, 13, 7).solid(12, -2, 13, 6), 10)
                      .moves(shipped_moves())
                      .solid(-22, 0, -16, 0.6)
                      .solid(-22, 1.3, -16, 6)
                      .entity(box(6, 0, 7, 6), ObjectKind::door, {.when = "duel"})
                      .enemy("badger", -24);
    CHECK(verdict_on(stage) == "blocked");
    stage.contents().enemies.back().properties = ObjectProperties{.phase_sends = "duel"};
    CHECK(verdict_on(stage) == "beatable");
}

TEST_CASE("a shot is in flight while the player goes to the plate that its target needs") {
    const Stage stage =
        with_goal(Stage{{-1, 0}}.floor(-15, 13).solid(-15, 0, -14, 4).solid(12, 0, 13, 4).solid(-15, 4, 13, 5), -13.5)
            .moves(shipped_moves())
            .entity(box(0.6, 0, 1, 4), ObjectKind::hazard)
            .entity(box(-3.5, 0, -2, 0.3), ObjectKind::switch_, {.sends = "p", .by = Trigger::weight})
            .entity(box(9.6, 0, 10.4, 2), ObjectKind::switch_, {.when = "p", .sends = "k", .by = Trigger::hit})
            .entity(box(-12, 0, -11.5, 4), ObjectKind::door, {.when = "k"});
    CHECK(verdict_on(stage, {}) == "machines");
}
