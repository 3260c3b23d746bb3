#include "playtest/near_enemies.hpp"

#include "game/enemies.hpp"

namespace coyote::playtest {

void NearEnemies::update(Rollout& game) {
    constexpr double metres_between_sortings = 3;
    GameState& state = game.edit_state();
    if (find_event<Respawned>(game.events()) != nullptr) {
        *this = {}; // They are all back in the game.
    }
    // A blow or a shot knows its fighters by their places in the list.
    const bool calm = state.projectiles.empty() && !state.fighter.action;
    if (!calm || length(state.player.position - sorted_at_) < metres_between_sortings) {
        return;
    }
    sorted_at_ = state.player.position;
    const World& world = game.world();
    const auto matters = [&](const Enemy& enemy) {
        const FighterKind& kind = world.moves().kinds[enemy.fighter.kind];
        return length(enemy.body.position - sorted_at_) < kind.sight * kind.pursuit + 2 * metres_between_sortings ||
               world.defeat_matters(enemy.spawn) || !world.map().wiring().of_enemy(enemy.spawn).when.empty();
    };
    std::ranges::remove_copy_if(state.enemies, std::back_inserter(away_), matters);
    keep_enemies(state, matters);
    for (const Enemy& enemy : away_) {
        if (matters(enemy)) {
            state.enemies.insert(std::ranges::lower_bound(state.enemies, enemy.spawn, {}, &Enemy::spawn), enemy);
        }
    }
    std::erase_if(away_, matters);
}

} // namespace coyote::playtest
