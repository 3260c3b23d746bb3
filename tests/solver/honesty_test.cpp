#include "base/random.hpp"
#include "solver/pad.hpp"
#include "solver/solution_text.hpp"
#include "solver/solving.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <map>
#include <utility>

// The goal is put on the furthest and on the highest ground that other players have reached. So some tape beats the
// level, and often only just.

using namespace coyote;
using namespace coyote::test;
using solver::Pad;

namespace {

/// What a family of levels has besides islands.
enum class Family : std::uint8_t { plain, machines, ferries, slow };

Tuning any_tuning(Random& random) {
    Tuning tuning;
    tuning.wall_enabled = random.chance(0.3);
    tuning.dash_enabled = random.chance(0.3);
    tuning.air_jumps = random.chance(0.2) ? 1 : 0;
    tuning.coyote_time = random.chance(0.2) ? 0 : random.between(0.05, 0.2);
    tuning.run_speed = random.between(6, 11);
    tuning.jump_height = random.between(2, 4);
    tuning.gravity = random.between(30, 60);
    tuning.hz = random.chance(0.3) ? 60 : 120;
    return tuning;
}

/// Two or three long ferries in a row, out of step, with room to change between them now and then.
Stage any_ferries(Random& random, const Tuning& tuning) {
    Stage stage;
    stage.solid(-1, -1, 3, 0);
    double x = 3;
    for (int ferries = 2 + random.below(2); ferries > 0; --ferries) {
        const double way = random.between(12, 24);
        const bool returns_first = x > 3 && random.chance(0.5);
        const double start = returns_first ? x + way : x;
        stage.platform(box(start, -0.5, start + 3, 0),
                       {.route = shuttle({returns_first ? -way : way, 0}, random.between(2.5, 5))});
        x += way + 3 + tuning.run_speed * random.between(0.3, 0.7);
        stage.solid(x - 3, 8, x - 2, 9); // Out of reach, but for some tunings.
    }
    return stage.solid(x, -1, x + 4, 0);
}

void add_any_machine(Stage& stage, Random& random, Vec2 before, Vec2 start) {
    const Vec2 middle = lerp(before, start, 0.5);
    const std::string signal = std::to_string(stage.contents().entities.size());
    const Bounds door{start + Vec2{0.1, 0}, start + Vec2{0.3, 12}};
    const Bounds on_the_ground{before - Vec2{0.3, 0}, before + upward};
    ObjectProperties zone;
    zone.settings = {checked_setting(tunable_named("gravity.base"), 20),
                     checked_setting(tunable_named("jump.height"), 5)};
    switch (random.below(11)) {
    case 0:
        stage.entity({middle - upward, middle + Vec2{1, 5}}, ObjectKind::ladder);
        break;
    case 1:
        stage.entity({{before.x, middle.y - 4}, {start.x + 0.1, middle.y}}, ObjectKind::water);
        break;
    case 2:
        stage.entity(Bounds{middle, middle}.grown(3), ObjectKind::wind,
                     {.vx = random.between(-4, 8), .vy = random.between(0, 25)});
        break;
    case 3:
        stage.entity(Bounds{middle + upward * 5, middle + upward * 5}.grown(0.2), ObjectKind::anchor);
        break;
    case 4:
        stage.entity(Bounds{middle - upward, middle - upward}.grown(0.6), ObjectKind::hazard, {.bouncy = true});
        break;
    case 5:
        stage.entity(Bounds{before, before}.grown(3), ObjectKind::tuning, zone);
        break;
    case 6:
        stage = with_passage(stage, before - Vec2{0.2, 0}, start + Vec2{0.2, 0});
        break;
    case 7:
        stage = with_counterweights(stage, middle, middle + Vec2{3.5, 6});
        break;
    case 8:
        stage.entity(door, ObjectKind::door, {.when = signal})
            .entity(on_the_ground.moved(upward * 3), ObjectKind::key, {.sends = signal});
        break;
    case 9:
        stage.entity(door, ObjectKind::door, {.when = signal})
            .entity(on_the_ground, ObjectKind::switch_, {.sends = signal, .seconds = random.between(0.7, 2)});
        break;
    default:
        stage.entity(door, ObjectKind::breakable);
    }
}

/// Islands about as far apart as can be jumped, with things on and over them.
Stage any_stage(Random& random, const Tuning& tuning, Family family) {
    const double reach = tuning.run_speed * (0.9 + 0.5 * tuning.air_jumps + (tuning.dash_enabled ? 0.7 : 0));
    Stage stage;
    stage.solid(family == Family::slow ? -15 : -1, -1, 3, 0);
    Vec2 end{3, 0};
    for (int island = 0; island < 4; ++island) {
        const double share = random.between(0, 1);
        const Vec2 start =
            end + Vec2{share * reach * random.between(0.8, 1.1),
                       tuning.jump_height * (1 + tuning.air_jumps) * random.between(0.2, 1.3) * (1 - share * share) -
                           random.between(0, 1)};
        const Vec2 before =
            std::exchange(end, start + Vec2{random.between(0.3, 4), random.chance(0.2) ? random.between(-1, 1) : 0});
        const Vec2 between = lerp(before, start, random.between(0.2, 0.8)) + upward * random.between(-1, 5);
        if (random.chance(0.2)) {
            stage.one_way({start, end});
        } else {
            stage.polygon({start - upward * 2, end - upward * 2, end, start});
        }
        const Bounds thing{between, between + Vec2{random.between(0.5, 2), random.between(0.3, 1.5)}};
        const int kind = random.below(8);
        if (family == Family::machines) {
            add_any_machine(stage.moves(shipped_moves()), random, before, start);
        } else if (kind < 2) {
            stage.solid(thing.min.x, thing.min.y, thing.max.x, thing.max.y);
        } else if (kind < 5) {
            stage.entity(thing, kind == 2 ? ObjectKind::spring : ObjectKind::hazard, {.height = 3});
        } else if (kind == 5) {
            stage.platform(thing, {.route = shuttle({random.between(-3, 3), random.between(-3, 3)}, 3)});
        }
    }
    return stage;
}

/// Plays from wherever it has been: half of the time at random, and half with a held, running jump at each step in
/// turn.
class Explorer {
public:
    Explorer(const World& world, const Tuning& tuning, Random& random, Family family)
        : world_(world), random_(random), family_(family),
          places_{{world,
                   tuning,
                   initial_state(world, tuning),
                   {world.level(), world.map(), starting_motions(world.map()), 1.0 / tuning.hz, all_prop_kinds}}} {}

