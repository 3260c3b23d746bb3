#include "input/tape.hpp"
#include "session/session.hpp"
#include "support/stage.hpp"
#include "tiled/load.hpp"

#include <doctest/doctest.h>

#include <map>
#include <set>

namespace coyote {
namespace {

std::set<std::filesystem::path> shipped_levels() {
    std::set<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator{COYOTE_SOURCE_DIR "/levels"}) {
        if (entry.path().extension() == ".tmx") {
            files.insert(entry.path());
        }
    }
    return files;
}

/// Plays with the shipped tuning until the goal, the first death or the tape's end.
GameState replay(const std::filesystem::path& level, const Tape& tape) {
    Session session{std::make_shared<const World>(load_level(level), test::shipped_moves()), Tuning{}, tape.inputs};
    const Micros end = natural_end(tape);
    while (!session.state().finished_at && session.state().deaths == 0 && session.state().clock.now() < end) {
        session.step();
    }
    return session.state();
}

TEST_CASE("every shipped level's tape reaches the goal without a death") {
    const std::set<std::filesystem::path> levels = shipped_levels();
    REQUIRE_FALSE(levels.empty());
    for (const std::filesystem::path& level : levels) {
        const std::string name = level.filename().string();
        SUBCASE(name.c_str()) {
            const Tape tape = load_tape(std::filesystem::path{level}.replace_extension(".tape"));
            CHECK_MESSAGE(tape.tuning.empty(), "take out its 'tuning' lines, so that it follows the shipped tuning");

            const GameState end = replay(level, tape);
            INFO("the replay stopped at ", end.clock.seconds(), " s");
            CHECK(end.deaths == 0);
            CHECK(end.finished_at.has_value());
        }
    }
}

TEST_CASE("the campaign is four regions of five levels and a remix, and half an hour of winning tapes") {
    std::map<std::string, std::array<int, 2>> main_and_remix;
    double seconds = 0;
    for (const std::filesystem::path& file : shipped_levels()) {
        if (std::isdigit(file.filename().string().front()) == 0) {
            continue;
        }
        const Level level = load_level(file);
        const double taken =
            replay(file, load_tape(std::filesystem::path{file}.replace_extension(".tape"))).clock.seconds();
        CHECK_MESSAGE(level.par >= taken, file.filename().string(), " has a par that its tape does not make");
        ++main_and_remix[level.region].at(level.remix ? 1 : 0);
        seconds += taken;
    }
    CHECK(main_and_remix.size() == 4);
    for (const auto& [region, counts] : main_and_remix) {
        CHECK(counts == std::array{5, 1});
    }
    CHECK(seconds >= 30 * 60);
}

} // namespace
} // namespace coyote
