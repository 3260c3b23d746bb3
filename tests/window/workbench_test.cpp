#include "input/tape.hpp"
#include "os/files.hpp"
#include "support/flat_map.hpp"
#include "tuning/tuning_file.hpp"
#include "window/game_window.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace coyote {
namespace {

constexpr std::string_view far_spawn = R"(<object id="2" type="spawn" x="-320" y="0"><point/></object>)";

/// On the timeline, a little after its start; and in the sky, left of the player.
constexpr Pixel early_on_the_timeline{180, 702};
constexpr Pixel in_the_sky{200, 300};

void wait_for_banner(const GameWindow& game, Ink ink, bool shown) {
    constexpr int stripe = 250; // Longer than anything in the panel of that colour, which is closed anyway.
    wait_until(shown ? "the message shows" : "the message goes",
               [&] { return game.desktop().look().find(ink, stripe).has_value() == shown; });
}

void run_a_little(GameWindow& game) {
    game.hold("Right");
    game.hold("space");
    game.wait_for_step("\"jump\"");
    game.wait_for_step("\"land\"");
    game.let_go("space");
    game.let_go("Right");
}

/// Leaves the panel closed.
void type_coyote_time(GameWindow& game, const std::string& seconds) {
    game.tap("F1");
    game.type_into(game.slider("jump.coyote_time").field, seconds, "Return");
    game.tap("F1");
}

void ask_to_quit(const GameWindow& game) {
    game.desktop().xdotool({"key", "Escape", "Escape"});
    wait_for_banner(game, Ink::violet, true);
}

TEST_CASE("a saved level is reloaded round the player, and a broken one shows its error until it is mended") {
    GameWindow game(flat_map());
    run_a_little(game);
    write_atomically(game.file("level.tmx"), flat_map().substr(0, 100));
    wait_for_banner(game, Ink::red, true);
    game.hold("space");
    game.wait_for_step("\"jump\"");

    write_atomically(game.file("level.tmx"), flat_map({far_spawn}));
    game.wait_for_attempt(2);
    wait_for_banner(game, Ink::red, false);
    CHECK(field_of(game.wait_for_step("{"), "x") > 1);
    game.tap("r");
    game.wait_for_attempt(3);
    CHECK(field_of(game.wait_for_step("{"), "x") == -10);

    CHECK(game.interrupt() == 0);
    game.check_replays(2);
    game.check_replays(3);
}

TEST_CASE("a half-written rig shows its error while the play goes on, until it is whole") {
    GameWindow game(flat_map(), {}, GameWindow::Assets::copied);
    const std::filesystem::path rig = game.file("assets/rigs/coyote/clips.toml");
    const std::string whole = content_of(rig);
    write_atomically(rig, whole.substr(0, whole.rfind('=') + 1));
    wait_for_banner(game, Ink::red, true);
    run_a_little(game);

    write_atomically(rig, whole);
    wait_for_banner(game, Ink::red, false);
    CHECK(game.interrupt() == 0);
    game.check_replays(1);
}

TEST_CASE("play goes on from a point on the timeline, and from where a click teleports to") {
    GameWindow game(flat_map(), {"--overlay"});
    game.wait_for_step("\"t\":1"); // So that the jump lies well to the right of the click.
    run_a_little(game);
    game.desktop().click(early_on_the_timeline);
    wait_until("the first take ends",
               [&] { return content_of(game.tape_file(1)).find("unfinished") == std::string::npos; });
    game.tap("p");
    game.wait_for_attempt(2);
    game.desktop().click(in_the_sky);
    game.wait_for_attempt(3);
    game.wait_for_step("\"land\"");
    game.process().signal(SIGHUP);
    CHECK(game.process().status() == 0);

    CHECK(game.trace(1).find("\"jump\"") != std::string::npos);
    CHECK(game.trace(2).find("\"jump\"") == std::string::npos);
    CHECK(load_tape(game.tape_file(3)).start.value_or(Start{}).position.x < -2);
    for (const int attempt : {1, 2, 3}) {
        game.check_replays(attempt);
    }
}

TEST_CASE("a click on a row of the Levels page opens that level") {
    constexpr Pixel level_tab{1087, 465};
    constexpr Pixel levels_page{1065, 491};
    constexpr Pixel first_row{1000, 441};
    GameWindow game(flat_map(), {"--overlay"});
    write_atomically(game.file("other.tmx"), flat_map({far_spawn, goal_object}));
    game.slider("jump.coyote_time");
    game.desktop().click(level_tab);
    game.desktop().click(levels_page);
    wait_until("the other level opens", [&] {
        game.desktop().click(first_row);
        return std::filesystem::exists(game.tape_file(2));
    });
    game.wait_for_attempt(2);
    CHECK(field_of(game.wait_for_step("{"), "x") == -10);
    CHECK(game.interrupt() == 0);
}

TEST_CASE("an edited tuning file spares unsaved sliders, and quitting asks what to do with them") {
    const ScratchFolder folder;
    write_atomically(folder / "mine.toml", "[run]\nspeed = 5\n");
    GameWindow game(flat_map(), {"--tuning", (folder / "mine.toml").string()});
    type_coyote_time(game, "0.5");
    write_atomically(folder / "mine.toml", "[run]\nspeed = 3\n");
    game.hold("Right");
    game.wait_for_step("\"vx\":3,");

    ask_to_quit(game);
    game.tap("Escape");
    wait_for_banner(game, Ink::violet, false);
    ask_to_quit(game);
    double expected = 0.5;
    SUBCASE("Save") {
        game.tap("Return");
    }
    SUBCASE("Discard") {
        game.tap("Delete");
        expected = Tuning{}.coyote_time;
    }
    CHECK(game.process().status() == 0);
    CHECK(tuning_in(folder / "mine.toml").coyote_time == expected);
    CHECK(tuning_in(folder / "mine.toml").run_speed == 3);
    CHECK(game.process().errors().find("recovered") == std::string::npos);
}

TEST_CASE("a tuning saved from the panel needs no question, and its file is followed from then on") {
    GameWindow game(flat_map(), {"--overlay"});
    game.type_into(game.slider("jump.coyote_time").field, "0.5", "ctrl+s"); // Which takes the value in too.
    const std::filesystem::path file = game.file(".local/share/coyote/tuning.toml");
    wait_until("the file is written", [&] { return std::filesystem::exists(file); });
    Tuning tuning = tuning_in(file);
    CHECK(tuning.coyote_time == 0.5);

    run_a_little(game);
    tuning.run_speed = 3;
    save_tuning(file, tuning);
    game.hold("Left");
    game.wait_for_step("\"vx\":-3,");
    game.desktop().xdotool({"key", "Escape", "Escape", "Escape"});
    CHECK(game.process().status() == 0);
    CHECK(game.process().errors().find("recovered") == std::string::npos);
}

TEST_CASE("saving on the way out spares a tuning that this run never loaded") {
    GameWindow game(flat_map());
    type_coyote_time(game, "0.5");
    write_atomically(game.file(".local/share/coyote/tuning.toml"), "run.speed = 3");
    ask_to_quit(game);
    const auto first = game.desktop().look().find(Ink::violet, 250);
    game.tap("Return");
    wait_until("the next question shows", [&] { return game.desktop().look().find(Ink::violet, 250) != first; });
    game.tap("Return");
    CHECK(game.process().status() == 0);
    CHECK(content_of(game.file(".local/share/coyote/tuning.toml")) == "run.speed = 3");
    CHECK(tuning_in(game.file(".local/share/coyote/tuning-2.toml")) == Tuning{.coyote_time = 0.5});
}

TEST_CASE("the panel's shortcuts work on a layout with no Latin letters") {
    GameWindow game(flat_map(), {"--overlay"});
    game.type_into(game.slider("jump.coyote_time").field, "0.5", "Return");
    game.tap("Shift_R"); // X gives the layout to the keyboard that was last used.
    REQUIRE(run_to_end(game.file(""), {game.desktop().variable(), "setxkbmap", "ru"}).status == 0);
    game.tap("ctrl+Cyrillic_i");    // B's key: tuning B.
    game.tap("ctrl+Cyrillic_yeru"); // S's.
    wait_until("B is saved", [&] { return std::filesystem::exists(game.file(".local/share/coyote/tuning-B.toml")); });
}

TEST_CASE("a signal cannot ask, so unsaved tuning goes to a recovery file") {
    GameWindow game(flat_map());
    type_coyote_time(game, "0.5");
    game.process().signal(SIGTERM);
    CHECK(game.process().status() == 0);
    const std::filesystem::path recovered = game.file(".local/share/coyote/recovered-tuning.toml");
    CHECK(game.process().errors().find(recovered.string()) != std::string::npos);
    CHECK(tuning_in(recovered).coyote_time == 0.5);
}

TEST_CASE("a trace whose reader has gone ends the game, but not before the tape is written") {
    const ScratchFolder folder;
    write_atomically(folder / "level.tmx", flat_map());
    const Finished done =
        run_to_end(folder.path(), {"SDL_VIDEODRIVER=dummy", "sh", "-c",
                                   R"("$0" play level.tmx --record take.tape --trace - | head -n 1)", COYOTE_PROGRAM});
    CHECK(done.errors.find("standard output: cannot be written") != std::string::npos);
    CHECK(load_tape(folder / "take.tape").length > Micros{});
}

} // namespace
} // namespace coyote
