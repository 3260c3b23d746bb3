#include "support/play.hpp"

using namespace coyote;
using namespace coyote::test;

namespace {

Stage against(const char* kind, double x = 1.1) {
    return Stage{}.floor().moves(shipped_moves()).enemy(kind, x);
}

/// When the enemy's first blow lands on a player who does nothing.
double time_of_blow(const Stage& stage) {
    return Play{stage}.until_next<Struck>().seconds();
}

/// A play that has waited until this long before that blow.
Play before_the_blow(const Stage& stage, double seconds) {
    Play play{stage};
    play.wait(time_of_blow(stage) - seconds);
    return play;
}

Play& until_condition(Play& play, Condition condition) {
    return play.until([&](const Mover&) { return play.fighter().condition == condition; });
}

} // namespace

TEST_CASE("both combos land whole at any step rate, and knock-back keeps the last hit in reach") {
    for (const int hz : {30, 50, 120, 240}) {
        for (const double distance : {0.8, 1.1, 1.9}) {
            CAPTURE(hz);
            CAPTURE(distance);
            CHECK(Play{against("dummy", distance), {.hz = hz}}.mash(Button::attack, 6).wait(1).hits() ==
                  "attack1 attack2 attack3");
            Play play{against("dummy", distance), {.hz = hz}};
            play.tap(Button::attack).until_next<Struck>().tap(Button::heavy).until_next<Struck>();
            play.hold(Button::jump).wait(0.35).mash(Button::attack, 7).wait(1);
            CHECK(play.hits() == "attack1 launcher air1 air2 air_slam");
            CHECK(play.enemy().fighter.combo_hits == 5);
        }
    }
}

TEST_CASE("the combo limit lets a foe at a wall out of a loop through the guard") {
    const auto longest_combo = [](const MoveList& list) {
        Play play{against("dummy").solid(1.6, 0, 3, 9).moves(list)};
        int longest = 0;
        for (int round = 0; round < 30; ++round) {
            play.tap(Button::attack).until_next<Struck>().wait(0.18).hold(Button::guard).step().release(Button::guard);
            longest = std::max(longest, play.enemy().fighter.combo_hits);
        }
        return longest;
    };
    MoveList list = shipped_moves();
    CHECK(longest_combo(list) <= list.combo_limit + 2); // Two more land before the last stun wears off.
    list.combo_limit = 0;
    CHECK(longest_combo(list) == 30);
}

TEST_CASE("a deathblow after a parry is no part of an earlier combo") {
    const Stage stage = against("trainer");
    Play play{stage};
    play.tap(Button::attack).until_next<Struck>();
    play.wait(time_of_blow(stage) - 0.5 - play.seconds()).hold(Button::guard).wait(0.36).tap(Button::heavy).wait(0.3);
    REQUIRE(play.tap(Button::attack).wait(0.5).hits() == "attack1 practice_swing:parry deathblow");
    CHECK(play.enemy().fighter.combo_hits == 1);
}

TEST_CASE("a swing hits each target once, and every target that it touches") {
    CHECK(Play{against("dummy").enemy("dummy", 1.3).enemy("dummy", -2)}.tap(Button::attack).wait(1).hits() ==
          "attack1 attack1");
    CHECK(Play{against("dummy")}.motion("41236").tap(Button::attack).wait(2).hits() == "whirl whirl whirl");
}

TEST_CASE("a hit confirm belongs to the swing that hit") {
    MoveList list = shipped_moves();
    list.moves[*list.move_named("launcher")].hitboxes[0].box = box(0, 5, 1, 6); // Over everyone's head.
    Play play{against("dummy").moves(list)};
    play.tap(Button::attack).until_next<Struck>().wait(0.22).tap(Button::heavy).wait(0.15).tap(Button::jump).wait(0.2);
    REQUIRE(play.moves() == "attack1 launcher");
    CHECK(play.hits() == "attack1");
    CHECK(play.jumps().empty());
}

TEST_CASE("a cancel turns the hitboxes off at once") {
    MoveList list = shipped_moves();
    list.moves[*list.move_named("attack1")].cancels[0].when.start = 0;
    CHECK(Play{against("dummy").moves(list)}.tap(Button::attack).wait(0.05).hold(Button::guard).wait(1).hits().empty());
}

TEST_CASE("hit-stop freezes both sides, starts no move and does not age the buffer") {
    MoveList list = shipped_moves();
    list.moves[*list.move_named("attack1")].hitboxes[0].hit_stop = 0.6;
    Play play{against("dummy").moves(list)};
    play.tap(Button::attack).until_next<Struck>().forget().tap(Button::attack);
    const Vec2 enemy_at = play.enemy().body.position;
    CHECK(play.wait(0.59).moves().empty());
    CHECK(play.travel() == Vec2{});
    CHECK(play.enemy().body.position == enemy_at);
    CHECK(play.wait(0.2).moves() == "attack2");
}

