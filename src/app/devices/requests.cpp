#include "app/devices/requests.hpp"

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
std::optional<Request> request_for(SDL_Scancode key, bool workbench_keys) {
    if (key == (workbench_keys ? SDL_SCANCODE_F : SDL_SCANCODE_P)) {
        return workbench_keys ? Request::toggle_free_camera : Request::pause;
    }
    return look_up<Request>(key, {
        {SDL_SCANCODE_R, Request::restart},
        {SDL_SCANCODE_M, Request::toggle_mute},
        {SDL_SCANCODE_N, Request::note},
        {SDL_SCANCODE_F1, Request::toggle_panel},
        {SDL_SCANCODE_F2, Request::edit},
        {SDL_SCANCODE_TAB, Request::toggle_practice_menu},
        {SDL_SCANCODE_F11, Request::toggle_full_screen},
        {SDL_SCANCODE_ESCAPE, Request::back},
    });
}

std::optional<Request> request_for(SDL_GameControllerButton pad_button) {
    return look_up<Request>(pad_button, {
        {SDL_CONTROLLER_BUTTON_BACK, Request::restart},
        {SDL_CONTROLLER_BUTTON_START, Request::pause},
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
