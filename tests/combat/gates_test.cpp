#include "game/habits.hpp"
#include "game/rollout.hpp"
#include "session/start.hpp"
#include "support/play.hpp"
#include "tiled/load.hpp"

#include <set>

using namespace coyote;
using namespace coyote::test;

namespace {

/// Walks at the foe, and presses one button to a beat. With no beat, it holds the button.
struct LazyStrategy {
    Button button;
    double beat = 0;
};

constexpr std::array lazy_strategies{LazyStrategy{Button::attack, 0.1}, LazyStrategy{Button::attack, 0.45},
                                     LazyStrategy{Button::heavy, 0.1},  LazyStrategy{Button::heavy, 0.9},
                                     LazyStrategy{Button::jump, 0.5},   LazyStrategy{Button::guard, 0.1},
                                     LazyStrategy{Button::guard}};

std::set<std::filesystem::path> all_shipped_maps() {
    std::set<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator{COYOTE_SOURCE_DIR "/levels"}) {
        if (entry.path().extension() == ".tmx") {
            files.insert(entry.path());
        }
    }
    return files;
}

/// The enemies who bar the way, in groups of those who appear together and stand near each other.
std::vector<std::vector<std::size_t>> gate_fights_of(const World& world) {
    constexpr double same_fight = 20;
    const std::vector<EnemySpawn>& enemies = world.level().enemies;
    std::vector<std::vector<std::size_t>> fights;
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        if (world.defeat_matters(index)) {
            const auto joined = std::ranges::find_if(fights, [&](const std::vector<std::size_t>& fight) {
                const EnemySpawn& first = enemies[fight.front()];
                return first.properties->when == enemies[index].properties->when &&
                       length(first.feet - enemies[index].feet) < same_fight;
            });
            (joined == fights.end() ? fights.emplace_back() : *joined).push_back(index);
        }
    }
    return fights;
}

/// The same level, with those enemies there from the start.
World with_fight_called(const World& world, std::span<const std::size_t> fight) {
    Level level = world.level();
    for (const std::size_t index : fight) {
        ObjectProperties properties = *level.enemies[index].properties;
        properties.when.clear();
        level.enemies[index].properties = properties;
    }
    return World{std::move(level), shipped_moves()};
}

const Enemy* nearest_alive(const GameState& state, std::span<const std::size_t> fight) {
    const Enemy* nearest = nullptr;
    const auto distance = [&](const Enemy& enemy) { return length(enemy.body.position - state.player.position); };
    for (const std::size_t index : fight) {
        if (const Enemy& enemy = state.enemies[index]; enemy.fighter.condition != Condition::dead &&
                                                       (nearest == nullptr || distance(enemy) < distance(*nearest))) {
            nearest = &enemy;
        }
    }
    return nearest;
}

/// Two metres to one side of an enemy, or as much nearer as it takes to stand on its perch.
GameState start_beside(const World& world, const Tuning& tuning, Vec2 feet, int side) {
    for (const double metres : {2.0, 1.5, 1.0, 0.5}) {
        const Vec2 place = feet + Vec2{side * metres, 0};
        if (GameState state = starting_state(world, tuning, Start{.position = place});
            state.player.on_ground() && length(state.player.position - place) < 1) {
            return state;
        }
    }
    return starting_state(world, tuning, Start{.position = feet});
}

struct LazyResult {
    bool won = false;
    bool met = false; ///< A blow landed, either way.
};

LazyResult play_lazily(const World& world, std::span<const std::size_t> fight, int from_side, LazyStrategy strategy) {
    constexpr double longest = 60;
    const Tuning tuning;
    Rollout game{
        world, tuning, start_beside(world, tuning, world.level().enemies[fight.front()].feet, from_side),
        RolloutProps{world.level(), world.map(), starting_motions(world.map()), 1.0 / tuning.hz, all_prop_kinds}};
    LazyResult result;
    game.hold(strategy.button, strategy.beat == 0);
    for (double next_press = 0; game.seconds() < longest && game.state().in_play(); game.advance()) {
        const Enemy* foe = nearest_alive(game.state(), fight);
        if (foe == nullptr) {
            result.won = true;
            break;
        }
        result.met = result.met || find_event<Struck>(game.events()) != nullptr;
        const double ahead = foe->body.position.x - game.player().position.x;
        const double reach = strategy.button == Button::jump ? 0.2 : 1.1 + foe->body.size.x / 2;
        const bool walks = std::abs(ahead) > reach || ahead * game.player().facing < 0;
        game.hold(Button::left, walks && ahead < 0);
        game.hold(Button::right, walks && ahead > 0);
        if (strategy.beat > 0 && game.seconds() >= next_press && (!walks || strategy.button == Button::jump)) {
            next_press = game.seconds() + strategy.beat;
            game.press(strategy.button);
            game.hold(strategy.button, strategy.button == Button::jump);
        }
    }
    return result;
}

