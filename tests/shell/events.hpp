#pragma once

#include "base/vec2.hpp"

#include <SDL.h>

#include <string>

namespace coyote {

// Events as SDL would give them. Places are shares of the window's size, from its top left.

inline void push(SDL_Event event) {
    SDL_PushEvent(&event);
}

inline void push_key(SDL_EventType type, SDL_Scancode code) {
    const SDL_Keysym key{code, SDL_GetKeyFromScancode(code), static_cast<Uint16>(SDL_GetModState())};
    push({.key = {.type = type, .keysym = key}});
}

inline void push_key_tap(SDL_Scancode code) {
    push_key(SDL_KEYDOWN, code);
    push_key(SDL_KEYUP, code);
}

inline SDL_Point point_in(SDL_Window* window, Vec2 place) {
    SDL_Point size{};
    SDL_GetWindowSize(window, &size.x, &size.y);
    return {static_cast<int>(place.x * size.x), static_cast<int>(place.y * size.y)};
}

inline void push_motion(SDL_Window* window, Vec2 place) {
    const auto [x, y] = point_in(window, place);
    push({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
}

inline void push_button(SDL_EventType type, Uint8 button, SDL_Window* window, Vec2 place) {
    const auto [x, y] = point_in(window, place);
    push({.button = {.type = type, .button = button, .x = x, .y = y}});
}

inline void push_finger(SDL_EventType type, SDL_FingerID finger, Vec2 place) {
    push({.tfinger = {.type = type,
                      .touchId = 1,
                      .fingerId = finger,
                      .x = static_cast<float>(place.x),
                      .y = static_cast<float>(place.y)}});
}

inline void push_window_event(SDL_WindowEventID what) {
    push({.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)}});
}

/// The editor names the window after the level's file.
inline bool is_editing(SDL_Window* window) {
    return std::string_view{SDL_GetWindowTitle(window)}.find(".tm") != std::string_view::npos;
}

inline void push_drop(SDL_EventType type, const std::string& text) {
    push({.drop = {.type = type, .file = SDL_strdup(text.c_str())}});
}

} // namespace coyote
