#include "base/random.hpp"
#include "level/outlines.hpp"
#include "support/play.hpp"

#include <cstdlib>

using namespace coyote;
using namespace coyote::test;

namespace {

constexpr double room = 12; ///< Half the width of the closed room that everything is in.

Vec2 any_point(Random& random, double size) {
    return {random.between(-size, size), random.between(-size, size)};
}

/// Half of them lie on a grid, where corners and faces line up exactly.
Outline any_shape(Random& random) {
    const Vec2 centre = any_point(random, room);
    const bool on_grid = random.chance(0.5);
    Outline corners(3 + random.below(3));
    for (Vec2& corner : corners) {
        corner = centre + any_point(random, 3);
        corner = on_grid ? Vec2{std::round(corner.x), std::round(corner.y)} : corner;
    }
    return random.chance(0.3) ? corners_of(bounds_of(corners)) : corners;
}

Stage any_stage(Random& random) {
    Stage stage{{0, room - 4}};
    std::vector<Outline> solids;
    for (const Vec2 side : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        solids.push_back(corners_of(Bounds{{}, {}}.grown(2 * room).moved(side * 3 * room)));
    }
    while (solids.size() < 20) {
        if (Outline shape = any_shape(random); !bounds_of(shape).overlaps(box(-2, room - 5, 2, room))) {
            solids.push_back(shape);
        }
    }
    stage.contents().terrain = merged(solids).value();
    for (int n = random.below(5); n > 0; --n) {
        stage.one_way({any_point(random, room), any_point(random, room), any_point(random, room)});
    }
    for (int n = random.below(5); n > 0; --n) {
        const Vec2 corner = any_point(random, room) - Vec2{0, 10};
        stage.platform({corner, corner + Vec2{random.between(0.1, 5), random.between(0.1, 2)}},
                       {.route = shuttle(any_point(random, room), random.between(1, 15), random.between(0, 1)),
                        .spin = random.chance(0.3) ? random.between(-120, 120) : 0,
                        .one_way = random.chance(0.3)});
    }
    for (int n = random.below(4); n > 0; --n) {
        stage.contents().props.push_back({.kind = static_cast<PropKind>(random.below(3)),
                                          .pose = {any_point(random, room - 3)},
                                          .size = {random.between(0.5, 4), random.between(0.2, 1)},
                                          .sag = 0.05});
    }
    return stage;
}

Tuning any_tuning(Random& random) {
    Tuning tuning;
    for (const Tunable& tunable : tunables()) {
        if (random.chance(0.2) && tunable.key != "body.height") {
            tunable.set(tuning, random.between(tunable.min, tunable.max));
        }
    }
    return tuning;
}

bool inside_terrain(const Level& level, const Bounds& body) {
    for (const Terrain& terrain : level.terrain) {
        bool inside = false;
        std::vector<Outline> loops = terrain.holes;
        loops.push_back(terrain.outline);
        for (const Outline& loop : loops) {
            inside = inside != polygon_contains(loop, body.centre());
            for (std::size_t i = 0; i < loop.size(); ++i) {
                if (first_touch(body.grown(-skin / 10), {}, loop[i], loop[(i + 1) % loop.size()])) {
                    return true;
                }
            }
        }
        if (inside) {
            return true;
        }
    }
    return false;
}

void play_at_random(std::uint64_t seed) {
    Random random{seed};
    const Stage stage = any_stage(random);
    Play play{stage, any_tuning(random)};
    const Level& level = play.session().world().level();
    std::size_t presses = 0;
    double last_moved = 0;
    for (int step = 0; step < 1500; ++step) {
        if (random.chance(0.1)) {
            const ButtonChange change{static_cast<Button>(random.below(6)), random.chance(0.5)};
            presses += change == ButtonChange{Button::jump, true} ? 1 : 0;
            play.session().send(change);
        }
        const Vec2 before = play.player().position;
        play.step();
        if (play.player().ground || play.session().state().died_at || length(play.player().position - before) > 1e-9) {
            last_moved = play.seconds();
        }
        const bool finite = std::isfinite(length(play.player().position + play.player().velocity));
        const bool stuck_in_the_air = play.seconds() - last_moved > 2.5;
        const bool embedded = inside_terrain(level, box_of(play.player()));
        if (!finite || stuck_in_the_air || embedded) {
            FAIL_CHECK("seed ", seed, " step ", step, ": finite ", finite, ", stuck ", stuck_in_the_air, ", embedded ",
                       embedded);
            return;
        }
    }
    CHECK(play.count<Jumped>() <= presses);
}

} // namespace

TEST_CASE("random play in random rooms never ends up in a solid, stuck in the air or at no number") {
    const char* asked = std::getenv("COYOTE_RANDOM_PLAYS");
    const std::uint64_t plays = asked != nullptr ? std::stoull(asked) : 100;
    for (std::uint64_t seed = 1; seed <= plays; ++seed) {
        play_at_random(seed);
    }
}
