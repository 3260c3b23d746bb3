#include "os/files.hpp"
#include "session/setup.hpp"
#include "support/flat_map.hpp"
#include "support/process.hpp"
#include "workbench/model/ghost_paths.hpp"
#include "workbench/model/level_rows.hpp"
#include "workbench/model/level_watch.hpp"
#include "workbench/model/test_order.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

namespace coyote {
namespace {

/// The goal is on top of a step, which only a plain jump can climb.
std::string step_map(double metres) {
    return fmt::format(R"(<map orientation="orthogonal" width="8" height="8" tilewidth="32" tileheight="32">
        <properties><property name="air_jumps" type="bool" value="false"/><property name="wall" type="bool" value="false"/>
        <property name="dash" type="bool" value="false"/><property name="high_jump" type="bool" value="false"/></properties>
        <objectgroup id="1" name="level">{0}
        <object id="1" type="solid" x="-64" y="0" width="256" height="32"/>
        <object id="3" type="solid" x="96" y="-{1}" width="96" height="{1}"/>
        <object id="4" type="goal" x="160" y="-{2}" width="32" height="32"/></objectgroup></map>)",
                       spawn_object, metres * 32, metres * 32 + 32);
}

struct Watched {
    ScratchFolder folder;
    LevelWatch::Question question{saved("step.tmx", 2)};
    LevelWatch watch{LevelWatch::Priority::normal, 1};

    std::shared_ptr<const World> saved(const std::string& name, double metres) const {
        write_atomically(folder / name, step_map(metres));
        return load_world(folder / name, {});
    }

    const Trial& now() const { return watch.tests().front().now; }

    const Trial& settled() {
        wait_until("the verdicts", [&] {
            watch.update(question, 1);
            return !watch.busy();
        });
        REQUIRE(now().has_verdict());
        return now();
    }

