#include "solver/solving.hpp"
#include "support/play.hpp"

using namespace coyote;
using namespace coyote::test;

namespace {

std::string findings_in(const Stage& stage, const Tuning& tuning = plain) {
    const solver::Solution solution = solved(stage, tuning);
    REQUIRE(solution.route);
    std::string kinds;
    for (const solver::Finding& finding : solution.findings) {
        kinds +=
            std::string{kinds.empty() ? "" : " "} + std::string{name_of(finding.kind)} + (finding.doubt ? "?" : "");
    }
    return kinds;
}

Stage corridor() {
    return with_goal(Stage{}.floor(-1, 10), 8);
}

/// A pit 3 m wide between the spawn and the goal.
Stage pit(double depth) {
    return with_goal(Stage{}.solid(-1, -9, 4, 0).solid(4, -9, 7, -depth).solid(7, -9, 12, 0), 10);
}

/// The one trap's cause, once its tape has been seen to end alive in a region.
solver::TrapCause cause_of_trap(const Stage& stage, const Bounds& region) {
    const solver::Request request = request_for(stage);
    std::vector<solver::Finding> traps = solver::solve(request).findings;
    std::erase_if(traps, [](const solver::Finding& finding) { return finding.kind != solver::FindingKind::trap; });
    REQUIRE(traps.size() == 1);
    Session session = replay_of(request.world, traps[0].tape.value());
    while (session.state().clock.now() < natural_end(*traps[0].tape)) {
        session.step();
    }
    CHECK(session.state().in_play());
    CHECK(distance_between(region, session.state().player.position) == 0);
    return traps[0].cause;
}

} // namespace

TEST_CASE("a coin or a checkpoint is out of reach only if no jump touches it") {
    const double reach = plain.jump_height + plain.body_height;
    CHECK(findings_in(corridor().entity(box(3, reach - 0.1, 3.5, 9), ObjectKind::coin)).empty());
    CHECK(findings_in(corridor().entity(box(3, reach + 0.1, 3.5, 9), ObjectKind::coin)) == "unreachable_coin");
    CHECK(findings_in(corridor().entity(box(3, reach + 0.1, 3.5, 9), ObjectKind::checkpoint)) ==
          "unreachable_checkpoint");
}

TEST_CASE("a coin that a crate might lead to is not called out of reach for certain") {
    Stage stage = corridor().entity(box(3, 7, 3.5, 9), ObjectKind::coin);
    stage.contents().props.push_back({.pose = {{5, 0.5}}, .size = {1, 1}});
    CHECK(findings_in(stage) == "unreachable_coin?");
}

TEST_CASE("nor is one to which a spring can be pushed on its crate") {
    const Stage stage = with_goal(room(38), 35)
                            .entity(box(25, 10, 25.5, 10.5), ObjectKind::coin)
                            .crate(box(3, 0, 4.5, 1.5))
                            .entity(box(3.2, 1.5, 4.3, 1.9), ObjectKind::spring, {.height = 8})
                            .riding(CarrierKind::prop);
    CHECK(findings_in(stage) == "unreachable_coin?");
}

TEST_CASE("nor is one under which an enemy might be led from afar") {
    Stage stage = with_goal(Stage{}.floor(-6, 44), -4).moves(shipped_moves()).enemy("armadillo", 36);
    const std::vector<solver::Finding> findings =
        solved(stage.entity(box(14, 5.5, 14.5, 6), ObjectKind::coin)).findings;
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].doubt == solver::Doubt::fights);
}

TEST_CASE("a pit is a trap only if neither a climb nor a death leads out") {
    CHECK(findings_in(pit(5)) == "trap");
    CHECK(solved(pit(5)).findings[0].where.min.y == near(-5));
    CHECK(findings_in(pit(plain.jump_height)).empty());
    CHECK(findings_in(pit(5), {}).empty());
    CHECK(findings_in(pit(5).entity(box(4, -5, 4.5, -4.5), ObjectKind::hazard)).empty());
}

TEST_CASE("an enemy that cannot be beaten is a way out of a pit") {
    Stage stage = pit(5).moves(shipped_moves()).enemy("trainer", 6);
    stage.contents().enemies[0].feet.y = -5;
    CHECK(findings_in(stage).empty());
}

