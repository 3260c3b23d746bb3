// The whole game in a window that shows nowhere, worked by events that Xvfb cannot send.

#include "app/profile/profile.hpp"
#include "app/window/focus_click.hpp"
#include "app/window/play_frames.hpp"
#include "input/tape.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "pack/play_store.hpp"
#include "shell/events.hpp"
#include "speed/unseen_window.hpp"
#include "support/flat_map.hpp"
#include "support/scratch_folder.hpp"
#include "tiled/load.hpp"
#include "tuning/tuning_file.hpp"

#include <doctest/doctest.h>
#include <imgui.h>

namespace coyote {
namespace {

using Act = std::function<void()>;

/// Places in a window of 1280 by 720, from its top left.
constexpr Vec2 title_play{240, 380};
constexpr Vec2 pause_quit{640, 552};
constexpr Vec2 touch_pause{1224, 56};
constexpr Vec2 window_less{722, 321};
constexpr Vec2 window_more{928, 321};
constexpr Vec2 window_name{380, 321};

struct Player {
    Player() {
        use_unseen_windows(home.path());
        has_played_before();
    }

    /// Leaves time for a wipe after each act. Whether the game quit by itself after the last.
    bool play(const std::vector<Act>& acts) {
        constexpr std::size_t frames_each = 8;
        std::size_t frame = 0;
        bool ran_out = false;
        play_frames(options, [&](const Screen& screen) -> std::optional<double> {
            window = screen.window();
            if (frame % frames_each == 0 && frame / frames_each < acts.size()) {
                acts[frame / frames_each]();
            }
            ran_out = ++frame > acts.size() * frames_each;
            return ran_out ? std::nullopt : std::optional{0.1};
        });
        REQUIRE(frame > (acts.size() - 1) * frames_each);
        return !ran_out;
    }

    static Vec2 share_of(Vec2 at) { return {at.x / 1280, at.y / 720}; }

    static Act key(SDL_Scancode code) {
        return [=] { push_key_tap(code); };
    }

    /// So that Play leads straight to the first level, with no opening.
    static void has_played_before() { open_level(0); }

    static std::vector<std::filesystem::path> campaign() {
        return pack::Pack{data_folder() / "levels/campaign.toml", pack::Trust::own}.levels();
    }

    static void open_level(std::size_t place) { Profile(user_folder()).open_level(campaign().at(place).stem()); }

    static Act tap(Vec2 at) {
        return [=] {
            push_finger(SDL_FINGERDOWN, 0, share_of(at));
            push_finger(SDL_FINGERUP, 0, share_of(at));
        };
    }

    Act click(Vec2 at) const {
        return [=, this] { push_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, window, share_of(at)); };
    }

    Act click_and_lift(Vec2 at) const {
        return [=, this] {
            click(at)();
            push_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, window, share_of(at));
        };
    }

    static Act drop(const std::filesystem::path& file) {
        return [=] { push_drop(SDL_DROPFILE, file); };
    }

    static Act sees_pointer(bool shown) {
        return [=] { CHECK((SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE) == shown); };
    }

    Act plug_in() {
        return [this] {
            pad_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0, SDL_CONTROLLER_BUTTON_MAX, 0);
            REQUIRE(pad_index >= 0);
        };
    }

    Act pad(SDL_GameControllerButton button) const {
        return [=, this] {
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(pad_index);
            for (const Uint32 type : {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP}) {
                push({.cbutton = {.type = type, .which = id, .button = static_cast<Uint8>(button)}});
            }
        };
    }

    Act sees(const std::string& title) const {
        return [=, this] { CHECK(std::string{SDL_GetWindowTitle(window)} == title); };
    }

    Act sees_level(std::size_t place) const { return sees("Coyote: " + load_level(campaign().at(place)).title); }

    ScratchFolder home;
    Options options{.size = {640, 360}};
    SDL_Window* window = nullptr;
    int pad_index = -1;
};

TEST_CASE_FIXTURE(Player, "a dropped map plays, and one that cannot leaves the game as it was") {
    std::string map = flat_map();
    map.insert(map.find("<objectgroup"), R"(<properties><property name="title" value="Mine"/></properties>)");
    write_atomically(home / "my map.tmx", map);
    write_atomically(home / "broken.tmx", "<map");
    CHECK_FALSE(play({drop(home / "my map.tmx"), drop(home / "broken.tmx"), sees("Coyote: Mine")}));
}