    void explore() {
        for (int turn = 0; turn < (family_ == Family::ferries ? 300 : 60); ++turn) {
            const auto count = static_cast<int>(places_.size());
            Rollout game = places_[count - 1 - random_.below(random_.chance(0.7) ? std::min(count, 4) : count)];
            if (family_ == Family::ferries) {
                hold(game, {}, random_.between(0, 15));
            } else if (family_ == Family::slow) {
                hold(game, solver::towards(-1), random_.between(0, 2));
                hold(game, solver::towards(1), random_.between(0, 4));
            }
            for (int step = 0; step < 40 && game.state().in_play(); ++step) {
                turn % 2 == 0 ? at_random(game) : jump_now(game);
                solver::advance(game, solver::towards(1));
            }
        }
    }

    Vec2 furthest;
    Vec2 highest;

private:
    static void hold(Rollout& game, const Pad& pad, double seconds) {
        for (int step = 0; step < seconds * game.tuning().hz && game.state().in_play(); ++step) {
            solver::advance(game, pad);
        }
    }

    void note(const Rollout& game) {
        const Mover& player = game.player();
        if (game.state().deaths > 0) {
            return;
        }
        if (world_.stands_on(player, PartKind::fixed)) {
            furthest = player.position.x > furthest.x ? player.position : furthest;
            highest = player.position.y > highest.y ? player.position : highest;
        }
        const bool holds = world_.stands_on(player, PartKind::fixed) ||
                           (family_ != Family::plain &&
                            (player.on_ground() || player.is_climbing() || player.is_swimming() || player.is_roped()));
        if (holds && seen_[{std::lround(player.position.x),
                            std::lround(player.position.y) * 100 + std::ssize(game.state().signals)}]++ == 0) {
            places_.push_back(game);
        }
    }

