#pragma once

#include "combat/move_list.hpp"
#include "input/controls.hpp"

namespace coyote {

/// One press of a button, with all that the resolver needs to know of how it was made. It never holds the button's
/// present state, so a tap stays a tap.
struct Press {
    Button button = Button::attack;
    Micros stamp{};
    double age = 0;                  ///< Seconds waited, hit-stop aside.
    EnumSet<Button> with;            ///< Others pressed close enough to make a chord.
    std::uint32_t motions_right = 0; ///< A bit for each of MoveList::motions that led up to it.
    std::uint32_t motions_left = 0;
    Numpad held = neutral; ///< The direction at that moment.

    bool operator==(const Press&) const = default;
};

/// The player's input buffer, first in and first out, and the history of directions beside it.
struct PressBuffer {
    FixedVector<Press, 4> queue; ///< When it is full, a new press pushes out the oldest.
    DirectionHistory directions;
    std::optional<Press> latest; ///< Even if it has left the queue: the first half of a chord may have.

    bool operator==(const PressBuffer&) const = default;
};

/// Whether `read_presses` would find anything in this step.
bool has_news(const Controls& controls);

/// This step's presses in the order they were made, with their motions and chords worked out.
FixedVector<Press, 5> read_presses(PressBuffer& buffer, const Controls& controls, const MoveList& list,
                                   const Tuning& tuning);

} // namespace coyote
