#pragma once

#include "game/state.hpp"
#include "level/level.hpp"

namespace coyote {

/// Reserves what a state's lists come to hold in a level, so that its steps do not allocate. It sets no limit.
inline void make_room(GameState& state, const Level& level) {
    constexpr std::size_t usual_projectiles = 64;
    constexpr std::size_t usual_swing_marks = 32;
    state.projectiles.reserve(usual_projectiles);
    state.coins.reserve(level.zones.size());
    state.skills.reserve(level.zones.size());
    state.crumbling.reserve(level.crumbles.size());
    state.fighter.swung_at.reserve(usual_swing_marks);
    for (Enemy& enemy : state.enemies) {
        enemy.fighter.swung_at.reserve(usual_swing_marks);
    }
}

} // namespace coyote