TEST_CASE_FIXTURE(Player, "a dropped pack is kept, plays through as a plain run, and its plays are exported") {
    const std::string map = flat_map({spawn_object, goal_object});
    write_atomically(home / "sent.zip",
                     pack::zipped({{"pack.toml", "levels = ['b.tmx', 'a.tmx']\ntuning = 'feel.toml'"},
                                   {"feel.toml", "[run]\nspeed = 12"},
                                   {"a.tmx", map},
                                   {"b.tmx", map}}));
    const Act enter = key(SDL_SCANCODE_RETURN);
    const Act run = [] { push_key(SDL_KEYDOWN, SDL_SCANCODE_RIGHT); };
    const Act stop = [] { push_key(SDL_KEYUP, SDL_SCANCODE_RIGHT); };
    const Act wait = [] {};
    std::string note = "Flat";
    for (int word = 0; word < 30; ++word) { // Enough to wrap.
        note += " and flat";
    }
    const Act type = [&] {
        for (const char letter : note) {
            push({.text = {.type = SDL_TEXTINPUT, .text = {letter}}});
        }
    };
    const Act keep_and_escape = [] { // In one frame, as on a slow machine.
        push_key_tap(SDL_SCANCODE_RETURN);
        push_key_tap(SDL_SCANCODE_ESCAPE);
    };
    const Act quit = [] { push({.type = SDL_QUIT}); };
    CHECK(play({drop(home / "sent.zip"),
                enter,
                sees("Coyote: b"),
                key(SDL_SCANCODE_N),
                type,
                keep_and_escape,
                run,
                stop,
                wait,
                wait,
                enter,
                sees("Coyote: a"),
                run,
                stop,
                wait,
                wait,
                enter,
                enter,
                key(SDL_SCANCODE_DOWN),
                enter,
                key(SDL_SCANCODE_UP),
                enter,
                quit})); // The pack's tuning is no unsaved work to ask about.
    const pack::Pack kept{pack::packs_in(user_folder() / "packs").at(0)};
    CHECK(kept.title() == "sent");
    CHECK(read_text(user_folder() / "progress.txt", mebibyte).find("pack:" + kept.id() + "/a.tmx") !=
          std::string::npos);
    pack::TesterPlays plays;
    const std::string tester = pack::PlayStore{user_folder(), kept}.exported().tester;
    REQUIRE(plays.add(user_folder() / ("sent-plays-of-" + tester + ".zip")) == 2);
    const pack::PlayRecord& first = *plays.all().front();
    CHECK((first.level == "b.tmx" && first.finished && first.marks.empty()));
    CHECK(first.tape.find("run.speed=12") != std::string::npos);
    CHECK(first.notes.at(0).text == note);
}

TEST_CASE_FIXTURE(Player, "a new player sees the opening, which ends by itself or is skipped") {
    const Act enter = key(SDL_SCANCODE_RETURN);
    for (const char* file : {"progress.txt", "progress.txt.backup"}) {
        REQUIRE(std::filesystem::remove(user_folder() / file));
    }
    play({enter, sees("Coyote"), key(SDL_SCANCODE_ESCAPE), sees_level(0)});
    std::vector<Act> acts(13, sees("Coyote"));
    acts.front() = enter;
    acts.insert(acts.end(), {[] {}, [] {}, sees_level(0)});
    play(acts);
}

TEST_CASE_FIXTURE(Player, "the pause menu retries on the tape, and skips a level for good") {
    Profile(user_folder()).set_settings({.offer_skip = true});
    options.record = home / "take.tape";
    const auto choose = [](int row) {
        return [=] {
            for (int down = 0; down < row; ++down) {
                push_key_tap(SDL_SCANCODE_DOWN);
            }
            push_key_tap(SDL_SCANCODE_RETURN);
        };
    };
    const Act pause = key(SDL_SCANCODE_ESCAPE);
    play({choose(0), pause, choose(1), pause, choose(3), sees_level(1)});
    CHECK(load_tape(home / "take-2.tape").inputs.at(0).input == Input{Retry{}});
    play({choose(0), sees_level(1)});
}

TEST_CASE_FIXTURE(Player, "skipping the last level leads through the ending and the credits to the title") {
    Profile(user_folder()).set_settings({.offer_skip = true});
    std::size_t last = campaign().size() - 1;
    while (load_level(campaign()[last]).remix) {
        --last;
    }
    open_level(last);
    const Act enter = key(SDL_SCANCODE_RETURN);
    const Act down = key(SDL_SCANCODE_DOWN);
    CHECK(play({enter, sees_level(last), key(SDL_SCANCODE_ESCAPE), down, down, down, enter, sees("Coyote"), enter,
                enter, key(SDL_SCANCODE_UP), enter}));
}

