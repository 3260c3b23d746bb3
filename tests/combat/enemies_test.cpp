#include "support/play.hpp"

using namespace coyote;
using namespace coyote::test;

namespace {

using Player = std::function<void(Play&)>;

constexpr double longest_fight = 120;

Stage arena(const char* kind, double x) {
    return Stage{}.floor().solid(-13, 0, -12, 20).solid(14, 0, 15, 20).moves(shipped_moves()).enemy(kind, x);
}

double gap(const Play& play) {
    return std::abs(play.enemy().body.position.x - play.x()) - play.enemy().body.size.x / 2;
}

/// Walks until the enemy is in front and within `reach`, and says whether it is.
bool close_in(Play& play, double reach) {
    const int side = play.enemy().body.position.x < play.x() ? -1 : 1;
    const bool there = gap(play) < reach && play.player().facing == side;
    play.release(Button::left).release(Button::right);
    if (!there) {
        play.hold(side < 0 ? Button::left : Button::right);
    }
    return there;
}

void mash(Play& play) {
    close_in(play, 1.2);
    play.tap(Button::attack).wait(0.11);
}

/// Closes in first, and mashes only within reach.
void brawl(Play& play) {
    if (close_in(play, 1.2)) {
        play.tap(Button::attack).wait(0.1);
    }
}

void kick_and_finish(Play& play) {
    const Condition condition = play.enemy().fighter.condition;
    if (close_in(play, 1.4) && condition != Condition::acting) {
        play.tap(condition == Condition::staggered ? Button::attack : Button::heavy).wait(0.1);
    }
}

/// Steps out from under the bolts of a move that drops them.
void shelter(Play& play, const CombatMove& move) {
    const Mover& foe = play.enemy().body;
    const double ahead = (play.x() - foe.position.x) * foe.facing;
    const auto overhead = [&](const Hitbox& bolt) { return std::abs(bolt.box.centre().x - ahead) < 1.1; };
    if (std::ranges::any_of(move.hitboxes, overhead)) {
        play.hold(foe.facing < 0 ? Button::right : Button::left);
    }
}

/// Reads each wind-up: deflects what can be guarded, jumps what cannot, and strikes only into openings.
void duel(Play& play) {
    const Fighter& foe = play.enemy().fighter;
    const auto shot_near = [&](const Projectile& shot) {
        const double arrival = (play.x() - shot.box.centre().x) / shot.velocity.x;
        return shot.owner != player_actor && arrival > 0 && arrival < 0.35;
    };
    const auto leap = [&] { play.hold(Button::jump).wait(0.5).release(Button::jump); };
    play.release(Button::left).release(Button::right);
    if (std::ranges::any_of(play.session().state().projectiles, shot_near)) {
        leap();
    } else if (foe.action) {
        const CombatMove& move = shipped_moves().moves[foe.action->move];
        const auto blow = std::ranges::find_if(
            move.hitboxes, [&](const Hitbox& hitbox) { return foe.action->seconds <= hitbox.when.end; });
        const double wait = blow == move.hitboxes.end() ? 0 : blow->when.start - foe.action->seconds;
        if (move.hitboxes[0].shot && move.hitboxes[0].shot->velocity.x == 0) {
            shelter(play, move);
        } else if (blow == move.hitboxes.end()) {
            if (move.cancels.empty() && move.length - foe.action->seconds > 0.25) {
                brawl(play);
            }
        } else if (blow->answers.has(Defence::just_guard)) {
            if (wait < 0.05 && wait > 0) {
                play.hold(Button::guard).wait(0.25).release(Button::guard);
            }
        } else if (wait < 0.2 && (wait > 0 ? gap(play) < 3 : gap(play) < 3.5)) {
            leap();
        }
    } else if (foe.condition == Condition::staggered) {
        brawl(play);
    } else {
        close_in(play, 1.3);
    }
}

/// The player's health at the end: 0 for a loss.
double fight(const char* kind, double distance, const Player& player) {
    Play play{arena(kind, distance)};
    while (play.fighter().health > 0 && play.enemy().fighter.health > 0 && play.seconds() < longest_fight) {
        player(play);
        play.step();
    }
    CHECK(play.seconds() < longest_fight);
    return play.fighter().health;
}

} // namespace