TEST_CASE("even if one has to keep walking up to it") {
    Stage stage = with_goal(room(12), 10).floor(19, 27).solid(19, 0, 20, 20).solid(26, 0, 27, 20);
    stage = with_passage(stage, {-2, 0}, {22, 0}).moves(shipped_moves());
    stage.contents().entities.back().destination.reset();
    CHECK(findings_in(stage) == "trap");
    CHECK(findings_in(stage.enemy("trainer", 24)).empty());
}

TEST_CASE("a cellar that one could climb out of is a trap once its crumbling lid is back") {
    const auto cellar = [](double lid_ends) {
        return with_goal(Stage{}.solid(-5, -9, 4, 0).solid(7, -9, 15, 0).solid(4, -9, 7, -7), 12)
            .entity(box(4, -0.5, lid_ends, 0), ObjectKind::crumble, {.back_after = 2});
    };
    CHECK(findings_in(cellar(7), {}) == "trap");
    CHECK(findings_in(cellar(5), {}).empty());
}

TEST_CASE("a coin that a death brings out is not out of reach") {
    const Stage stage =
        with_goal(room(), 18)
            .entity(box(-1, 0, 1, 20), ObjectKind::switch_, {.sends = "go"})
            .entity(box(-1, 0, 1, 20), ObjectKind::switch_, {.when = "not go", .sends = "t", .seconds = 3600})
            .entity(box(4.5, 0, 5.5, 2), ObjectKind::checkpoint)
            .entity(box(9, 0, 10, 0.5), ObjectKind::hazard)
            .entity(box(7, 0.5, 7.5, 1), ObjectKind::coin, {.when = "go, not t"});
    CHECK(findings_in(stage).empty());
}

TEST_CASE("a door that a crate shuts while the player waits makes a trap") {
    const auto with_a_belt = [](double speed) {
        return with_goal(room(12).solid(-3, 4, 12, 5), 10)
            .entity(box(8, 0, 9, 4), ObjectKind::door, {.when = "not p"})
            .floor(-3, 12, 9, {.speed = speed})
            .crate(box(-2, 9, -1, 10))
            .entity(box(10, 9, 12, 9.4), ObjectKind::switch_, {.sends = "p", .by = Trigger::weight});
    };
    CHECK(findings_in(with_a_belt(0.25)) == "trap?");
    CHECK(findings_in(with_a_belt(0)).empty());
}

TEST_CASE("so does a crate that a switch drops into the corridor from far above") {
    const Stage stage =
        with_goal(Stage{}.floor(-4, 20).solid(-5, 0, -4, 3).solid(-5, 2.5, 10, 3).solid(9, 3, 10, 36), 17)
            .solid(12.2, 2.5, 13.2, 36)
            .solid(13.2, 2.5, 20, 3)
            .entity(box(2, 0, 2.5, 2.5), ObjectKind::switch_, {.sends = "t"})
            .entity(box(10, 28.5, 12.2, 29), ObjectKind::door, {.when = "t"})
            .crate(box(10.1, 29, 12.1, 32), 1000);
    CHECK(findings_in(stage) == "trap");
}

TEST_CASE("a long level has the findings of a short one") {
    const double reach = plain.jump_height + plain.body_height;
    CHECK(findings_in(lengthened(pit(5))) == "trap");
    CHECK(findings_in(lengthened(pit(plain.jump_height))).empty());
    CHECK(findings_in(lengthened(pit(5)), {}).empty());
    CHECK(findings_in(lengthened(corridor().entity(box(3, reach - 0.1, 3.5, 9), ObjectKind::coin))).empty());
}

TEST_CASE("a way round a checkpoint is a shortcut, but a hop over it is not") {
    // The goal lies under the spawn's floor, and the meant way goes round its far end.
    const auto hairpin = [](double hole) {
        return with_goal(Stage{{0, 5}}.floor(-2, 30).solid(-3, 0, -2, 12).solid(-2, 4, 3, 5).solid(3 + hole, 4, 26, 5),
                         0)
            .entity(box(24, 5, 25, 6), ObjectKind::checkpoint);
    };
    CHECK(findings_in(hairpin(0)).empty());
    CHECK(findings_in(hairpin(1.5)) == "shortcut");
}

