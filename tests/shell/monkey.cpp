#include "shell/monkey.hpp"

#include "shell/events.hpp"

#include <array>
#include <span>
#include <utility>

namespace coyote {
namespace {

// clang-format off
constexpr std::array playing_keys{
    SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE,
    SDL_SCANCODE_LSHIFT, SDL_SCANCODE_X, SDL_SCANCODE_C, SDL_SCANCODE_V};
constexpr std::array program_keys{
    SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB, SDL_SCANCODE_DELETE, SDL_SCANCODE_BACKSPACE,
    SDL_SCANCODE_F2, SDL_SCANCODE_HOME, SDL_SCANCODE_L, SDL_SCANCODE_G, SDL_SCANCODE_E, SDL_SCANCODE_I,
    SDL_SCANCODE_F1, SDL_SCANCODE_R, SDL_SCANCODE_P, SDL_SCANCODE_F, SDL_SCANCODE_B, SDL_SCANCODE_M,
    SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD, SDL_SCANCODE_MINUS, SDL_SCANCODE_EQUALS, SDL_SCANCODE_1, SDL_SCANCODE_2};
constexpr std::array shortcut_keys{
    SDL_SCANCODE_Z, SDL_SCANCODE_Y, SDL_SCANCODE_B, SDL_SCANCODE_F, SDL_SCANCODE_S, SDL_SCANCODE_A, SDL_SCANCODE_C,
    SDL_SCANCODE_V, SDL_SCANCODE_D, SDL_SCANCODE_X, SDL_SCANCODE_1, SDL_SCANCODE_2};
constexpr std::array typed_words{
    "0", "1", "7", "0.001", "-3", "1e9", "1e308", "nan", ",", " ", "%s%n", "##", "é中", "jump", "combat", ".toml"};
// clang-format on

/// The panel's width and the height of its tabs' row above the foot, in a window too small to enlarge them.
constexpr double panel_pixels = 376;
constexpr double tabs_pixels = 264;

Vec2 size_of(SDL_Window* window) {
    const auto [width, height] = point_in(window, {1, 1});
    return {1.0 * width, 1.0 * height};
}

double panel_left(SDL_Window* window) {
    return std::max(0.5, 1 - panel_pixels / size_of(window).x);
}

} // namespace

Monkey::Monkey(std::uint64_t seed, std::vector<std::filesystem::path> maps,
               std::vector<std::filesystem::path> edited_files)
    : random_(seed), maps_(std::move(maps)), edited_files_(std::move(edited_files)) {}

double Monkey::act(SDL_Window* window) {
    window_ = window;
    if (coming_.empty()) {
        begin_gesture();
    }
    if (!coming_.empty()) {
        const Act next = std::move(coming_.front());
        coming_.pop_front();
        next();
    }
    if (random_.chance(0.1)) {
        hold_key(); // The other hand plays on through any gesture.
    }
    return any_of(std::array{1.0 / 240, 1.0 / 60, 1.0 / 60, 1.0 / 30, 0.15});
}

void Monkey::set_off() {
    if (random_.chance(0.3)) {
        // From play to the options, and perhaps on to the controls.
        constexpr std::array keys{SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
                                  SDL_SCANCODE_RETURN, SDL_SCANCODE_UP,   SDL_SCANCODE_RETURN};
        for (const SDL_Scancode key : std::span{keys}.first(random_.chance(0.5) ? 4 : keys.size())) {
            coming_.emplace_back([key] { push_key_tap(key); });
        }
        return;
    }
    coming_.emplace_back([this] { push_drop(SDL_DROPFILE, any_of(maps_)); });
    wait(12);
    if (random_.chance(0.3)) {
        coming_.emplace_back([] { push_key_tap(SDL_SCANCODE_F2); });
    } else if (random_.chance(0.7)) {
        coming_.emplace_back([] { push_key_tap(SDL_SCANCODE_F1); });
        wait(2);
        coming_.emplace_back([this] {
            const Vec2 tab = any_tab();
            drag_between(tab, tab, SDL_BUTTON_LEFT, 0);
        });
    }
}

void Monkey::let_go() {
    coming_.clear();
    SDL_SetModState(KMOD_NONE);
    for (const SDL_Scancode key : std::exchange(held_, {})) {
        push_key(SDL_KEYUP, key);
    }
    for (const Uint8 button : std::to_array<Uint8>({SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT})) {
        push({.button = {.type = SDL_MOUSEBUTTONUP, .button = button}});
    }
    while (!gamepads_.empty()) {
        unplug(*gamepads_.begin());
    }
}

Vec2 Monkey::any_place() {
    const double choice = random_.between(0, 1);
    if (is_editing(window_) && choice < 0.5) {
        return {random_.between(0.3, 0.65), random_.between(0.3, 0.6)}; // Where the level's objects are.
    }
    if (is_editing(window_) && choice < 0.9) {
        return {random_.between(0, 1), random_.between(0.1, 1)};
    }
    if (choice < 0.55) {
        return {random_.between(panel_left(window_), 1), random_.between(0, 1)};
    }
    if (choice < 0.6) {
        return any_tab();
    }
    if (choice < 0.68) {
        return {random_.between(0, 1), 1 - 18 / size_of(window_).y}; // The transport bar.
    }
    return {random_.between(-0.05, 1.05), random_.between(-0.05, 1.05)};
}

Vec2 Monkey::any_tab() {
    const double height = size_of(window_).y;
    return {random_.between(panel_left(window_), 1), 1 - std::min(tabs_pixels, height / 2) / height + 8 / height};
}

void Monkey::begin_gesture() {
    constexpr std::array<std::pair<int, void (Monkey::*)()>, 11> gestures{{{25, &Monkey::tap_key},
                                                                           {5, &Monkey::press_shortcut},
                                                                           {6, &Monkey::type},
                                                                           {25, &Monkey::click},
                                                                           {12, &Monkey::drag},
                                                                           {6, &Monkey::turn_wheel},
                                                                           {5, &Monkey::touch},
                                                                           {11, &Monkey::work_gamepad},
                                                                           {2, &Monkey::plug_or_unplug},
                                                                           {2, &Monkey::disturb_window},
                                                                           {1, &Monkey::meddle_with_files}}};
    int percent = random_.below(100);
    for (const auto& [share, begin] : gestures) {
        if (percent < share) {
            (this->*begin)();
            return;
        }
        percent -= share;
    }
}

void Monkey::wait(int frames) {
    coming_.insert(coming_.end(), frames, [] {});
}

void Monkey::tap_key() {
    if (random_.chance(0.05)) {
        push_key_tap(static_cast<SDL_Scancode>(random_.below(SDL_NUM_SCANCODES)));
    } else {
        push_key_tap(random_.chance(0.6) ? any_of(playing_keys) : any_of(program_keys));
    }
}

void Monkey::hold_key() {
    const SDL_Scancode key = any_of(playing_keys);
    const bool was_held = held_.erase(key) > 0;
    if (!was_held) {
        held_.insert(key);
    }
    push_key(was_held ? SDL_KEYUP : SDL_KEYDOWN, key);
}

void Monkey::press_shortcut() {
    SDL_SetModState(KMOD_LCTRL);
    push_key_tap(any_of(shortcut_keys));
    SDL_SetModState(KMOD_NONE);
}

void Monkey::type() {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, any_of(typed_words), sizeof event.text.text);
    push(event);
    if (SDL_IsTextInputActive() == SDL_TRUE && random_.chance(0.5)) {
        push_key_tap(SDL_SCANCODE_RETURN);
    }
}