void check_no_lazy_win(const World& world, std::span<const std::size_t> fight) {
    bool met = false;
    for (const LazyStrategy& strategy : lazy_strategies) {
        for (const int side : {-1, 1}) {
            const LazyResult result = play_lazily(world, fight, side, strategy);
            CHECK_MESSAGE(!result.won, world.level().enemies[fight.front()].place, " falls to ",
                          std::string{button_names[static_cast<std::size_t>(strategy.button)]}, " every ",
                          strategy.beat, " s, from side ", side);
            met = met || result.met;
        }
    }
    CHECK_MESSAGE(met, world.level().enemies[fight.front()].place, " was never fought");
}

Stage guarded_by(const std::string& kind, double x) {
    Stage stage = Stage{}.floor().solid(-9, 0, -8, 20).solid(10, 0, 11, 20).moves(shipped_moves()).enemy(kind, x);
    stage.contents().enemies[0].guards_goal = true;
    return stage;
}

} // namespace

TEST_CASE("no fight that bars the way in a shipped level falls to one button or a held guard") {
    std::size_t fights = 0;
    for (const std::filesystem::path& file : all_shipped_maps()) {
        const World world{load_level(file), shipped_moves()};
        for (const std::vector<std::size_t>& fight : gate_fights_of(world)) {
            check_no_lazy_win(with_fight_called(world, fight), fight);
            ++fights;
        }
    }
    CHECK(fights >= 3);
}

TEST_CASE("no kind of enemy falls to one button when it bars the way") {
    for (const FighterKind& kind : shipped_moves().kinds) {
        if (kind.brain == Brain::fighter) {
            CAPTURE(kind.name);
            check_no_lazy_win(World{guarded_by(kind.name, 2).level(), shipped_moves()}, std::array<std::size_t, 1>{});
        }
    }
}

TEST_CASE("a scorpion who bars the way learns the chain, and falls to a kick after it") {
    MoveList list = shipped_moves();
    list.kinds[*list.kind_named("scorpion")].tactics.clear();
    Play play{guarded_by("scorpion", 1.2).solid(2, 0, 3, 9).moves(list)};
    play.mash(Button::attack, 8).wait(0.6);
    REQUIRE(play.hits() == "attack1 attack2 attack3");
    CHECK(button_against(play.enemy(), play.session().world()) == Button::heavy);
    CHECK(play.forget().tap(Button::attack).until_next<Struck>().hits() == "attack1:guard");
    play.until([&](const Mover&) { return play.fighter().condition == Condition::free; });
    CHECK(play.tap(Button::heavy).wait(0.4).enemy().fighter.condition == Condition::dead);
}

TEST_CASE("a held guard loses to a boss within a minute") {
    for (const char* kind : {"badger", "puma"}) {
        Play play{guarded_by(kind, 5)};
        CHECK(play.hold(Button::guard).wait(60).count<Died>() > 0);
    }
}

TEST_CASE("a boss stops a run but not a dash, and follows a player who gets past") {
    MoveList list = shipped_moves();
    FighterKind& puma = list.kinds[*list.kind_named("puma")];
    puma.entrance.reset();
    puma.tactics.clear();
    Play play{Stage{}.floor().moves(list).enemy("puma", 4)};
    const auto apart = [&] { return play.enemy().body.position.x - play.x(); };
    play.hold(Button::right).wait(2);
    CHECK(apart() == near((puma.size.x + play.player().size.x) / 2, 0.1));
    play.tap(Button::dash).wait(5).release(Button::right);
    CHECK(apart() < -puma.sight * 1.5);
    CHECK(std::abs(play.wait(8).enemy().body.position.x - play.x()) < 3);
}

