#include "base/random.hpp"
#include "solver/solving.hpp"
#include "solver/strides.hpp"

using namespace coyote;
using namespace coyote::test;
using solver::Pad;

namespace {

ObjectProperties zone_that_sets(std::string_view assignment) {
    return {.settings = {parse_setting(assignment)}};
}

/// A hall with things in its air, each of which a stride must either keep clear of or be the same in.
Stage any_hall(Random& random) {
    Stage stage = room(30).moves(shipped_moves());
    const auto any_box = [&](double size) {
        const Vec2 corner{random.between(2, 26), random.between(0, 6)};
        return Bounds{corner, corner + Vec2{random.between(0.2, size), random.between(0.2, size)}};
    };
    const Bounds ferry = any_box(2);
    return stage
        .platform(ferry, {.route = shuttle({random.between(-6, 6), random.between(0, 4)}, random.between(1, 9))})
        .entity(ferry.moved({0, 3}), ObjectKind::hazard)
        .riding(CarrierKind::platform)
        .polygon(corners_of(any_box(3)))
        .entity(any_box(1), ObjectKind::hazard)
        .entity(any_box(1), ObjectKind::spring, {.height = 8})
        .entity(any_box(2), ObjectKind::crumble)
        .entity(any_box(2), ObjectKind::switch_, {.sends = "gust", .seconds = 0.7})
        .entity(any_box(12), ObjectKind::wind, {.when = "gust", .vx = random.between(-8, 8)})
        .entity(any_box(8), ObjectKind::wind, {.vy = random.between(-8, 8)})
        .entity(any_box(12), ObjectKind::tuning, zone_that_sets("gravity.base=15"))
        .enemy("toad", 27);
}

Pad any_pad(Random& random) {
    Pad pad = solver::towards(random.chance(0.6) ? 1 : random.below(3) - 1);
    pad = random.chance(0.6) ? solver::pressing(pad, Button::jump) : pad;
    return random.chance(0.15) ? solver::pressing(pad, Button::dash) : pad;
}

/// Returns whether it took a stride.
bool advance_and_compare(Rollout& game, const Pad& pad) {
    Rollout stepped = game;
    solver::advance_up_to(game, pad, solver::longest_stride);
    int steps = 0;
    for (; stepped.state().clock.now() < game.state().clock.now(); ++steps) {
        solver::advance(stepped, pad);
    }
    CAPTURE(game.seconds());
    REQUIRE(stepped.state().clock == game.state().clock);
    REQUIRE(length(stepped.player().position - game.player().position) < 1e-6);
    REQUIRE(length(stepped.player().velocity - game.player().velocity) < 1e-6);
    REQUIRE(stepped.player().memory.windows == game.player().memory.windows);
    REQUIRE(stepped.state().signals == game.state().signals);
    REQUIRE(stepped.state().deaths == game.state().deaths);
    return steps > 1;
}

} // namespace

TEST_CASE("a stride ends where its steps would") {
    int strides = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Stage stage = any_hall(random);
        const World world{stage.level(), stage.moves()};
        const Tuning tuning{.hz = random.chance(0.3) ? 60 : 120};
        Rollout game{world, tuning, initial_state(world, tuning)};
        while (game.seconds() < 15) {
            const double until = game.seconds() + random.between(0.02, 0.8);
            for (Pad pad = any_pad(random); game.seconds() < until; pad = pad.without_presses()) {
                strides += advance_and_compare(game, pad) ? 1 : 0;
            }
        }
    }
    CHECK(strides > 3000);
}

TEST_CASE("a zone that only sets the camera leaves the route as it is") {
    const Stage stage = gap(5);
    const Stage zoned =
        Stage{stage}.entity(box(7, -5, 9, 9), ObjectKind::tuning, zone_that_sets("camera.view_height=18"));
    CHECK(World{zoned.level()}.play_zones().empty());
    CHECK(solved(zoned).route.value().tape.inputs == solved(stage).route.value().tape.inputs);
}
