#pragma once

#include "game/step_context.hpp"

namespace coyote {

/// Where one of the level's enemies would be put.
Mover body_of_enemy(const World& world, std::size_t index, const MoveSetting& setting);

/// Puts the level's enemies as they begin, but for those in `enemies` that stay beaten.
void place_enemies(std::vector<Enemy>& enemies, const World& world, const MoveSetting& setting);

/// Puts one where the level has it, or away if its `when` does not hold.
void place_enemy_again(StepContext& context, std::size_t index);

/// For a look-ahead, whose cost must not grow with the level: leaves out the enemies that are not `wanted`, and their
/// shots. The rest get new ActorIds. One that is left out counts as unbeaten, and is back after a death.
void keep_enemies(GameState& state, const std::function<bool(const Enemy&)>& wanted);

/// Keeps those that a player who stays within `metres` could wake, and those whose defeat has changed the level.
void keep_enemies_within(GameState& state, const World& world, double metres);

/// On fixed ground, and making no move.
bool is_at_rest(const Enemy& enemy, const World& world);

/// Whether it is gone, or asleep for a player who is within `leeway` metres of a place.
bool takes_no_steps(const Enemy& enemy, const World& world, Vec2 player, double leeway = 0);

/// Lets each enemy think, act and move, through the same resolver and controller as the player.
void move_enemies(StepContext& context, const CombatContext& combat);

/// Seconds from its defeat until it is gone.
double corpse_time_of(const FighterKind& kind, const Tuning& tuning);

} // namespace coyote
