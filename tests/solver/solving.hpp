#pragma once

#include "session/session.hpp"
#include "solver/solve.hpp"
#include "support/play.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

namespace coyote::test {

constexpr Tuning plain{.wall_enabled = false, .dash_enabled = false, .sprint_enabled = false};

inline solver::Request request_for(const Stage& stage, const Tuning& tuning = plain) {
    return {.world = std::make_shared<const World>(stage.level(), stage.moves()), .tuning = tuning, .threads = 2};
}

inline solver::Solution solved(const Stage& stage, const Tuning& tuning = plain) {
    return solver::solve(request_for(stage, tuning));
}

inline Stage with_goal(Stage stage, double x, double y = 0) {
    return stage.entity(box(x, y, x + 1, y + 2), ObjectKind::goal);
}

/// A level gap that begins 6 m from the spawn.
inline Stage gap(double width) {
    return with_goal(Stage{}.floor(-1, 6).floor(6 + width, 12 + width), 10 + width);
}

/// With a rock far off, so that it is searched as a long level is.
inline Stage lengthened(Stage stage) {
    return stage.solid(-200, 0, -199, 1);
}

/// Plays inputs through the full game, to the goal, a death or `end`.
inline GameState played(const solver::Request& request, const std::vector<StampedInput>& inputs, Micros end) {
    Session session{request.world, request.tuning, inputs};
    while (!session.state().finished_at && session.state().deaths == 0 && session.state().clock.now() < end) {
        session.step();
    }
    return session.state();
}

/// The verdict, and for a route, only once its tape has reached the goal by itself.
inline std::string verdict_on(const solver::Request& request) {
    const solver::Solution solution = solver::solve(request);
    if (solution.route) {
        const GameState end = played(request, solution.route->tape.inputs, natural_end(solution.route->tape));
        REQUIRE(end.finished_at);
        CHECK(end.clock.seconds() == near(solution.route->seconds));
    }
    return std::string{solution.doubt ? name_of(*solution.doubt) : name_of(solution.verdict)};
}

inline std::string verdict_on(const Stage& stage, const Tuning& tuning = plain) {
    return verdict_on(request_for(stage, tuning));
}

/// A floor between two high walls.
inline Stage room(double right = 20) {
    return Stage{}.floor(-3, right).solid(-4, -2, -3, 20).solid(right, -2, right + 1, 20);
}

/// Only a shot through a hazard reaches the switch at `x`, which opens the way to the goal behind the spawn.
inline Stage shooting_range(double x) {
    return with_goal(Stage{}.floor(-8, 16).solid(-9, -2, -8, 3).solid(-9, 3, 17, 4), -7)
        .moves(shipped_moves())
        .entity(box(3, 0, 3.5, 3), ObjectKind::hazard)
        .entity(box(-4, 0, -3, 3), ObjectKind::door, {.when = "hit"})
        .entity(box(x, 0, x + 0.6, 1), ObjectKind::switch_, {.sends = "hit", .by = Trigger::hit});
}

inline Stage with_counterweights(Stage stage, Vec2 one, Vec2 other) {
    const auto first = static_cast<std::uint32_t>(stage.contents().props.size());
    stage.contents().props.push_back(
        {.kind = PropKind::counterweight, .pose = {one}, .size = {3, 0.5}, .partner = first + 1});
    stage.contents().props.push_back(
        {.kind = PropKind::counterweight, .pose = {other}, .size = {3, 0.5}, .partner = first});
    return stage;
}

inline Stage with_passage(Stage stage, Vec2 from, Vec2 to) {
    const auto first = static_cast<EntityId>(stage.contents().entities.size());
    for (const Vec2 at : {from, to}) {
        stage.entity({at - Vec2{0.7, 0}, at + Vec2{0.7, 2}}, ObjectKind::passage);
    }
    stage.contents().entities[first].destination = first + 1;
    stage.contents().entities[first + 1].destination = first;
    return stage;
}

/// By trying a held, running jump in every step.
inline double window_by_brute_force(const solver::Request& request) {
    int presses = 0;
    for (int step = 0; step < request.tuning.hz; ++step) {
        const Micros stamp = to_micros((step + 0.01) / request.tuning.hz);
        presses += played(request, {{{}, ButtonChange{Button::right, true}}, {stamp, ButtonChange{Button::jump, true}}},
                          to_micros(4))
                           .finished_at
                       ? 1
                       : 0;
    }
    return static_cast<double>(presses) / request.tuning.hz;
}

} // namespace coyote::test
