#pragma once

#include "workbench/model/bench.hpp"

#include <SDL_events.h>
#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <optional>

namespace coyote {

/// What the user asks of the program, as against the player. Never part of a tape.
enum class Request : std::uint8_t {
    restart,
    toggle_panel,
    edit,
    note,
    toggle_practice_menu,
    toggle_full_screen,
    toggle_mute,
    toggle_free_camera,
    pause,
    back,
    quit
};

/// With `workbench_keys`, F frees the camera, and P is a command of the workbench's.
std::optional<Request> request_for(SDL_Scancode key, bool workbench_keys);
std::optional<Request> request_for(SDL_GameControllerButton pad_button);

/// Of the workbench's keys, only the steps repeat while held.
std::optional<BenchCommand> command_for(const SDL_Event& event);

} // namespace coyote