void Monkey::click() {
    const Vec2 place = any_place();
    for (int clicks = random_.chance(0.2) ? 2 : 1; clicks > 0; --clicks) {
        drag_between(place, place, random_.chance(0.03) ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT, 0);
    }
    coming_.emplace_back([this] { type(); }); // In case that was a field.
}

void Monkey::drag() {
    const Vec2 from = any_place();
    const Vec2 to = any_place();
    const Uint8 button = random_.chance(0.1) ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
    drag_between(from, to, button, 1 + random_.below(4));
}

void Monkey::drag_between(Vec2 from, Vec2 to, Uint8 button, int frames) {
    coming_.emplace_back([=, this] { push_motion(window_, from); });
    coming_.emplace_back([=, this] { push_button(SDL_MOUSEBUTTONDOWN, button, window_, from); });
    for (int frame = 1; frame <= frames; ++frame) {
        coming_.emplace_back([=, this] {
            push_motion(window_, lerp(from, to, 1.0 * frame / frames));
            if (random_.chance(0.1)) {
                tap_key();
            }
        });
    }
    coming_.emplace_back([=, this] { push_button(SDL_MOUSEBUTTONUP, button, window_, to); });
}

void Monkey::turn_wheel() {
    push_motion(window_, any_place());
    for (int notches = 1 + random_.below(4); notches > 0; --notches) {
        push({.wheel = {.type = SDL_MOUSEWHEEL, .y = random_.chance(0.6) ? -1 : 1}});
    }
}