    Pad with_any_other_button(Pad pad) {
        pad = random_.chance(0.3) ? solver::holding(pad, Button::up) : pad;
        pad = random_.chance(0.5) ? solver::holding(pad, Button::lasso) : pad;
        pad = random_.chance(0.15) ? solver::pressing(solver::holding(pad, Button::down), Button::attack) : pad;
        return random_.chance(0.1) ? solver::pressing(pad, Button::attack) : pad;
    }

    void at_random(Rollout game) {
        Pad pad;
        for (int step = 0; step < 200 && !game.state().died_at; ++step) {
            pad = pad.without_presses();
            if (random_.chance(0.06)) {
                pad = solver::towards(random_.chance(0.7) ? 1 : random_.below(2) - 1);
                pad = random_.chance(0.6) ? solver::pressing(pad, Button::jump) : pad;
                pad = random_.chance(0.2) ? solver::pressing(pad, Button::dash) : pad;
                pad = random_.chance(0.05) ? solver::holding(pad, Button::down) : pad;
                pad = family_ == Family::machines ? with_any_other_button(pad) : pad;
            }
            solver::advance(game, pad);
            note(game);
        }
    }

    void jump_now(Rollout game) {
        const Pad jump = solver::pressing(solver::towards(1), Button::jump);
        const int again = random_.below(110);
        const int dash = random_.below(160);
        for (int step = 0; step < 240 && !game.state().died_at && (step == 0 || !game.player().on_ground()); ++step) {
            const Pad pad = step == 0 || step == again ? jump : jump.without_presses();
            solver::advance(game, step >= dash ? (step == dash ? solver::pressing : solver::holding)(pad, Button::dash)
                                               : pad);
            note(game);
        }
    }

    const World& world_;
    Random& random_;
    Family family_;
    std::vector<Rollout> places_;
    std::map<std::pair<long, long>, int> seen_;
};

/// A level with machines or ferries may be `unknown`, but none may be `blocked`. Returns whether it was beaten.
bool check_beatable(std::uint64_t seed, Family family = Family::plain) {
    Random random{seed};
    Tuning tuning = any_tuning(random);
    tuning.accel_time = family == Family::slow ? random.between(0.5, 3) : tuning.accel_time;
    const Stage stage = family == Family::ferries ? any_ferries(random, tuning) : any_stage(random, tuning, family);
    const World world{stage.level(), stage.moves()};
    Explorer explorer{world, tuning, random, family};
    explorer.explore();
    const Vec2 feet = seed % 2 == 0 || family == Family::ferries ? explorer.furthest : explorer.highest;
    const solver::Solution solution = solved((seed % 4 < 2 ? Stage{stage} : lengthened(stage))
                                                 .entity(Bounds{feet, feet + upward}.grown(0.05), ObjectKind::goal),
                                             tuning);
    const bool may_doubt = family == Family::machines || family == Family::ferries;
    CHECK_MESSAGE((solution.route || (may_doubt && solution.doubt)), "seed ", seed, " of family ", family, " is ",
                  name_of(solution.verdict), ", with its goal at ", feet.x, ", ", feet.y, "; ",
                  solution.dead_end ? solver::dead_end_text(*solution.dead_end) : "");
    return solution.route.has_value();
}

void check_family(Family family, std::uint64_t usual_levels) {
    const char* asked = std::getenv("COYOTE_RANDOM_LEVELS");
    const std::uint64_t levels = asked != nullptr ? std::stoull(asked) : usual_levels;
    std::uint64_t beaten = 0;
    for (std::uint64_t seed = 1; seed <= levels; ++seed) {
        beaten += check_beatable(seed, family) ? 1 : 0;
    }
    MESSAGE(beaten, " of ", levels, " were beaten");
    CHECK(beaten * 10 >= levels * 8);
}

} // namespace

TEST_CASE("a level that brute force or random play beats is found beatable") {
    check_family(Family::plain, 20);
}

TEST_CASE("so is one with machines, or else it is in doubt") {
    check_family(Family::machines, 12);
}

TEST_CASE("so is one with several long ferries") {
    check_family(Family::ferries, 2);
}

TEST_CASE("so is one where speed is slow to gain") {
    check_family(Family::slow, 8);
}

TEST_CASE("a jump that only just gets over a hazard is found, and so is a tap that only just gets under one") {
    check_beatable(444);
    check_beatable(918);
}
