// Random input must neither crash the game nor leave it stuck. tools/monkey runs this with other seeds, on a display.

#include "app/commands/named_files.hpp"
#include "app/window/play_frames.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "shell/events.hpp"
#include "shell/monkey.hpp"
#include "speed/unseen_window.hpp"
#include "support/flat_map.hpp"
#include "support/scratch_folder.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <unistd.h>

namespace coyote {
namespace {

namespace fs = std::filesystem;

/// A frame that takes longer ends the program, with SIGALRM.
constexpr unsigned longest_frame_seconds = 60;

/// One key to a frame, and then time for a wipe.
using Keys = std::vector<SDL_Scancode>;

Keys after_backing_out(const Keys& keys) {
    Keys all(7, SDL_SCANCODE_ESCAPE); // Odd, since in a level Esc opens the pause menu and closes it by turns.
    all.insert(all.end(), keys.begin(), keys.end());
    return all;
}

/// Keys that must lead somewhere from any screen. They may take a second try, and a third if the goal came between.
class WayOut {
public:
    WayOut(std::string goal, Keys keys, std::function<bool(std::string_view window_title)> arrived)
        : goal_(std::move(goal)), keys_(std::move(keys)), arrived_(std::move(arrived)) {}

    /// Whether it has arrived.
    bool step(SDL_Window* window) {
        constexpr std::size_t wipe_frames = 7;
        constexpr std::size_t most_tries = 3;
        const std::size_t each_try = keys_.size() + wipe_frames;
        if (is_editing(window)) {
            leave_the_editor();
            return false;
        }
        if (const std::size_t index = frame_++ % each_try; index < keys_.size()) {
            push_key_tap(keys_[index]);
        }
        if (frame_ % each_try == 0 && arrived_(SDL_GetWindowTitle(window))) {
            return true;
        }
        if (frame_ == most_tries * each_try) {
            FAIL("the keys did not lead ", goal_);
        }
        return false;
    }

private:
    /// Esc ends whatever is open, Ctrl+W closes it, and Delete discards the changes. The keys then begin again.
    void leave_the_editor() {
        constexpr std::array keys{SDL_SCANCODE_ESCAPE,  SDL_SCANCODE_UNKNOWN, SDL_SCANCODE_W,      SDL_SCANCODE_UNKNOWN,
                                  SDL_SCANCODE_UNKNOWN, SDL_SCANCODE_DELETE,  SDL_SCANCODE_UNKNOWN};
        const SDL_Scancode key = keys.at(editor_frames_++ % keys.size());
        SDL_SetModState(key == SDL_SCANCODE_W ? KMOD_LCTRL : KMOD_NONE);
        push_key_tap(key);
        SDL_SetModState(KMOD_NONE);
        frame_ = 0;
        REQUIRE_MESSAGE(editor_frames_ < 10 * keys.size(), "the keys did not lead out of the editor");
    }

    std::size_t editor_frames_ = 0;
    std::string goal_;
    Keys keys_;
    std::function<bool(std::string_view)> arrived_;
    std::size_t frame_ = 0;
};

/// The window is named after the level in play, if there is one.
std::deque<WayOut> to_title_and_into_play() {
    return {{"to the title", after_backing_out({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN}),
             [](std::string_view title) { return title == "Coyote"; }},
            {"into play", after_backing_out({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN}),
             [](std::string_view title) { return title != "Coyote"; }}};
}

/// `coyote play` has no title. Only the end of the program ends this one.
std::deque<WayOut> out_of_the_program() {
    Keys keys;
    for (int round = 0; round < 4; ++round) {
        keys.insert(keys.end(), {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DELETE, SDL_SCANCODE_DELETE});
    }
    return {{"out of the program", keys, [](std::string_view) { return false; }}};
}

/// All that the panel can write to is in the working folder, which is the home too.
struct Enclosure {
    Enclosure() {
        fs::current_path(home.path());
        fs::copy_file(data_folder() / "assets/moves/moves.toml", "moves.toml");
        write_atomically("tuning.toml", "[jump]\n");
        fs::create_directories(own_map.parent_path());
        write_atomically(own_map, flat_map({spawn_object, goal_object}));
        write_atomically(own_map.parent_path() / "broken.tmx", "<map");
    }
    ~Enclosure() {
        alarm(0);
        fs::current_path(former_folder);
    }
    Enclosure(const Enclosure&) = delete;
    Enclosure& operator=(const Enclosure&) = delete;

