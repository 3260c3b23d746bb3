#include "input/tape.hpp"
#include "os/files.hpp"
#include "support/flat_map.hpp"
#include "window/game_window.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

namespace fs = std::filesystem;

/// The menus' colours, from the theme.
constexpr Ink accent{0xffc94d};
constexpr Ink ink{0x2a1732};

/// The game, installed with two levels of its own, and a user who goes by the window's title and colours.
struct Installed {
    Installed() : program(install_in(folder.path())) {
        for (const std::string name : {"1-First", "2-Second"}) {
            std::string map = flat_map({spawn_object, goal_object});
            map.insert(map.find("<objectgroup"),
                       R"(<properties><property name="title" value=")" + name.substr(2) + R"("/></properties>)");
            write_atomically(folder / "levels" / (name + ".tmx"), map);
        }
        write_atomically(folder / "levels/campaign.toml", "levels = ['*']");
    }

    void start() {
        game.emplace(folder.path(), Words{desktop.variable(), program});
        desktop.xdotool({"search", "--sync", "--onlyvisible", "--name", "Coyote", "windowfocus", "--sync"});
        wait_until("the title shows", [&] { return on_a_button(); });
    }

    bool on_a_button() const { return desktop.look().find(accent, 150).has_value(); }
    bool on_a_panel() const { return on_a_button() && desktop.look().find(ink, 350).has_value(); }
    void wait_for_panel(bool shown) const {
        wait_until(shown ? "a panel shows" : "the panel goes", [&] { return on_a_panel() == shown; });
    }

    void wait_for_level(const std::string& title) const {
        wait_until(title + " begins", [&] {
            return desktop.xdotool({"getwindowfocus", "-f", "getwindowname"}) == "Coyote: " + title + "\n";
        });
        wait_for_panel(false);
    }

    void quit_from_pause() {
        desktop.xdotool({"key", "Escape", "Up", "Return"});
        CHECK(game->status() == 0);
    }

    fs::path saved(const std::string& name) const { return folder / ".local/share/coyote" / name; }

    ScratchFolder folder;
    std::string program;
    Desktop desktop;
    std::optional<Process> game;
};

TEST_CASE_FIXTURE(Installed, "from the title through a level to its results, and on from there after a new start") {
    start();
    desktop.xdotool({"key", "Return", "sleep", "1.5", "key", "Return"}); // The second skips the opening.
    wait_for_level("First");

    desktop.xdotool({"key", "Escape"});
    wait_for_panel(true);
    desktop.xdotool({"key", "Down", "Up", "space", "keydown", "Right"}); // Space is also the key for jump.
    wait_until("the run is saved",
               [&] { return content_of(saved("progress.txt")).find("1-First") != std::string::npos; });
    desktop.xdotool({"keyup", "Right"});
    wait_for_panel(true);
    desktop.xdotool({"key", "Return"});
    wait_for_level("Second");
    quit_from_pause();

    // Of all those keys the level heard only of Right.
    std::size_t tapes = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(saved(""))) {
        if (entry.path().extension() == ".tape") {
            ++tapes;
            CHECK(load_tape(entry.path()).inputs.at(0).input == Input{ButtonChange{Button::right, true}});
        }
    }
    CHECK(tapes > 0);

    start();
    desktop.xdotool({"key", "Return"});
    wait_for_level("Second");
    quit_from_pause();
}

TEST_CASE("`play` writes no progress") {
    GameWindow game(flat_map({spawn_object, goal_object}));
    game.hold("Right");
    game.wait_for_step("\"goal\"");
    CHECK(game.interrupt() == 0);
    CHECK_FALSE(fs::exists(game.file(".local/share/coyote/progress.txt")));
}

} // namespace
} // namespace coyote