    std::string rows() const {
        std::string text;
        for (const LevelRow& row : rows_of(watch.tests())) {
            text +=
                fmt::format("{} {}{}; ", row.test->file.stem().string(), name_of(row.standing), row.stale ? "?" : "");
        }
        return text;
    }
};

TEST_CASE_FIXTURE(Watched, "a change makes the verdict stale at once, and a fresh one follows") {
    const auto first = settled().solution;
    CHECK(first->verdict == solver::Verdict::beatable);
    CHECK(first->finished);

    question.tuning.camera_view_height = 30;
    watch.update(question, 1);
    CHECK_FALSE(watch.busy());

    question.tuning.jump_height = 0.8;
    watch.update(question, 1);
    CHECK(!now().has_verdict());
    CHECK(now().solution == first);
    CHECK(settled().solution->verdict == solver::Verdict::blocked);

    question.tuning = {};
    watch.update(question, 0);
    CHECK(now().has_verdict());
    CHECK(now().solution == first);
}

TEST_CASE_FIXTURE(Watched, "a search that a change overtakes gives no verdict") {
    watch.update(question, 1);
    watch.update(question, 1);
    question.tuning.jump_height = 0.8;
    wait_until("a fresh verdict", [&] {
        watch.update(question, 1);
        return now().has_verdict();
    });
    CHECK(now().solution->verdict == solver::Verdict::blocked);
}

TEST_CASE_FIXTURE(Watched, "an edit keeps the old verdict as stale, and another level does not") {
    settled();
    question.world = saved("step.tmx", 1);
    watch.update(question, 0);
    CHECK(now().solution);
    CHECK(!now().has_verdict());
    question.world = saved("other.tmx", 1);
    watch.update(question, 0);
    CHECK(!now().solution);
}

TEST_CASE_FIXTURE(Watched, "a search that was put to rest is begun again") {
    watch.update(question, 1);
    watch.update(question, 1);
    watch.rest();
    CHECK(settled().solution->finished);
}

TEST_CASE_FIXTURE(Watched, "a broken tape beside the level is named, and the search goes on without it") {
    write_atomically(folder / "step.tape", "0 +nonsense\n");
    CHECK(settled().solution->verdict == solver::Verdict::beatable);
    CHECK(watch.tests().front().trouble.find("step.tape") != std::string::npos);
}

TEST_CASE_FIXTURE(Watched, "the levels of the folder are retested after a change, and listed worst first") {
    saved("flat.tmx", 0.1);
    saved("wall.tmx", 9);
    write_atomically(folder / "bad.tmx", step_map(1).substr(0, 200));
    write_atomically(folder / "no-goal.tmx", flat_map());
    question.folder = true;
    settled();
    CHECK(rows() == "bad error; wall blocked; flat beatable; step beatable; ");

    question.tuning.jump_height = 0.8;
    watch.update(question, 0);
    CHECK(rows() == "bad error; wall blocked?; flat beatable?; step beatable?; ");
    CHECK(tally_text(rows_of(watch.tests())) == "1 error; 3 to go");
    settled();
    CHECK(rows() == "step broke; bad error; wall blocked; flat beatable; ");
    CHECK(spot_of(rows_of(watch.tests()).front()).value_or(Vec2{}).x > 1);
    CHECK(rows_of(watch.tests()).back().test->now.search == Trial::Search::mended);

    SUBCASE("a save makes the tuning the one to compare with") {
        question.before = question.tuning;
        settled();
        CHECK(rows() == "bad error; step blocked; wall blocked; flat beatable; ");
    }
    SUBCASE("opening another of them loses nothing") {
        question.world = load_world(folder / "flat.tmx", {});
        watch.update(question, 0);
        CHECK(rows() == "step broke; bad error; wall blocked; flat beatable; ");
    }
    SUBCASE("files that are edited, mended or deleted are followed") {
        saved("wall.tmx", 0.1);
        saved("bad.tmx", 2);
        std::filesystem::remove(folder / "flat.tmx");
        wait_until("the new rows", [&] {
            watch.update(question, 1);
            return rows() == "bad broke; step broke; wall beatable; ";
        });
    }
}

TEST_CASE_FIXTURE(Watched, "simulated players follow the verdict, and are sent again after a change") {
    question.skill = playtest::Skill{"steady", 0.02, 0.2};
    CHECK(!settled().deaths);
    question.heat_map = true;
    const auto first = settled().deaths;
    REQUIRE(first);
    CHECK(first->result.players == playtest::Request{}.players);
    CHECK(!first->result.ghosts.empty());

    question.skill->name = "other";
    watch.update(question, 0);
    CHECK(!now().has_deaths());
    CHECK(settled().deaths->result.skill == "other");

    question.tuning.jump_height = 0.8;
    CHECK(!settled().deaths);
}

TEST_CASE_FIXTURE(Watched, "a search that could not tell is never listed as broke") {
    question.folder = true;
    settled();
    LevelTest test = watch.tests().front();
    test.change_to(test.world, Tuning{.jump_height = 0.8}, {});
    const TestContext stopped{.go_on = [](double) { return false; }};
    test = after_task(after_task(test, {TestTask::Kind::find_route}, stopped), {TestTask::Kind::compare}, stopped);
    CHECK(rows_of({&test, 1}).front().standing == Standing::unknown);
}

TEST_CASE_FIXTURE(Watched, "a tighter mended route is only a doubt until a search has tried for a better") {
    question.folder = true;
    settled();
    LevelTest test = watch.tests().front();
    test.comparison = std::make_shared<const solver::Comparison>(solver::Comparison{solver::Change::tightened});
    CHECK(rows_of({&test, 1}).front().standing == Standing::tightened);
    test.now.search = Trial::Search::mended;
    CHECK(rows_of({&test, 1}).front().standing == Standing::maybe_tighter);
    CHECK(next_task({&test, 1}, {.folder = true}, {}).value().task.kind == TestTask::Kind::find_route);
}

TEST_CASE_FIXTURE(Watched, "the other levels' players wait for every verdict") {
    saved("flat.tmx", 0.1);
    question.folder = true;
    settled();
    std::vector<LevelTest> tests = watch.tests();
    const TestWishes wishes{.folder = true, .folder_players = true};
    CHECK(next_task(tests, wishes, {}).value().task.kind == TestTask::Kind::few_players);
    tests[1].now.search = Trial::Search::none;
    CHECK(next_task(tests, wishes, {}).value().task.kind == TestTask::Kind::mend);
    CHECK(!next_task(tests, wishes, [&](const LevelTest& test) { return &test == &tests[1]; }));
}

TEST_CASE("the heat at a place is the deaths there for a player") {
    const std::vector<HeatCell> cells = heat_map_of({.players = 4, .death_places = {{10, 2}, {10, 2}, {40, 2}}});
    const HeatCell hottest = std::ranges::max(cells, {}, [](const HeatCell& cell) { return cell.deaths[0]; });
    CHECK(hottest.box.min == Vec2{10, 2});
    CHECK(hottest.deaths[0] == doctest::Approx(0.5));
    CHECK(std::ranges::none_of(cells, [](const HeatCell& cell) { return cell.box.min.x > 13 && cell.box.min.x < 37; }));
    CHECK(heat_colour(0).opacity == 0);
    CHECK(heat_colour(1e6).ink == heat_colour(heat_steps.back()).ink);
}

TEST_CASE("a simulated player's ghost moves between samples, dies, and comes back at the checkpoint") {
    const std::array ghosts{playtest::Ghost{{Vec2{0, 0}, Vec2{1, -9}, std::nullopt, Vec2{5, 0}, Vec2{6, 0}}}};
    const auto at = [&](double samples) { return feet_at(ghosts[0], samples / playtest::Ghost::hz); };
    CHECK(at(3.5).value().x == doctest::Approx(5.5));
    CHECK(!at(2.5));
    CHECK(!at(9));
    const std::vector<GhostDeath> deaths = deaths_of(ghosts, {{0, -2}, {9, 9}});
    REQUIRE(deaths.size() == 1);
    CHECK(deaths[0].at == Vec2{1, -2});
}

TEST_CASE("each timed input is marked once, the tightest first") {
    const solver::Walkthrough route{
        .path = {{0, 0}, {1, 1}, {2, 0}},
        .jumps = {{.last_step = 2, .window = {0.3}}},
        .timings = {{.seconds = 0.3}, {.step = 1, .seconds = 0.05, .kind = solver::InputKind::lasso_release}}};
    const std::vector<TimedMark> marks = timed_marks(route);
    REQUIRE(marks.size() == 2);
    CHECK(marks[0].label == "lasso release 50 ms");
    CHECK(marks[1].flight == route.path);
}

TEST_CASE("a window on the edge of two bands is in the wider") {
    const auto band = [](double seconds) { return window_bands[band_of(seconds)].name; };
    CHECK(band(11.0 / 120) == "very tight");
    CHECK(band(12.0 / 120) == "tight");
    CHECK(band(1) == "easy");
}

TEST_CASE("the ghost moves between steps, and waits at the goal") {
    const solver::Walkthrough route{.seconds = 2, .path = {{0, 0}, {2, 0}, {2, 4}}};
    CHECK(feet_at(route, 1.5) == Vec2{2, 2});
    CHECK(feet_at(route, 9) == Vec2{2, 4});
}

} // namespace
} // namespace coyote