TEST_CASE("a trap is a state, and comes with a tape that walks into it") {
    using solver::TrapCause;
    CHECK(cause_of_trap(pit(5), box(4, -5.1, 7, -1)) == TrapCause::ground);
    const Bounds floor = box(-3, -0.1, 14, 1);
    SUBCASE("a checkpoint that every death leads back to") {
        const Stage deadly = pit(5).entity(box(4, -5, 4.3, -4.5), ObjectKind::hazard);
        CHECK(cause_of_trap(Stage{deadly}.entity(box(5, -5, 7, -3), ObjectKind::checkpoint), box(4, -5.1, 7, -1)) ==
              TrapCause::checkpoint);
    }
    SUBCASE("a step that crumbles for good") {
        const auto step = [](double back_after) {
            return with_goal(room().solid(12, 0, 20, 5.5), 18, 5.5)
                .entity(box(8, 2.3, 10, 2.8), ObjectKind::crumble, {.back_after = back_after});
        };
        CHECK(cause_of_trap(step(100'000), floor) == TrapCause::change);
        CHECK(findings_in(step(20)).empty());
    }
    SUBCASE("a crate in a corner") {
        CHECK(cause_of_trap(with_goal(room().solid(14, 0, 20, 4.4), 18, 4.4).crate(box(2, 0, 3.5, 1.5)), floor) ==
              TrapCause::change);
    }
    SUBCASE("a crate in a corner, which a belt should have carried to its plate") {
        const Stage stage =
            with_goal(Stage{}.solid(-3, -2, -2, 20).floor(-2, 7).floor(7, 22, 0, {.speed = 2}).floor(22, 32), 30)
                .crate(box(4, 0, 5, 1))
                .entity(box(21, 0, 23, 0.2), ObjectKind::switch_, {.sends = "open", .by = Trigger::weight})
                .entity(box(27, 0, 28, 20), ObjectKind::door, {.when = "open"});
        CHECK(std::ranges::any_of(solved(stage).findings, [](const solver::Finding& finding) {
            return finding.kind == solver::FindingKind::trap && finding.where.min.x < 0;
        }));
    }
    SUBCASE("a door that shuts for good") {
        Stage stage = with_goal(room(), 18).entity(box(10, 0, 11, 20), ObjectKind::door, {.when = "not shut"});
        CHECK(cause_of_trap(Stage{stage}.entity(box(-3, 0, -2, 1), ObjectKind::switch_, {.sends = "shut"}), floor) ==
              TrapCause::change);
        CHECK(findings_in(stage.entity(box(-3, 0, -2, 1), ObjectKind::switch_, {.sends = "shut", .toggle = true}))
                  .empty());
    }
    SUBCASE("a drop without the key") {
        const Stage stage =
            with_goal(Stage{{0, 8}}.solid(-9, -2, 5, 8).floor(5, 20).solid(20, -2, 21, 20).solid(-10, -2, -9, 20), 18)
                .entity(box(-8, 8, -7, 9), ObjectKind::key, {.sends = "key"})
                .entity(box(14, 0, 15, 20), ObjectKind::door, {.when = "key"});
        CHECK(cause_of_trap(stage, floor) == TrapCause::ground);
    }
}

TEST_CASE("the tape into a pit beats the enemy who would be a way out of it") {
    const solver::Request request = request_for(pit(6).moves(shipped_moves()).enemy("scorpion", 6, -6));
    const std::vector<solver::Finding> findings = solver::solve(request).findings;
    REQUIRE(findings.size() == 1);
    const Tape& tape = findings[0].tape.value();
    const GameState end = played(request, tape.inputs, natural_end(tape) + to_micros(60));
    CHECK(end.deaths == 0);
    CHECK(end.enemies.at(0).gone);
}

TEST_CASE("a current is no trap if dashes get up it") {
    Stage stage = with_goal(Stage{}.solid(-4, -8, 4, 0).solid(4, -8, 31, -6).solid(16, -2, 31, 0), 27);
    stage.solid(30, -6, 31, -2)
        .entity(box(4, -6, 30, -0.3), ObjectKind::water)
        .entity(box(17, -6, 30, -2), ObjectKind::wind, {.vx = 12});
    CHECK(solved(stage, {}).findings.empty());
    CHECK(solved(stage).findings.size() == 1);
}

TEST_CASE("a trap names the change that makes it") {
    Stage stage = with_goal(room(), 18).entity(box(10, 0, 11, 20), ObjectKind::door, {.when = "not shut"});
    stage.entity(box(-3, 0, -2, 1), ObjectKind::switch_, {.sends = "shut"});
    CHECK(solved(stage).findings.at(0).changes == std::vector<std::string>{"'shut' is on"});
}

TEST_CASE("a trap is found where only a power that the goal does not need leads") {
    Stage stage = with_goal(room(24).solid(18, 0, 19, 5), -2);
    CHECK(findings_in(stage).empty());
    stage.entity(box(2, 0, 3, 1), ObjectKind::pickup, {.power = Power::air_jump, .duration = 4});
    CHECK(cause_of_trap(stage, box(19, 0, 24, 1)) != solver::TrapCause::checkpoint);
}

TEST_CASE("a saw that leaves only a moment makes no trap, and puts no coin out of reach") {
    constexpr Tuning upright{
        .wall_enabled = false, .dash_enabled = false, .sprint_enabled = false, .crouch_enabled = false};
    const auto with_saw = [](Stage stage) {
        return stage.solid(2, 1.6, 6, 8)
            .solid(8, 1.6, 12, 8)
            .solid(6, 7, 8, 8)
            .platform(box(6, 0, 8, 1), {.route = shuttle({0, 1.65}, 1.2), .solid = false})
            .entity(box(6, 0, 8, 1), ObjectKind::hazard)
            .riding(CarrierKind::platform);
    };
    CHECK(findings_in(with_saw(with_goal(room(12), -2)).entity(box(10, 0, 11, 1), ObjectKind::coin), upright).empty());
    const Stage ledge_and_pit =
        Stage{{-2, 8}}.solid(-3, -2, 0, 8).solid(-4, 0, -3, 20).floor(0, 12).solid(12, 0, 13, 20);
    const Stage two_goals = with_saw(with_goal(with_goal(ledge_and_pit, 10), 5, 8));
    CHECK(findings_in(Stage{two_goals}.entity(box(0, 0, 2, 2), ObjectKind::checkpoint), upright).find("trap") ==
          std::string::npos);
}

TEST_CASE("a trap is found where only a bounce off an enemy leads") {
    const Stage stage = with_goal(room(14).solid(8, 0, 9, 4.2), -2).moves(shipped_moves()).enemy("scorpion", 6);
    CHECK(findings_in(stage) == "trap?");
}

TEST_CASE("a coin is in reach with a power that a death keeps") {
    const auto with_boots = [](double duration) {
        return pit(8.5)
            .entity(box(4, -8.5, 7, -8), ObjectKind::hazard)
            .entity(box(5, -6, 6, -5), ObjectKind::pickup, {.power = Power::high_jump, .duration = duration})
            .entity(box(0, 5.7, 1, 6.3), ObjectKind::coin);
    };
    CHECK(findings_in(with_boots(0)).empty());
    CHECK(findings_in(with_boots(30)) == "unreachable_coin");
}

TEST_CASE("so is one that a death at a checkpoint in mid-air leads to") {
    const Stage stage =
        with_goal(Stage{}.floor(-14, 2).floor(13, 26), -12).entity(box(20, 1, 20.5, 1.5), ObjectKind::coin);
    CHECK(findings_in(stage) == "unreachable_coin");
    CHECK(findings_in(Stage{stage}.entity(box(9, 0, 19, 4), ObjectKind::checkpoint)).find("coin") == std::string::npos);
}

TEST_CASE("where either of two steps will do, the loss of both is a trap") {
    Stage stage = with_goal(room(57).solid(3, 5, 51, 5.5), 27, 5.5)
                      .moves(shipped_moves())
                      .entity(box(52, 0, 54, 2.6), ObjectKind::breakable);
    CHECK(findings_in(Stage{stage}.solid(1, 0, 2, 2.6)).empty());
    const std::vector<solver::Finding> findings =
        solved(stage.entity(box(1, 0, 2, 2.6), ObjectKind::breakable)).findings;
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].changes.size() == 2);
    CHECK(findings[0].tape);
}

TEST_CASE("so is the loss of two toads, though one can be led to where the other was") {
    const Stage stage = with_goal(room(27).solid(3, 4.5, 21, 5), 12, 5).moves(shipped_moves());
    const std::vector<solver::Finding> findings = solved(Stage{stage}.enemy("toad", 1).enemy("toad", 23)).findings;
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].tape);
    CHECK(findings[0].changes.size() == 2);
}

