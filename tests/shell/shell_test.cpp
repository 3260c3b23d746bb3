// The whole game in a window that shows nowhere, worked by events that Xvfb cannot send.

#include "app/paths.hpp"
#include "app/window/play_frames.hpp"
#include "base/files.hpp"
#include "input/tape.hpp"
#include "shell/events.hpp"
#include "speed/unseen_window.hpp"
#include "support/flat_map.hpp"
#include "support/scratch_folder.hpp"

#include <doctest/doctest.h>
#include <imgui.h>

namespace coyote {
namespace {

using Act = std::function<void()>;

/// Places in a window of 1280 by 720, from its top left.
constexpr Vec2 title_play{240, 380};
constexpr Vec2 pause_quit{640, 542};
constexpr Vec2 touch_pause{1224, 56};
constexpr Vec2 window_less{786, 306};
constexpr Vec2 window_more{930, 306};
constexpr Vec2 window_name{380, 306};

struct Player {
    Player() { use_unseen_windows(home.path()); }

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

    static Act tap(Vec2 at) {
        return [=] {
            push_finger(SDL_FINGERDOWN, 0, share_of(at));
            push_finger(SDL_FINGERUP, 0, share_of(at));
        };
    }

    Act click(Vec2 at) const {
        return [=, this] { push_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, window, share_of(at)); };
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

TEST_CASE_FIXTURE(Player, "a gamepad works the menus, and unplugging it pauses") {
    CHECK(play({plug_in(), pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN), pad(SDL_CONTROLLER_BUTTON_A),
                pad(SDL_CONTROLLER_BUTTON_A), sees("Coyote: Dusk Trail"), [&] { SDL_JoystickDetachVirtual(pad_index); },
                key(SDL_SCANCODE_UP), key(SDL_SCANCODE_RETURN)}));
}

TEST_CASE_FIXTURE(Player, "a finger starts the game, pauses it and quits") {
    CHECK(play({sees("Coyote"), tap(title_play), sees("Coyote: Dusk Trail"), tap(touch_pause), tap(pause_quit)}));
}

TEST_CASE_FIXTURE(Player, "losing the focus pauses the game, but not `play`") {
    const Act leave = [] { push_window_event(SDL_WINDOWEVENT_FOCUS_LOST); };
    const std::vector acts{key(SDL_SCANCODE_RETURN), leave, key(SDL_SCANCODE_UP), key(SDL_SCANCODE_RETURN)};
    CHECK(play(acts));
    options.level = data_folder() / "levels/starter.tmx";
    CHECK_FALSE(play(acts));
}

TEST_CASE_FIXTURE(Player, "the pointer shows in menus, but not in play nor for a gamepad") {
    play({[] {}, sees_pointer(true), key(SDL_SCANCODE_RETURN), sees_pointer(false), plug_in(),
          pad(SDL_CONTROLLER_BUTTON_START), sees_pointer(false), [&] { push_motion(window, {}); }, sees_pointer(true)});
}

TEST_CASE_FIXTURE(Player, "the bar of a stopped game makes way for the pause menu") {
    const auto sees_bar = [](bool shown) { return [=] { CHECK((ImGui::GetDrawData()->TotalVtxCount > 0) == shown); }; };
    play({key(SDL_SCANCODE_RETURN), key(SDL_SCANCODE_P), sees_bar(true), key(SDL_SCANCODE_ESCAPE), sees_bar(false)});
}

TEST_CASE_FIXTURE(Player, "the results still show after a step back at the goal") {
    constexpr std::string_view at_the_spawn = R"(<object id="3" type="goal" x="-64" y="-64" width="128" height="64"/>)";
    write_atomically(home / "short.tmx", flat_map({spawn_object, at_the_spawn}));
    const Act wait = [] {};
    play({drop(home / "short.tmx"), key(SDL_SCANCODE_COMMA), key(SDL_SCANCODE_P), wait, wait, sees_pointer(true)});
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
    play({key(SDL_SCANCODE_TAB), click(window_name), click(window_less), tap(window_less), tap(window_more),
          click({20, 400}), click(window_less)});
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