/// Some fingers stay down, for others to join.
void Monkey::touch() {
    const SDL_FingerID finger = random_.below(3);
    const Vec2 from{random_.between(0, 1), random_.between(0, 1)};
    const Vec2 to = random_.chance(0.6) ? from : any_place();
    push_finger(SDL_FINGERDOWN, finger, from);
    coming_.emplace_back([=] { push_finger(SDL_FINGERMOTION, finger, to); });
    if (random_.chance(0.8)) {
        coming_.emplace_back([=] { push_finger(SDL_FINGERUP, finger, to); });
    }
}

void Monkey::work_gamepad() {
    SDL_Joystick* pad = gamepads_.empty() ? nullptr : SDL_JoystickFromInstanceID(any_of(gamepads_));
    if (pad == nullptr) {
        plug_or_unplug();
    } else if (random_.chance(0.4)) {
        const int axis = random_.below(SDL_CONTROLLER_AXIS_MAX);
        const double travel = random_.chance(0.4) ? 0 : random_.between(SDL_JOYSTICK_AXIS_MIN, SDL_JOYSTICK_AXIS_MAX);
        SDL_JoystickSetVirtualAxis(pad, axis, static_cast<Sint16>(travel));
    } else {
        const int button = random_.below(SDL_CONTROLLER_BUTTON_MAX);
        SDL_JoystickSetVirtualButton(pad, button, SDL_JoystickGetButton(pad, button) == 0 ? SDL_PRESSED : SDL_RELEASED);
    }
}

void Monkey::plug_or_unplug() {
    if (!gamepads_.empty() && random_.chance(0.5)) {
        unplug(any_of(gamepads_));
        return;
    }
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                SDL_CONTROLLER_BUTTON_MAX, 0);
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    gamepads_.insert(id);
    if (random_.chance(0.1)) {
        unplug(id); // Gone before the game has heard of it.
    }
}

void Monkey::unplug(SDL_JoystickID id) {
    gamepads_.erase(id);
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) {
            SDL_JoystickDetachVirtual(index);
        }
    }
}

void Monkey::disturb_window() {
    const double choice = random_.between(0, 1);
    if (choice < 0.3) {
        const SDL_Point size{640 + random_.below(320), 360 + random_.below(180)};
        SDL_SetWindowSize(window_, size.x, size.y);
    } else if (choice < 0.35) {
        push_key_tap(SDL_SCANCODE_F11);
    } else if (choice < 0.45) {
        push({.type = any_of(std::array<Uint32, 2>{SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET})});
    } else if (choice < 0.48) {
        push({.type = SDL_QUIT});
    } else {
        push_window_event(
            any_of(std::array{SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_LEAVE}));
    }
}

void Monkey::meddle_with_files() {
    if (random_.chance(0.3)) {
        const SDL_EventType type = random_.chance(0.8) ? SDL_DROPFILE : SDL_DROPTEXT;
        push_drop(type, any_of(maps_));
    } else {
        std::error_code ignored;
        std::filesystem::last_write_time(any_of(edited_files_), std::filesystem::file_time_type::clock::now(), ignored);
    }
}

} // namespace coyote
