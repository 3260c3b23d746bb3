#include "os/files.hpp"
#include "os/paths.hpp"
#include "support/flat_map.hpp"
#include "support/process.hpp"
#include "tiled/map_folder.hpp"
#include "workbench/level_play.hpp"
#include "workbench/recorder.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

void play_for(Attempt& attempt, Micros time, Recorder* recorder = nullptr) {
    const Micros end = attempt.session().state().clock.now() + time;
    while (attempt.session().state().clock.now() < end) {
        attempt.advance(1.0 / 60, [&] {
            if (recorder != nullptr) {
                recorder->observe(attempt.session());
            }
        });
    }
}

void run_to_goal(Attempt& attempt, Recorder* recorder = nullptr) {
    attempt.session().send(ButtonChange{Button::right, true});
    play_for(attempt, to_micros(1), recorder);
    REQUIRE(attempt.reached_goal());
}

TEST_CASE("a banner shows at the goal, and the tuning carries over to the next level") {
    const auto second = world_of_map(flat_map());
    LevelPlay play({.world = world_of_map(flat_map({spawn_object, goal_object}))}, std::nullopt);
    play.attempt().session().send(parse_setting("jump.height=5"));
    play.restart();
    CHECK(play.banner() == Banner{});

    run_to_goal(play.attempt());
    CHECK(play.banner().heading == "Level complete");
    play.open(second);
    play.restart();
    CHECK(&play.attempt().session().world() == second.get());
    CHECK(play.attempt().session().tuning().jump_height == 5);
}

} // namespace
} // namespace coyote
