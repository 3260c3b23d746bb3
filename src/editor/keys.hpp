#pragma once

#include "editor/workspace.hpp"

#include <SDL.h>

#include <variant>

namespace coyote::editor {

/// By this many steps of the grid.
struct Nudge {
    Vec2 steps;
};

using KeyAction = std::variant<Command, Tool, Nudge>;

std::optional<KeyAction> action_of(const SDL_KeyboardEvent& event);

} // namespace coyote::editor
