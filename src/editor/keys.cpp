#include "editor/keys.hpp"

#include "workbench/panel/shortcut_keys.hpp"

namespace coyote::editor {
namespace {

using Letters = std::initializer_list<std::pair<SDL_Keycode, KeyAction>>;

std::optional<KeyAction> by_letter(SDL_Scancode key, Letters letters) {
    for (const auto& [letter, action] : letters) {
        if (shortcut_key(letter) == key) {
            return action;
        }
    }
    return std::nullopt;
}

std::optional<KeyAction> by_key(SDL_Scancode key, bool shift) {
    const double steps = shift ? 4 : 1;
    // clang-format off
    const std::map<SDL_Scancode, KeyAction> actions{
        {SDL_SCANCODE_LEFT, Nudge{{-steps, 0}}}, {SDL_SCANCODE_RIGHT, Nudge{{steps, 0}}},
        {SDL_SCANCODE_UP, Nudge{{0, steps}}},    {SDL_SCANCODE_DOWN, Nudge{{0, -steps}}},
        {SDL_SCANCODE_DELETE, Command::remove},  {SDL_SCANCODE_BACKSPACE, Command::remove},
        {SDL_SCANCODE_ESCAPE, Command::cancel},  {SDL_SCANCODE_HOME, Command::show_level},
        {SDL_SCANCODE_TAB, Command::toggle_panes},
        {SDL_SCANCODE_F2, shift ? Command::play_from_spawn : Command::play}};
    // clang-format on
    return actions.contains(key) ? std::optional{actions.at(key)} : std::nullopt;
}

bool repeats(const KeyAction& action) {
    const auto* command = std::get_if<Command>(&action);
    return std::holds_alternative<Nudge>(action) ||
           (command != nullptr && (*command == Command::undo || *command == Command::redo));
}

} // namespace

std::optional<KeyAction> action_of(const SDL_KeyboardEvent& event) {
    using enum Command;
    const SDL_Scancode key = event.keysym.scancode;
    const bool shift = (event.keysym.mod & KMOD_SHIFT) != 0;
    std::optional<KeyAction> action;
    // clang-format off
    if ((event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        action = by_letter(key, {{SDLK_n, new_level}, {SDLK_o, open}, {SDLK_s, shift ? save_as : save}, {SDLK_w, close},
                                 {SDLK_z, shift ? redo : undo}, {SDLK_y, redo}, {SDLK_a, select_all},
                                 {SDLK_c, copy}, {SDLK_x, cut}, {SDLK_v, paste}, {SDLK_d, duplicate}});
    } else if (action = by_key(key, shift); !action) {
        action = by_letter(key, {{SDLK_v, Tool::select}, {SDLK_l, Tool::link}, {SDLK_b, Tool::paint},
                                 {SDLK_g, Tool::fill}, {SDLK_e, Tool::erase}, {SDLK_i, Tool::pick},
                                 {SDLK_r, shift ? turn_left : turn_right}, {SDLK_f, show_selection}});
    }
    // clang-format on
    return action && (event.repeat == 0 || repeats(*action)) ? action : std::nullopt;
}

} // namespace coyote::editor