TEST_CASE("a platform carries fighters through hit-stop") {
    Play play{Stage{}
                  .platform(box(-4, -1, 4, 0), {.route = shuttle({30, 30}, 8)})
                  .moves(shipped_moves())
                  .enemy("dummy", 1.1)};
    CHECK(play.mash(Button::attack, 6).wait(0.5).hits() == "attack1 attack2 attack3");
    CHECK(play.always_grounded());
}

TEST_CASE("no press from before a blow or in its hit-stop escapes the stun") {
    const Stage stage = against("trainer");
    Play play{stage, {.buffer_time = 1, .dash_buffer_time = 1, .combat_buffer_time = 1}};
    play.wait(time_of_blow(stage) - 0.05).mash(Button::attack, 2, 0.01).until_next<Struck>().forget();
    play.tap(Button::attack).tap(Button::jump).tap(Button::dash).wait(1);
    CHECK(play.moves().empty());
    CHECK(play.jumps().empty());
    CHECK(play.count<Dashed>() == 0);
}

TEST_CASE("each defence answers a swing, at its own price") {
    const Stage stage = against("trainer");
    Play guard = before_the_blow(stage, 0.5);
    CHECK(guard.hold(Button::guard).wait(0.6).hits() == "practice_swing:guard");
    CHECK(guard.fighter().stamina < 100);
    CHECK(guard.fighter().health == near(98.5));

    Play deflect = before_the_blow(stage, 0.08);
    CHECK(deflect.tap(Button::guard).wait(0.2).hits() == "practice_swing:just_guard");
    CHECK(deflect.fighter().stamina == 100);
    CHECK(deflect.fighter().health == 100);
    CHECK(deflect.enemy().fighter.posture < 100);

    Play parry = before_the_blow(stage, 0.5);
    CHECK(parry.hold(Button::guard).wait(0.36).tap(Button::heavy).wait(0.3).hits() == "practice_swing:parry");
    CHECK(parry.enemy().fighter.condition == Condition::staggered);
    CHECK(parry.tap(Button::attack).wait(0.5).hits() == "practice_swing:parry deathblow");

    CHECK(before_the_blow(stage, 0.03).tap(Button::dash).wait(0.3).hits() == "practice_swing:sway");
    CHECK(before_the_blow(stage, 0.5).hold(Button::guard).wait(0.2).tap(Button::heavy).wait(0.4).hits() ==
          "practice_swing");
}

TEST_CASE("mashing guard shrinks its window") {
    CHECK(before_the_blow(against("trainer"), 0.38).mash(Button::guard, 3).hold(Button::guard).wait(0.2).hits() ==
          "practice_swing:guard");
}

TEST_CASE("a guard with no stamina breaks, and a guard cancel costs gauge") {
    Play worn{against("trainer").solid(-2, 0, -0.4, 3), {.trainer_period = 0.6}};
    CHECK(until_condition(worn.hold(Button::guard), Condition::staggered).count<Struck>() == 5);
    Play play{against("trainer")};
    play.hold(Button::guard).until_next<Struck>().tap(Button::attack).wait(0.5);
    CHECK(play.hits() == "practice_swing:guard guard_cancel");
    CHECK(play.fighter().gauge == 25);
}

TEST_CASE("an unblockable goes through a guard and launches; the player can recover in the air or roll") {
    const auto launched = [] {
        Play play{against("bighorn", 4)};
        until_condition(play.hold(Button::guard), Condition::launched).release(Button::guard);
        return play;
    };
    CHECK(launched().hits() == "ram");
    Play recovering = launched();
    CHECK(recovering.wait(0.3).tap(Button::jump).wait(0.5).moves() == "air_recover");
    CHECK(recovering.jumps().empty());
    Play rolling = launched();
    CHECK(until_condition(rolling, Condition::down).tap(Button::dash).wait(0.6).moves() == "wake_roll");
    CHECK(rolling.count<Dashed>() == 0);
}

TEST_CASE("poise decides who flinches") {
    Play play{against("bighorn", 1.6)};
    CHECK(play.tap(Button::attack).until_next<Struck>().enemy().fighter.condition != Condition::hurt);
    CHECK(play.enemy().fighter.health == shipped_moves().kinds[play.enemy().fighter.kind].health - 8);
}

