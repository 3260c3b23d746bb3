#include "combat/shortcuts.hpp"

namespace coyote {
namespace {

/// Letting go of the direction gives such a move back, so a shortcut may take its place.
bool is_plain_opener(const CombatMove& move) {
    const Requirements& needs = move.needs;
    return move.input && !move.input->motion && !move.input->with && needs.after.empty() && !needs.staggered_foe &&
           needs.conditions.has(Condition::free);
}

Press typed_in_full(const MoveInput& input, Press press, int side) {
    press.button = input.button;
    press.with = input.with ? EnumSet{*input.with} : EnumSet<Button>{};
    press.motions_right = press.motions_left = 0;
    if (input.motion) {
        (side > 0 ? press.motions_right : press.motions_left) = 1U << *input.motion;
    }
    return press;
}

} // namespace

Press expand_shortcut(const MoveList& list, const Situation& situation, const Press& press) {
    if (const auto plain = resolve(list, situation, press); plain && !is_plain_opener(list.moves[*plain])) {
        return press;
    }
    const int x = x_of(press.held);
    const int y = y_of(press.held);
    // A diagonal with no move of its own counts as up or down.
    for (const Numpad direction : {numpad_of(std::abs(x), y), numpad_of(0, y)}) {
        for (std::size_t index = 0; index < list.moves.size(); ++index) {
            const CombatMove& move = list.moves[index];
            if (move.input && move.shortcut == Shortcut{direction, press.button}) {
                const Press full = typed_in_full(*move.input, press, x != 0 ? x : situation.facing);
                if (resolve(list, situation, full) == static_cast<MoveId>(index)) {
                    return full;
                }
            }
        }
    }
    return press;
}

} // namespace coyote
