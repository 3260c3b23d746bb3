#include "game/habits.hpp"

namespace coyote {
namespace {

/// None for a blow that takes more than a press. A stomp has no input, and counts as the jump.
std::optional<Button> plain_button_of(const Blow& blow, const MoveList& list) {
    const CombatMove& move = list.moves[blow.move];
    if (blow.ranged || move.needs.staggered_foe || (move.input && (move.input->motion || move.input->with))) {
        return std::nullopt;
    }
    return move.input ? move.input->button : Button::jump;
}

} // namespace

std::optional<Button> learnt_button(const Enemy& enemy, const World& world) {
    const FighterKind& kind = world.moves().kinds[enemy.fighter.kind];
    const bool knows = kind.learns > 0 && enemy.habit.damage >= kind.learns * kind.health &&
                       world.defeat_matters(enemy.spawn) && !is_broken(enemy.fighter.condition);
    return knows ? enemy.habit.button : std::nullopt;
}

Button button_against(const Enemy& enemy, const World& world) {
    return learnt_button(enemy, world) == Button::attack ? Button::heavy : Button::attack;
}

bool expects(const Enemy& enemy, const Blow& blow, const World& world) {
    const std::optional<Button> learnt = learnt_button(enemy, world);
    return learnt && learnt == plain_button_of(blow, world.moves()) && blow.hitbox->answers.has(Defence::guard);
}

void note_habit(Enemy& enemy, const Blow& blow, const World& world) {
    const std::optional<Button> button = plain_button_of(blow, world.moves());
    enemy.habit = {button, (button == enemy.habit.button ? enemy.habit.damage : 0) + blow.hitbox->damage};
}

} // namespace coyote