TEST_CASE("a scorpion can be jumped on, and a guard kicked through") {
    Play stomp{Stage{{0, 3}}.floor().moves(shipped_moves()).enemy("scorpion", 0.2)};
    CHECK(stomp.until_next<Struck>().hits() == "stomp");
    CHECK(stomp.forget().until_apex().peak() == near(2.4, 0.01));

    Play kick{against("armadillo", 1.4).solid(2, 0, 3, 3)};
    CHECK(kick.wait(0.15).tap(Button::heavy).wait(0.5).hits() == "kick:guard");
    CHECK(kick.enemy().fighter.condition == Condition::staggered);
}

TEST_CASE("a just guard sends a shot back, and a wall stops one") {
    const Stage stage = against("rattler", 7);
    Play play = before_the_blow(stage, 0.06);
    CHECK(play.tap(Button::guard).wait(1).hits() == "spit:just_guard spit");
    CHECK(play.all<Struck>().back().target == 1);
    CHECK(Play{against("dummy", 5).solid(2, 0, 2.1, 3)}.motion("236").tap(Button::attack).wait(1).hits().empty());
}

TEST_CASE("no knock-back or lunge goes through a wall") {
    Play play{against("dummy").solid(2, 0, 2.05, 9)};
    play.mash(Button::attack, 30);
    CHECK(box_of(play.enemy().body).max.x < 2);
    CHECK(play.x() < play.enemy().body.position.x);
}

TEST_CASE("enemies keep off ledges and out of hazards, and ride platforms") {
    for (const char* kind : {"scorpion", "armadillo", "rattler", "bighorn", "puma", "badger"}) {
        CAPTURE(kind);
        MoveList list = shipped_moves();
        list.kinds[*list.kind_named(kind)].entrance.reset(); // It may be a leap down.
        const Stage ledge = Stage{{-4, 0}}
                                .floor(-9, -3)
                                .floor(0, 6)
                                .entity(box(5, 0, 6, 1), ObjectKind::hazard)
                                .moves(list)
                                .enemy(kind, 3);
        Play play{ledge};
        for (int step = 0; step < 2400; ++step) {
            REQUIRE(play.step().enemy().body.position.y > -0.01);
            REQUIRE(play.enemy().fighter.condition != Condition::dead);
        }
        Play ride{Stage{{-60, 0}}
                      .floor(-70, -50)
                      .platform(box(0, -1, 5, 0), {.route = shuttle({9, 9}, 3)})
                      .moves(shipped_moves())
                      .enemy(kind, 2)};
        CHECK(ride.wait(4).enemy().body.position.y == near(12 / std::sqrt(2)));
    }
}

TEST_CASE("a blow leaves a moment of invulnerability, and the last one a death that restores everyone") {
    Play play{against("trainer").enemy("trainer", -1.1)};
    CHECK(play.until_next<Struck>().wait(0.3).count<Struck>() == 1);
    Play doomed{against("puma", 3).solid(-6, 0, -5, 9).solid(8, 0, 9, 9)};
    CHECK(doomed.until_next<Died>().all<Died>()[0].cause == DeathCause::damage);
    CHECK(doomed.until_next<Respawned>().fighter().health == 100);
    CHECK(doomed.enemy().body.position.x == 3);
}

TEST_CASE("the boss roars into a new phase as its health falls") {
    MoveList list = shipped_moves();
    list.kinds[*list.kind_named("puma")].health = 20;
    list.kinds[*list.kind_named("puma")].entrance.reset();
    Play play{against("puma", 1.5).moves(list)};
    play.tap(Button::attack).until([&](const Mover&) { return play.enemy().phase == 1; });
    CHECK(play.all<MoveStarted>().back().move == list.move_named("roar"));
}

TEST_CASE("a dummy stands, guards or hits back") {
    CHECK(Play{against("dummy")}.mash(Button::attack, 200).enemy().fighter.condition != Condition::dead);
    CHECK(Play{against("dummy"), {.dummy_mode = DummyMode::guard}}.wait(0.2).tap(Button::attack).wait(1).hits() ==
          "attack1:guard");
    CHECK(Play{against("dummy"), {.dummy_mode = DummyMode::hit_back}}.tap(Button::attack).wait(3).hits() ==
          "attack1 practice_jab");
}

TEST_CASE("a move list changes nothing about platforming") {
    const Stage hills = Stage{}.terrain({{-9, 0}, {4, 0}, {8, 3}, {12, 0}, {14, 0}, {14, 9}, {99, 9}});
    const auto run = [](const Stage& stage) {
        Play play{stage};
        play.hold(Button::right)
            .mash(Button::jump, 5, 0.3)
            .mash(Button::dash, 2, 0.5)
            .hold(Button::down)
            .mash(Button::jump, 9, 0.2);
        return play.player();
    };
    CHECK(run(hills) == run(Stage{hills}.moves(shipped_moves())));
}