TEST_CASE_FIXTURE(Player, "a gamepad works the menus, and unplugging it pauses") {
    CHECK(play({plug_in(), pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN), pad(SDL_CONTROLLER_BUTTON_A),
                pad(SDL_CONTROLLER_BUTTON_A), sees_level(0), [&] { SDL_JoystickDetachVirtual(pad_index); },
                key(SDL_SCANCODE_UP), key(SDL_SCANCODE_RETURN)}));
}

TEST_CASE_FIXTURE(Player, "a finger starts the game, pauses it and quits") {
    CHECK(play({sees("Coyote"), tap(title_play), sees_level(0), tap(touch_pause), tap(pause_quit)}));
}

TEST_CASE_FIXTURE(Player, "losing the focus pauses the game, but not `play`") {
    const Act leave = [] { push_window_event(SDL_WINDOWEVENT_FOCUS_LOST); };
    const std::vector acts{key(SDL_SCANCODE_RETURN), leave, key(SDL_SCANCODE_UP), key(SDL_SCANCODE_RETURN)};
    CHECK(play(acts));
    options.level = data_folder() / "levels/starter.tmx";
    CHECK_FALSE(play(acts));
}

TEST_CASE_FIXTURE(Player, "in the game a restart is a hold, of the key or of the gamepad's button") {
    options.record = home / "take.tape"; // Each attempt leaves a file.
    const auto takes = [&] {
        return std::ranges::count_if(std::filesystem::directory_iterator(home.path()),
                                     [](const auto& entry) { return entry.path().extension() == ".tape"; });
    };
    const auto takes_with = [&](const Act& act) {
        const auto before = takes();
        play({plug_in(), key(SDL_SCANCODE_RETURN), act, [] {}, [] {}});
        return takes() - before;
    };
    takes_with([] {}); // Later plays find the first name taken.
    const auto plain = takes_with([] {});
    CHECK(takes_with(key(SDL_SCANCODE_R)) == plain);
    CHECK(takes_with(pad(SDL_CONTROLLER_BUTTON_BACK)) == plain);
    CHECK(takes_with([] { push_key(SDL_KEYDOWN, SDL_SCANCODE_R); }) == plain + 1);
    CHECK(takes_with([&] {
              push({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                                .which = SDL_JoystickGetDeviceInstanceID(pad_index),
                                .button = SDL_CONTROLLER_BUTTON_BACK}});
          }) == plain + 1);
}

TEST_CASE_FIXTURE(Player, "in the game P opens the pause menu and closes it") {
    play({key(SDL_SCANCODE_RETURN), key(SDL_SCANCODE_P), sees_pointer(true), key(SDL_SCANCODE_P), sees_pointer(false)});
    CHECK(play({key(SDL_SCANCODE_RETURN), key(SDL_SCANCODE_P), key(SDL_SCANCODE_UP), key(SDL_SCANCODE_RETURN)}));
}

TEST_CASE_FIXTURE(Player, "the click that brings the focus back does not teleport, and the next does") {
    options.level = data_folder() / "levels/starter.tmx";
    options.overlay = true;
    options.record = home / "take.tape";
    const Act click_in_the_sky = [&] {
        push_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, window, {0.2, 0.4});
        push_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, window, {0.2, 0.4});
    };
    const Act come_back = [&] {
        push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
        click_in_the_sky();
    };
    play({[] {}, [] { push_window_event(SDL_WINDOWEVENT_FOCUS_LOST); }, come_back, click_in_the_sky});
    CHECK(std::filesystem::exists(home / "take-2.tape"));
    CHECK_FALSE(std::filesystem::exists(home / "take-3.tape"));
}