    /// A game that has quit is started again. With no `level` it starts at its title.
    void run(std::uint64_t seed, int bouts, const fs::path& level) {
        std::vector<fs::path> maps;
        std::ranges::transform(named_levels(std::array{data_folder() / "levels"}), std::back_inserter(maps),
                               &NamedLevel::file);
        maps.insert(maps.end(), 4, data_folder() / "levels/practice/training-room.tmx");
        maps.insert(maps.end(), 3, own_map);
        const Options options{.level = level,
                              .tuning = "tuning.toml",
                              .moves = "moves.toml",
                              .size = {640, 360},
                              .overlay = !level.empty(),
                              .edit = starts_in_the_editor};
        for (Random seeds(seed); bouts > 0; ++starts) {
            Monkey monkey(seeds.next(), maps, {own_map, options.moves, options.tuning});
            play(options, monkey, bouts);
        }
    }

    /// Each bout of random input is followed by the way out.
    void play(const Options& options, Monkey& monkey, int& bouts) {
        std::deque<WayOut> ways;
        int frames_on_way = 0;
        play_frames(options, [&](Screen& screen) -> std::optional<double> {
            alarm(longest_frame_seconds);
            if (shown) {
                screen.present();
            }
            if (ways.empty()) {
                const double seconds = monkey.act(screen.window());
                if (++random_frames % frames_in_a_bout == 0) {
                    monkey.let_go();
                    ways = options.level.empty() ? to_title_and_into_play() : out_of_the_program();
                    --bouts;
                }
                return seconds;
            }
            ++frames_on_way;
            if (ways.front().step(screen.window())) {
                ways.pop_front();
            }
            if (ways.empty()) {
                frames_on_way = 0;
                monkey.set_off();
            }
            return ways.empty() && bouts == 0 ? std::nullopt : std::optional{0.1};
        });
        // The monkey's last press may take a frame or two to quit.
        CHECK_MESSAGE((frames_on_way <= 2 || !options.level.empty()), "the way to the title quit the game");
    }

    int frames_in_a_bout = 100;
    bool shown = false;
    bool starts_in_the_editor = false;
    int random_frames = 0;
    int starts = 0;
    fs::path former_folder = fs::current_path();
    ScratchFolder home;
    fs::path own_map = home / "coyote/levels/my ## map.tmx";
};

TEST_CASE_FIXTURE(Enclosure, "random input leaves the game able to reach its title, and `play` able to quit") {
    use_unseen_windows(home.path());
    run(1, 2, {});
    run(2, 1, data_folder() / "levels/practice/training-room.tmx");
}

TEST_CASE_FIXTURE(Enclosure, "random input leaves the editor able to close") {
    use_unseen_windows(home.path());
    starts_in_the_editor = true;
    frames_in_a_bout = 300;
    run(3, 1, "new.tmx");
    run(4, 1, data_folder() / "levels/starter.tmx");
}

TEST_CASE_FIXTURE(Enclosure, "random input on a display" * doctest::skip()) {
    const char* seed_text = SDL_getenv("MONKEY_SEED");
    REQUIRE_MESSAGE(seed_text != nullptr, "tools/monkey runs this");
    const std::uint64_t seed = std::stoull(seed_text);
    SDL_setenv("XDG_DATA_HOME", home.path().c_str(), 1);
    frames_in_a_bout = 250;
    shown = true;
    starts_in_the_editor = seed % 4 == 1;
    const std::array<fs::path, 4> levels{own_map, data_folder() / "levels/starter.tmx"};
    run(seed, 8, levels.at(seed % 4));
    fmt::print("seed {}: {} frames of random input, {} starts\n", seed, random_frames, starts);
}

} // namespace
} // namespace coyote