TEST_CASE("enemies move out of each other and of the player, but not over a ledge") {
    MoveList list = shipped_moves();
    list.kinds[*list.kind_named("toad")].tactics.clear();
    Play pair{Stage{{-9, 0}}.floor().moves(list).enemy("toad", 3).enemy("toad", 3)};
    CHECK(pair.wait(1).enemy(1).body.position.x - pair.enemy(0).body.position.x > 1.1);
    Play open{Stage{}.floor().moves(list).enemy("toad", 0.2)};
    CHECK(open.wait(1).enemy().body.position.x > 0.8);
    CHECK(open.x() == 0);
    CHECK(Play{Stage{}.floor(-9, 1).moves(list).enemy("toad", 0.2)}.wait(1).enemy().body.on_ground());
}

TEST_CASE("a toad floats where it is put, and throws one who lands on it high, unharmed") {
    Play play{Stage{{0, 3}}
                  .floor(-9, 9, -5)
                  .entity(box(-9, -5, 9, 0), ObjectKind::water)
                  .moves(shipped_moves())
                  .enemy("toad", 0, -0.55)};
    const double landed_at = play.until_next<Struck>().y();
    CHECK(play.wait(0.1).until_apex().y() - landed_at == near(4.5, 0.05));
    CHECK(play.enemy().fighter.health == shipped_moves().kinds[play.enemy().fighter.kind].health);
    CHECK(play.enemy().body.position.x == near(0));
}

TEST_CASE("a hazard staggers the badger once, where it would kill another") {
    MoveList list = shipped_moves();
    FighterKind& badger = list.kinds[*list.kind_named("badger")];
    badger.entrance.reset();
    Play play{Stage{}.floor().entity(box(4, 1.6, 6, 2), ObjectKind::hazard).moves(list).enemy("badger", 5)};
    CHECK(play.wait(1).enemy().fighter.condition == Condition::staggered);
    CHECK(play.enemy().fighter.health == badger.health - badger.hazard_damage);
}

TEST_CASE("a boss sends a signal for each phase, until either of the two falls") {
    MoveList list = shipped_moves();
    FighterKind& puma = list.kinds[*list.kind_named("puma")];
    puma.entrance.reset();
    puma.tactics.clear();
    puma.health = 20;
    puma.phases = {{.below = 0.9}};
    Stage stage = Stage{}.floor(-3, 9).moves(list).enemy("puma", 2.1);
    stage.contents().enemies[0].properties = ObjectProperties{.phase_sends = "one, two"};
    Play play{stage};
    CHECK(play.state().signals.empty());
    CHECK(play.wait(0.05).state().signals.size() == 1);
    CHECK(play.tap(Button::attack).wait(0.5).state().signals.size() == 2);
    SUBCASE("the boss") {
        CHECK(play.mash(Button::attack, 10).state().signals.empty());
    }
    SUBCASE("the player") {
        CHECK(play.hold(Button::left).until_next<Respawned>().state().signals.empty());
    }
}

TEST_CASE("each shipped win over a boss shows all of his moves") {
    const MoveList& list = shipped_moves();
    std::size_t bosses = 0;
    for (const std::filesystem::path& file : all_shipped_maps()) {
        const auto world = std::make_shared<const World>(load_level(file), list);
        for (std::size_t index = 0; index < world->level().enemies.size(); ++index) {
            const KindId kind = world->enemy_kind(index);
            if (list.kinds[kind].title.empty()) {
                continue;
            }
            ++bosses;
            const Tape tape = load_tape(std::filesystem::path{file}.replace_extension(".tape"));
            Session session{world, Tuning{}, tape.inputs};
            std::set<MoveId> seen;
            while (session.state().clock.now() < natural_end(tape)) {
                session.step();
                if (const std::optional<Action>& action = session.state().enemies[index].fighter.action;
                    action && action->seconds >= list.moves[action->move].active().start) {
                    seen.insert(action->move);
                }
            }
            for (std::size_t move = 0; move < list.moves.size(); ++move) {
                CAPTURE(list.moves[move].name);
                CHECK(list.moves[move].used_by(kind) == seen.contains(static_cast<MoveId>(move)));
            }
        }
    }
    CHECK(bosses >= 2);
}
