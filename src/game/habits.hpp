#pragma once

#include "combat/blows.hpp"
#include "game/enemy.hpp"
#include "game/world.hpp"

// An enemy who bars the way learns a button that is pressed again and again, and turns its blows aside.

namespace coyote {

std::optional<Button> learnt_button(const Enemy& enemy, const World& world);

/// The plain blow that gets through: attack, unless it has learnt that.
Button button_against(const Enemy& enemy, const World& world);

bool expects(const Enemy& enemy, const Blow& blow, const World& world);

/// After the player's blow has met it.
void note_habit(Enemy& enemy, const Blow& blow, const World& world);

} // namespace coyote