TEST_CASE("so is the loss of a toad who holds a plate down") {
    const Stage stage = with_goal(room(29), 27)
                            .moves(shipped_moves())
                            .enemy("toad", 7)
                            .entity(box(2, 0, 13, 0.3), ObjectKind::switch_, {.sends = "p", .by = Trigger::weight})
                            .entity(box(21, 0, 22, 20), ObjectKind::door, {.when = "p"});
    CHECK(std::ranges::count(solved(stage).findings, solver::FindingKind::trap, &solver::Finding::kind) == 1);
}

TEST_CASE("a pit in which a power runs out is not blamed on the key that lies in it") {
    const Stage stage = pit(4.5)
                            .entity(box(1, 0, 2, 6), ObjectKind::pickup, {.power = Power::high_jump, .duration = 20})
                            .entity(box(5, -4.5, 6, -3.5), ObjectKind::key, {.sends = "k"})
                            .entity(box(8.5, 0, 9, 20), ObjectKind::door, {.when = "k"});
    CHECK(cause_of_trap(stage, box(4, -4.6, 7, -1)) == solver::TrapCause::ground);
}

TEST_CASE("a needed howl that is wasted is a trap, and a second one takes a fight") {
    const auto with_slot = [](Stage stage, double x, const std::string& signal) {
        return stage.solid(x - 2, 1.5, x - 0.3, 20)
            .solid(x + 0.3, 1.5, x + 2, 20)
            .entity(box(x - 0.3, 2.6, x + 0.3, 3.4), ObjectKind::switch_, {.sends = signal, .by = Trigger::hit})
            .entity(box(x + 3, 0, x + 4, 20), ObjectKind::door, {.when = signal});
    };
    const Stage stage = with_slot(
        with_goal(room(24), 22).moves(shipped_moves()).entity(box(1, 0, 2, 20), ObjectKind::skill, {.skill = "howl"}),
        8, "a");
    CHECK(solved(stage).findings.at(0).changes == std::vector<std::string>{"the gauge is spent"});
    CHECK(verdict_on(with_slot(stage, 16, "b")) == "blocked");
    CHECK(verdict_on(with_slot(stage, 16, "b").enemy("dummy", 4)) == "beatable");
}

