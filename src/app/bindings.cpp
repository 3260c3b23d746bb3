#include "app/bindings.hpp"

#include <initializer_list>
#include <utility>

namespace coyote {
namespace {

template <typename Meaning, typename Control>
std::optional<Meaning> look_up(Control control, std::initializer_list<std::pair<Control, Meaning>> table) {
    for (const auto& [bound, meaning] : table) {
        if (bound == control) {
            return meaning;
        }
    }
    return std::nullopt;
}

} // namespace

// clang-format off
std::optional<Button> button_for(SDL_Scancode key) {
    return look_up<Button>(key, {
        {SDL_SCANCODE_LEFT, Button::left},   {SDL_SCANCODE_A, Button::left},
        {SDL_SCANCODE_RIGHT, Button::right}, {SDL_SCANCODE_D, Button::right},
        {SDL_SCANCODE_UP, Button::up},       {SDL_SCANCODE_W, Button::up},
        {SDL_SCANCODE_DOWN, Button::down},   {SDL_SCANCODE_S, Button::down},
        {SDL_SCANCODE_SPACE, Button::jump},  {SDL_SCANCODE_Z, Button::jump},
        {SDL_SCANCODE_LSHIFT, Button::dash}, {SDL_SCANCODE_RSHIFT, Button::dash},
        {SDL_SCANCODE_X, Button::attack},    {SDL_SCANCODE_J, Button::attack},
        {SDL_SCANCODE_C, Button::heavy},     {SDL_SCANCODE_K, Button::heavy},
        {SDL_SCANCODE_V, Button::guard},     {SDL_SCANCODE_L, Button::guard},
    });
}

std::optional<Button> button_for(SDL_GameControllerButton pad_button) {
    return look_up<Button>(pad_button, {
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::left},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::right},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, Button::up},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::down},
        {SDL_CONTROLLER_BUTTON_A, Button::jump},
        {SDL_CONTROLLER_BUTTON_B, Button::dash},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Button::dash},
        {SDL_CONTROLLER_BUTTON_X, Button::attack},
        {SDL_CONTROLLER_BUTTON_Y, Button::heavy},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Button::guard},
    });
}

std::optional<Button> button_for(SDL_GameControllerAxis trigger) {
    return look_up<Button>(trigger, {
        {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, Button::dash},
        {SDL_CONTROLLER_AXIS_TRIGGERLEFT, Button::guard},
    });
}

std::optional<Request> request_for(SDL_Scancode key) {
    return look_up<Request>(key, {
        {SDL_SCANCODE_R, Request::restart},
        {SDL_SCANCODE_M, Request::toggle_mute},
        {SDL_SCANCODE_F, Request::toggle_free_camera},
        {SDL_SCANCODE_F1, Request::toggle_panel},
        {SDL_SCANCODE_TAB, Request::toggle_practice_menu},
        {SDL_SCANCODE_F11, Request::toggle_full_screen},
        {SDL_SCANCODE_ESCAPE, Request::back},
    });
}

std::optional<Request> request_for(SDL_GameControllerButton pad_button) {
    return look_up<Request>(pad_button, {
        {SDL_CONTROLLER_BUTTON_BACK, Request::restart},
        {SDL_CONTROLLER_BUTTON_START, Request::toggle_practice_menu},
    });
}

std::optional<BenchCommand> command_for(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) {
        return std::nullopt;
    }
    const SDL_Scancode key = event.key.keysym.scancode;
    if (key == SDL_SCANCODE_COMMA || key == SDL_SCANCODE_PERIOD) {
        return StepBy{key == SDL_SCANCODE_COMMA ? -1 : 1};
    }
    if (event.key.repeat != 0) {
        return std::nullopt;
    }
    if (const auto slot = static_cast<std::size_t>(key - SDL_SCANCODE_1); slot < save_slot_count) {
        if ((event.key.keysym.mod & KMOD_CTRL) != 0) {
            return SaveSlot{slot};
        }
        return LoadSlot{slot};
    }
    if ((event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        return std::nullopt; // The panel's shortcuts.
    }
    return look_up<BenchCommand>(key, {
        {SDL_SCANCODE_P, TogglePause{}},
        {SDL_SCANCODE_MINUS, ShiftSpeed{-1}},
        {SDL_SCANCODE_EQUALS, ShiftSpeed{1}},
        {SDL_SCANCODE_B, SaveAttempt{}},
    });
}
// clang-format on

} // namespace coyote
