#pragma once

#include "base/time.hpp"
#include "base/vec2.hpp"
#include "tuning/table.hpp"

#include <array>
#include <string_view>
#include <variant>

namespace coyote {

enum class Button : std::uint8_t { left, right, up, down, jump, dash, attack, heavy, guard, lasso };

/// In the order of Button.
constexpr std::array<std::string_view, 10> button_names{"left", "right",  "up",    "down",  "jump",
                                                        "dash", "attack", "heavy", "guard", "lasso"};

constexpr bool is_direction(Button button) {
    return button <= Button::down;
}

struct ButtonChange {
    Button button = Button::jump;
    bool down = false;

    bool operator==(const ButtonChange&) const = default;
};

/// The analogue stick after its dead zone, each axis from -1 to 1, y up.
struct StickChange {
    Vec2 tilt;

    bool operator==(const StickChange&) const = default;
};

/// The player gives up this life, and goes back to the checkpoint.
struct Retry {
    bool operator==(const Retry&) const = default;
};

/// All that can reach the game from outside. A moved slider is an input like any other, so it replays.
using Input = std::variant<ButtonChange, StickChange, Setting, Retry>;

struct StampedInput {
    Micros stamp{};
    Input input;

    bool operator==(const StampedInput&) const = default;
};

} // namespace coyote
