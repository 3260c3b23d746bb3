#pragma once

#include "game/state.hpp"
#include "level/level.hpp"

namespace coyote {

/// A level's secrets are coins too, but players see them counted apart.
struct CoinCount {
    int plain = 0;
    int secret = 0;
};

CoinCount coins_in(const Level& level);
CoinCount coins_collected(const Level& level, const GameState& state);

} // namespace coyote
