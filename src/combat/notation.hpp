#pragma once

#include "combat/move_list.hpp"

// How a move list writes what is pressed. Each parser gives nothing for text that is not of its form.

namespace coyote {

struct WrittenInput {
    Button button = Button::attack;
    std::optional<Button> with; ///< The other button of a chord.
    std::optional<InputMotion> motion;
};

/// From "attack", "attack + heavy" or "236 attack".
std::optional<WrittenInput> parse_move_input(std::string_view text);

/// From "6 heavy".
std::optional<Shortcut> parse_shortcut(std::string_view text);

} // namespace coyote
