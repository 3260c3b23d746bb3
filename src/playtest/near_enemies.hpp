#pragma once

#include "game/rollout.hpp"

namespace coyote::playtest {

/// Keeps the enemies that are far from the player out of a game, so that a step's cost does not grow with the level.
/// They stand still until the player comes near again.
class NearEnemies {
public:
    /// Call after each step.
    void update(Rollout& game);

private:
    std::vector<Enemy> away_;
    Vec2 sorted_at_{Bounds::far, 0};
};

} // namespace coyote::playtest