TEST_CASE("a press is for the focus if it comes before it or with it, but not well after it") {
    const auto for_the_focus = [](std::optional<Uint32> ms_after) {
        FocusClick click;
        click.matches({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
        if (ms_after) {
            click.matches({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
        }
        return click.matches({.button = {.type = SDL_MOUSEBUTTONDOWN, .timestamp = ms_after.value_or(0)}});
    };
    CHECK(for_the_focus(std::nullopt));
    CHECK(for_the_focus(30));
    CHECK_FALSE(for_the_focus(500));
}

TEST_CASE_FIXTURE(Player, "a save asks before an earlier tuning would go") {
    const std::filesystem::path file = user_folder() / "tuning.toml";
    write_atomically(file, "jump.coyote_time = 0.426");
    options.level = data_folder() / "levels/starter.tmx";
    options.overlay = true;
    options.assignments = {"run.speed=3"};
    const Act save = [] { push({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_S, SDLK_s, KMOD_LCTRL}}}); };
    play({[] {}, save, key(SDL_SCANCODE_DELETE), key(SDL_SCANCODE_ESCAPE), save, key(SDL_SCANCODE_RETURN)});
    CHECK(read_bytes(file, mebibyte) == "jump.coyote_time = 0.426");
    CHECK(tuning_in(user_folder() / "tuning-2.toml") == Tuning{.run_speed = 3});
}

TEST_CASE_FIXTURE(Player, "the pointer shows in menus, but not in play nor for a gamepad") {
    play({[] {}, sees_pointer(true), key(SDL_SCANCODE_RETURN), sees_pointer(false), plug_in(),
          pad(SDL_CONTROLLER_BUTTON_START), sees_pointer(false), [&] { push_motion(window, {}); }, sees_pointer(true)});
}

TEST_CASE_FIXTURE(Player, "the bar of a stopped game makes way for the pause menu") {
    const auto sees_bar = [](bool shown) { return [=] { CHECK((ImGui::GetDrawData()->TotalVtxCount > 0) == shown); }; };
    play({key(SDL_SCANCODE_RETURN), key(SDL_SCANCODE_F1), key(SDL_SCANCODE_F1), sees_bar(false), key(SDL_SCANCODE_P),
          sees_bar(true), key(SDL_SCANCODE_ESCAPE), sees_bar(false)});
}

TEST_CASE_FIXTURE(Player, "the results still show after a step back at the goal") {
    constexpr std::string_view at_the_spawn = R"(<object id="3" type="goal" x="-64" y="-64" width="128" height="64"/>)";
    write_atomically(home / "short.tmx", flat_map({spawn_object, at_the_spawn}));
    const Act wait = [] {};
    const Act visit_panel = [] {
        push_key_tap(SDL_SCANCODE_F1);
        push_key_tap(SDL_SCANCODE_F1);
    };
    play({key(SDL_SCANCODE_RETURN), visit_panel, drop(home / "short.tmx"), key(SDL_SCANCODE_COMMA), key(SDL_SCANCODE_P),
          wait, wait, sees_pointer(true)});
}

TEST_CASE_FIXTURE(Player, "what is dropped on the window is freed, whatever it is") {
    constexpr int drops = 200;
    int before = 0;
    options.level = data_folder() / "levels/starter.tmx";
    const Act drop_texts = [&] {
        before = SDL_GetNumAllocations();
        for (int count = 0; count < drops; ++count) {
            push_drop(SDL_DROPTEXT, "words");
        }
    };
    // SDL keeps the first round's places in its queue.
    play({key(SDL_SCANCODE_P), drop_texts, drop_texts, [&] { CHECK(SDL_GetNumAllocations() < before + drops / 2); }});
}

TEST_CASE_FIXTURE(Player, "a renderer that has lost its textures is given new ones") {
    options.level = data_folder() / "levels/starter.tmx";
    const auto fonts = [] { return static_cast<SDL_Texture*>(ImGui::GetIO().Fonts->TexID); };
    play({[&] { SDL_SetTextureUserData(fonts(), window); }, [] { push({.type = SDL_RENDER_DEVICE_RESET}); },
          [&] { CHECK(SDL_GetTextureUserData(fonts()) == nullptr); }});
}

TEST_CASE_FIXTURE(Player, "a practice room's options go down and up by mouse and by finger") {
    options.level = data_folder() / "levels/practice/parry-trainer.tmx";
    options.record = home / "practice.tape";
    play({key(SDL_SCANCODE_TAB), click_and_lift(window_name), click_and_lift(window_less), tap(window_less),
          tap(window_more), click_and_lift({20, 400}), click_and_lift(window_less), key(SDL_SCANCODE_TAB),
          key(SDL_SCANCODE_TAB), click_and_lift(window_less)});
    std::vector<long> changes_ms;
    for (const StampedInput& each : load_tape(options.record).inputs) {
        if (const auto* setting = std::get_if<Setting>(&each.input)) {
            changes_ms.push_back(std::lround(1000 * (setting->value - setting->tunable->get(Tuning{}))));
        }
    }
    REQUIRE(changes_ms.size() >= 3);
    CHECK(std::vector(changes_ms.begin(), changes_ms.begin() + 3) == std::vector<long>{-10, -20, -10});
    CHECK(std::ranges::count(changes_ms, -20) == 1);
}

} // namespace
} // namespace coyote
