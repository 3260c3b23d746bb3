#include "os/files.hpp"
#include "window/desktop.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace coyote {
namespace {

/// Where a place in a new level shows when the editor opens it, in metres.
Pixel in_new_level(double x, double y) {
    constexpr double pixels_per_metre = 21.6;
    return {static_cast<int>(370.4 + x * pixels_per_metre), static_cast<int>(342 - (y + 12) * pixels_per_metre)};
}

constexpr Pixel key_in_the_palette{50, 572};
constexpr Pixel door_in_the_palette{124, 572};
constexpr Pixel link_tool{488, 21};

/// Where the test pane's list begins.
constexpr int findings_top = 446;

/// The real program's editor, on level.tmx in a folder of its own.
class EditorWindow {
public:
    EditorWindow() { start("edit"); }

    void start(const std::string& command) {
        game_.emplace(folder.path(), Words{desktop.variable(), COYOTE_PROGRAM, command, "level.tmx"});
        desktop.xdotool({"search", "--sync", "--onlyvisible", "--name", "Coyote:", "windowfocus", "--sync"});
    }

    void tap(const std::string& key) const { desktop.xdotool({"key", key}); }

    void wait_for_title(const std::string& title) const {
        wait_until("the window is named " + title,
                   [&] { return desktop.xdotool({"getwindowfocus", "getwindowname"}) == "Coyote: " + title + "\n"; });
    }

    void wait_for_question(bool shown = true) const {
        constexpr int stripe = 400;
        wait_until("a question comes or goes",
                   [&] { return desktop.look().find(Ink::violet, stripe).has_value() == shown; });
    }

    /// The first entry of the test pane that has a bar of this colour.
    Pixel wait_for_entry(Ink ink) const {
        constexpr int pane_left = 975;
        constexpr int bars_right = 1000;
        std::optional<Pixel> found;
        wait_until("the test pane lists it", [&] {
            const Screenshot screen = desktop.look();
            for (int y = screen.height() - 1; y >= findings_top; --y) {
                for (int x = pane_left; x < bars_right; ++x) {
                    found = screen.is({x, y}, ink) && screen.is({x + 2, y + 12}, ink) ? Pixel{x + 40, y + 6} : found;
                }
            }
            return found.has_value();
        });
        return *found;
    }

    std::string save() const {
        tap("ctrl+s");
        wait_for_title("level.tmx");
        wait_until("the file is there", [&] { return !level().empty(); });
        return level();
    }

    std::string level() const { return content_of(folder / "level.tmx"); }
    int solve() const {
        return run_coyote(folder.path(), {"solve", "level.tmx", "--strict", "--min-window", "100"}).status;
    }
    Process& game() { return *game_; }

    ScratchFolder folder;
    Desktop desktop;

private:
    std::optional<Process> game_;
};

TEST_CASE_FIXTURE(EditorWindow, "a drag blocks the level, and a click on a repair mends it") {
    const std::string first = save();
    desktop.drag(in_new_level(12, -4), in_new_level(25, -18)); // Round the far ledge and its goal.
    desktop.drag(in_new_level(14, -14), in_new_level(27, -8));
    wait_for_title("level.tmx *");
    const std::string blocked = save();

    desktop.click(wait_for_entry(Ink::green));
    wait_for_title("level.tmx *");
    CHECK(save() != blocked);
    CHECK(solve() == 0);

    tap("ctrl+z");
    tap("ctrl+z");
    wait_for_title("level.tmx *");
    CHECK(save() == first);
}

TEST_CASE_FIXTURE(EditorWindow, "a key and a door come from the palette, and a drag links them") {
    save();
    desktop.click(door_in_the_palette);
    desktop.drag(in_new_level(16, -11), in_new_level(17, -1));
    wait_for_entry(Ink::accent); // It never opens.
    desktop.drag(key_in_the_palette, in_new_level(6, -11));
    desktop.click(link_tool);
    desktop.drag(in_new_level(6, -11), in_new_level(16.5, -8));
    wait_until("the link is saved", [&] {
        tap("ctrl+s");
        return level().find(R"(<property name="when" value="key"/>)") != std::string::npos;
    });
    CHECK(solve() == 0);
}

TEST_CASE_FIXTURE(EditorWindow, "unsaved work is played, outlives a kill, and is asked about on leaving") {
    const std::string first = save();
    desktop.drag(in_new_level(14, -14), in_new_level(13, -14));
    wait_for_title("level.tmx *");
    tap("F2");
    wait_for_title("level");
    tap("F2");
    wait_for_title("level.tmx *");
    game().signal(SIGKILL);
    game().status();
    CHECK(level() == first);

    start("play");
    tap("F2");
    wait_for_question();
    tap("Return");
    wait_for_title("level.tmx *");
    tap("ctrl+w");
    wait_for_question();
    tap("Return");
    CHECK(game().status() == 0);
    CHECK(level().find(R"(x="768")") != std::string::npos);
}

TEST_CASE_FIXTURE(EditorWindow, "a save from outside meets unsaved work, and both are kept") {
    const std::string theirs = save() + "<!-- theirs -->\n";
    tap("ctrl+a");
    tap("Right");
    wait_for_title("level.tmx *");
    write_atomically(folder / "level.tmx", theirs);
    wait_for_question();
    tap("Return");
    wait_for_question(false);
    CHECK(save().find(R"(x="16")") != std::string::npos);
    CHECK(content_of(folder / "level-theirs.tmx") == theirs);
}

} // namespace
} // namespace coyote