TEST_CASE("a lid that comes back is not blamed on the switch under it") {
    const Stage stage = with_goal(Stage{}.solid(-1, -9, 4, 0).solid(4, -9, 24, -7).solid(24, -9, 30, 0), 28)
                            .entity(box(4, -0.5, 24, 0), ObjectKind::crumble, {.delay = 2.6, .back_after = 2.5})
                            .entity(box(21, -7, 22, -6.6), ObjectKind::spring, {.when = "s", .height = 9})
                            .entity(box(6, -7, 7, -6), ObjectKind::switch_, {.sends = "s", .seconds = 3});
    CHECK(cause_of_trap(stage, box(4, -7.1, 24, -1)) == solver::TrapCause::ground);
}

TEST_CASE("a high jump that a death keeps is a trap if no hop with it gets under a spiked roof") {
    const auto with_boots = [](double x, double duration) {
        return with_goal(room(), 18)
            .entity(box(x, 0, x + 0.8, 1), ObjectKind::pickup, {.power = Power::high_jump, .duration = duration})
            .entity(box(8, 0, 8.4, 0.2), ObjectKind::hazard)
            .entity(box(4, 2.8, 12, 20), ObjectKind::hazard);
    };
    const Bounds before_the_spikes = box(-3, -0.1, 8, 1);
    CHECK(cause_of_trap(with_boots(-3, 0), before_the_spikes) == solver::TrapCause::power);
    CHECK(cause_of_trap(with_boots(15, 0), before_the_spikes) == solver::TrapCause::power);
    CHECK(findings_in(with_boots(15, 0).entity(box(13, 0, 14, 20), ObjectKind::checkpoint)).empty());
    CHECK(findings_in(with_boots(15, 0).entity(box(1, 0, 2, 20), ObjectKind::checkpoint)) == "trap");
    CHECK(findings_in(with_boots(-3, 5)).empty());
}