TEST_CASE("mashing attack beats the light enemies, and loses to the others") {
    for (const double distance : {2.0, 4.5, 7.0}) {
        CAPTURE(distance);
        CHECK(fight("scorpion", distance, brawl) > 0);
        CHECK(fight("rattler", distance, brawl) > 0);
        for (const std::string kind : {"armadillo", "bighorn", "puma"}) {
            CAPTURE(kind);
            CHECK(fight(kind.c_str(), distance, mash) == 0);
            CHECK(fight(kind.c_str(), distance, brawl) == 0);
        }
    }
}

TEST_CASE("each heavy enemy falls to its own answer") {
    for (const double distance : {2.0, 4.5, 7.0}) {
        CAPTURE(distance);
        CHECK(fight("armadillo", distance, kick_and_finish) == 100);
        for (const std::string kind : {"armadillo", "bighorn", "badger", "puma"}) {
            CAPTURE(kind);
            CHECK(fight(kind.c_str(), distance, duel) >= 50);
        }
    }
}

TEST_CASE("an enemy that guards strikes back sooner for being struck, and from behind its guard") {
    const Stage stage = arena("armadillo", 1.3);
    const double unprovoked = Play{stage}.until_next<Struck>().seconds();
    Play play{stage};
    play.wait(0.05).tap(Button::attack).until_next<Struck>();
    play.until([&](const Mover&) { return play.enemy().fighter.action.has_value(); });
    CHECK(play.seconds() + shipped_moves().moves[play.enemy().fighter.action->move].active().start < unprovoked - 0.2);
    play.forget().mash(Button::attack, 2).wait(0.7);
    CHECK(play.hits().ends_with(":guard shield_bash"));
    CHECK(play.enemy().fighter.health == shipped_moves().kinds[play.enemy().fighter.kind].health);
}

TEST_CASE("an enemy does not attack through a wall") {
    Play play{Stage{{0, 5}}.floor().solid(2, 0, 3, 2).moves(shipped_moves()).enemy("rattler", 7)};
    CHECK(play.wait(4).enemy().alert);
    CHECK(play.count<MoveStarted>() == 0);
}

TEST_CASE("no enemy begins an attack on a player who is launched or down") {
    MoveList list = shipped_moves();
    list.kinds[*list.kind_named("bighorn")].rest = {0, 0};
    Play play{arena("bighorn", 1.5).moves(list)};
    play.until_next<Struck>();
    REQUIRE(play.fighter().condition == Condition::launched);
    play.forget().until([&](const Mover&) { return play.fighter().condition == Condition::down; }).wait(0.6);
    CHECK(play.count<MoveStarted>() == 0);
}

TEST_CASE("every attack of an enemy that fights has a cue and a wind-up long enough to react to") {
    const MoveList& list = shipped_moves();
    for (const FighterKind& kind : list.kinds) {
        for (const Tactic& tactic : kind.brain == Brain::fighter ? kind.tactics : std::vector<Tactic>{}) {
            const CombatMove& move = list.moves[tactic.move];
            const bool unblockable = !move.hitboxes[0].answers.has(Defence::guard);
            CAPTURE(move.name);
            CHECK(move.cue(CueMoment::telegraph) == (unblockable ? "danger" : "glint"));
            CHECK(move.active().start >= (unblockable ? 0.6 : 0.35));
        }
    }
}

TEST_CASE("a rewind puts back enemies that were awake, asleep, or woke in between") {
    Play play{
        Stage{}.floor(-9, 99).moves(shipped_moves()).enemy("scorpion", 12).enemy("scorpion", 40).enemy("scorpion", 90)};
    play.session().keep_history();
    std::vector<GameState> states{play.session().state()};
    play.hold(Button::right);
    while (play.seconds() < 4) {
        states.push_back(play.step().session().state());
    }
    REQUIRE(states.front().enemies[0] != states.back().enemies[0]);
    REQUIRE(states.front().enemies[2] == states.back().enemies[2]);
    for (std::size_t index = 0; index < states.size(); index += 7) {
        play.session().seek(index);
        REQUIRE(play.session().state() == states[index]);
    }
}
