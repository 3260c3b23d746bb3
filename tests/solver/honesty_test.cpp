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

/// Islands about as far apart as can be jumped, with things on and over them.
Stage any_stage(Random& random, const Tuning& tuning) {
    const double reach = tuning.run_speed * (0.9 + 0.5 * tuning.air_jumps + (tuning.dash_enabled ? 0.7 : 0));
    Stage stage;
    stage.solid(-1, -1, 3, 0);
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
        if (kind < 2) {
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
    Explorer(const World& world, const Tuning& tuning, Random& random)
        : world_(world), random_(random), places_{{world, tuning, initial_state(world, tuning)}} {}

    void explore() {
        for (int turn = 0; turn < 60; ++turn) {
            const auto count = static_cast<int>(places_.size());
            Rollout game = places_[count - 1 - random_.below(random_.chance(0.7) ? std::min(count, 4) : count)];
            for (int step = 0; step < 40 && game.state().in_play(); ++step) {
                turn % 2 == 0 ? at_random(game) : jump_now(game);
                solver::advance(game, solver::towards(1));
            }
        }
    }

    Vec2 furthest;
    Vec2 highest;

private:
    void note(const Rollout& game) {
        const Mover& player = game.player();
        if (player.on_ground() && !game.state().died_at &&
            world_.map().part(player.ground()->part).kind == PartKind::fixed) {
            furthest = player.position.x > furthest.x ? player.position : furthest;
            highest = player.position.y > highest.y ? player.position : highest;
            if (seen_[{std::lround(player.position.x), std::lround(player.position.y)}]++ == 0) {
                places_.push_back(game);
            }
        }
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
    std::vector<Rollout> places_;
    std::map<std::pair<long, long>, int> seen_;
};

void check_beatable(std::uint64_t seed) {
    Random random{seed};
    const Tuning tuning = any_tuning(random);
    const Stage stage = any_stage(random, tuning);
    const World world{stage.level()};
    Explorer explorer{world, tuning, random};
    explorer.explore();
    const Vec2 feet = seed % 2 == 0 ? explorer.furthest : explorer.highest;
    const solver::Solution solution =
        solved(Stage{stage}.entity(Bounds{feet, feet + upward}.grown(0.05), ObjectKind::goal), tuning);
    CHECK_MESSAGE(solution.verdict == solver::Verdict::beatable, "seed ", seed, " is ", name_of(solution.verdict),
                  ", with its goal at ", feet.x, ", ", feet.y, "; ",
                  solution.dead_end ? solver::dead_end_text(*solution.dead_end) : "");
}

} // namespace

TEST_CASE("a level that brute force or random play beats is found beatable") {
    const char* asked = std::getenv("COYOTE_RANDOM_LEVELS");
    const std::uint64_t levels = asked != nullptr ? std::stoull(asked) : 20;
    for (std::uint64_t seed = 1; seed <= levels; ++seed) {
        check_beatable(seed);
    }
}

TEST_CASE("a jump that only just gets over a hazard is found, and so is a tap that only just gets under one") {
    check_beatable(444);
    check_beatable(918);
}