TEST_CASE("a far key that stops a gate while it is shut makes a trap") {
    const Stage stage =
        with_goal(room(26).solid(16, 3, 17, 20), 24)
            .platform(box(16, 0, 17, 3), {.route = shuttle({0, 3}, 2.7), .properties = {{.when = "not k"}}})
            .entity(box(5, 0, 6, 20), ObjectKind::key, {.sends = "k"})
            .entity(box(21, 0, 22, 20), ObjectKind::door, {.when = "k"});
    CHECK(cause_of_trap(stage, box(-3, -0.1, 16, 1)) == solver::TrapCause::change);
}

TEST_CASE("a checkpoint that is touched through a wall is a trap if a death leads behind it") {
    Stage stage = with_goal(room(20).solid(-3, 3, 3, 4).solid(2, 0, 3, 3), 18);
    stage.contents().spawn = Vec2{6, 0};
    stage.entity(box(-1, 0, 3.5, 2), ObjectKind::checkpoint);
    CHECK(findings_in(stage).empty());
    CHECK(cause_of_trap(stage.entity(box(10, 0, 11, 0.5), ObjectKind::hazard), box(-3, -0.1, 2, 1)) ==
          solver::TrapCause::checkpoint);
}

TEST_CASE("a far key that shuts a hatch high above a spring, or takes away a far target, makes a trap") {
    const auto with_a_key = [](Stage stage, double x) {
        return stage.entity(box(x, 0, x + 0.5, 1), ObjectKind::key, {.sends = "k"});
    };
    const Stage hatch = with_goal(room(40).solid(30, 0, 31, 10), 38)
                            .entity(box(30, 10, 31, 20), ObjectKind::door, {.when = "not k"})
                            .entity(box(27.5, 0, 28.5, 0.4), ObjectKind::spring, {.height = 13});
    CHECK(findings_in(with_a_key(hatch, -3)) == "trap");
    Stage range = with_goal(room(40).solid(26, 0, 26.5, 0.5).solid(26, 1, 26.5, 20).solid(0, 1.5, 8, 20), 1);
    range.contents().spawn = Vec2{14, 0};
    range.moves(shipped_moves())
        .entity(box(4, 0, 5, 1.5), ObjectKind::door, {.when = "h"})
        .entity(box(33, 0, 33.6, 1.5), ObjectKind::switch_, {.when = "not k", .sends = "h", .by = Trigger::hit});
    CHECK(findings_in(with_a_key(range, 9)) == "trap");
}

TEST_CASE("a needed toad who sends stays beaten after a checkpoint, which is then a trap") {
    Stage stage = with_goal(room(24).solid(18, 0, 24, 5), 22, 5)
                      .moves(shipped_moves())
                      .enemy("toad", 15)
                      .entity(box(-3, 0, -2, 0.5), ObjectKind::hazard)
                      .entity(box(4, 0, 5, 2), ObjectKind::checkpoint);
    CHECK(findings_in(stage).empty());
    stage.contents().enemies[0].properties = ObjectProperties{.sends = "t"};
    CHECK(solved(stage).findings.at(0).cause == solver::TrapCause::checkpoint);
}

TEST_CASE("a coin is in reach from a checkpoint that only an uppercut touches") {
    Tuning heavy = plain;
    heavy.jump_height = 0.8;
    const Stage stage = with_goal(room(23).solid(15, 2.2, 23, 3), 21)
                            .moves(shipped_moves())
                            .entity(box(3, 0, 4, 1), ObjectKind::pickup, {.power = Power::air_jump})
                            .entity(box(6, 0, 6.6, 0.2), ObjectKind::hazard)
                            .entity(box(14.7, 3, 15.7, 5), ObjectKind::checkpoint)
                            .entity(box(21, 3.8, 21.5, 4.2), ObjectKind::coin);
    CHECK(findings_in(stage, heavy).empty());
}

TEST_CASE("a death that puts a needed crate back out of reach is a trap") {
    const Stage stage = with_goal(Stage{{0, 6}}.solid(-4, 0, 8, 6).solid(8, 0, 9.8, 4.8).solid(9.8, 0, 16, 6), 34)
                            .floor(-5, 37)
                            .solid(-5, 0, -4, 12)
                            .crate(box(4, 6, 5.2, 7.2))
                            .entity(box(8, 4.8, 9.8, 5.2), ObjectKind::switch_, {.sends = "on", .by = Trigger::weight})
                            .entity(box(14, 6, 15, 20), ObjectKind::door, {.when = "on"})
                            .entity(box(19.5, 0, 20.5, 2), ObjectKind::checkpoint)
                            .entity(box(24, 0, 26, 0.5), ObjectKind::hazard)
                            .entity(box(30, 0, 31, 20), ObjectKind::door, {.when = "on"});
    CHECK(std::ranges::count(solved(stage).findings, solver::TrapCause::checkpoint, &solver::Finding::cause) == 1);
}

TEST_CASE("a crate that has fallen and is pushed against a wall is a trap") {
    const Stage stage = with_goal(Stage{{0, 7}}.floor(-4, 25).solid(-3, 0, 6, 7).solid(18, 0, 25, 4.3), 22, 4.3)
                            .solid(-4, 0, -3, 14)
                            .solid(24, 0, 25, 14)
                            .solid(12, 6.6, 13, 14)
                            .entity(box(6, 6.6, 12, 7), ObjectKind::crumble, {.delay = 1, .back_after = 1000})
                            .crate(box(8.5, 7, 10, 8.5));
    CHECK(findings_in(stage) == "trap?");
}

TEST_CASE("a lift that stops out of reach is one trap, wherever it stops") {
    const Stage stage = with_goal(room(20).one_way({{9, 12}, {15, 12}}), 13, 12)
                            .platform(box(5, 0, 8, 0.3), {.route = shuttle({0, 12}, 3), .properties = {{.when = "go"}}})
                            .entity(box(5, 0.3, 8, 0.6), ObjectKind::switch_, {.sends = "go", .by = Trigger::weight})
                            .riding(CarrierKind::platform);
    CHECK(findings_in(stage, {.wall_enabled = false}) == "trap");
}

TEST_CASE("a door that shuts behind the player long after is a trap") {
    Stage stage = with_goal(room(14), -2).entity(box(6, 0, 7, 20), ObjectKind::door, {.when = "open"});
    CHECK(findings_in(stage.entity(box(1, 0, 2, 20), ObjectKind::switch_, {.sends = "open", .seconds = 30})) == "trap");
}

TEST_CASE("a pit is no trap if a far belt brings a crate to it in the end") {
    const auto pit_under_a_belt = [](double depth) {
        return with_goal(Stage{}.floor(-3, 8).floor(8, 13, -depth).floor(13, 48), 22)
            .solid(7, -9, 8, -1)
            .solid(13, -9, 14, -1)
            .floor(14.5, 48, 10, {.speed = -2})
            .crate(box(43, 10, 45.2, 12.2));
    };
    CHECK(findings_in(pit_under_a_belt(5)).empty());
    CHECK(cause_of_trap(pit_under_a_belt(8), box(8, -9, 13, -4)) == solver::TrapCause::ground);
}

TEST_CASE("a tape goes back to a checkpoint that makes a trap only once it has saved a loss") {
    const Stage stage = with_goal(room(14), 12)
                            .entity(box(-3, 0, -2.5, 0.4), ObjectKind::hazard)
                            .entity(box(1, 0, 2, 20), ObjectKind::checkpoint)
                            .entity(box(6, 3, 6.5, 3.5), ObjectKind::key, {.sends = "shut"})
                            .entity(box(10, 0, 11, 20), ObjectKind::door, {.when = "not shut"});
    const solver::Request request = request_for(stage);
    const Tape tape = solver::solve(request).findings.at(0).tape.value();
    const GameState end = played(request, tape.inputs, natural_end(tape));
    CHECK(state_of(end.at_checkpoint.entities, 3).on);
}

TEST_CASE("a tape walks into a cellar under a seesaw, which levels out behind the player") {
    Stage stage = with_goal(Stage{}.solid(-3, -10, 8, 0).floor(8, 16, -9).solid(16, -10, 28, 0), 26)
                      .entity(box(12, -8, 12.5, -7.5), ObjectKind::coin);
    stage.contents().props.push_back({.kind = PropKind::seesaw, .pose = {{12, -0.15}}, .size = {7.8, 0.3}});
    CHECK(cause_of_trap(stage, box(8, -10, 16, -7)) == solver::TrapCause::ground);
}
