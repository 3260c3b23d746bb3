#pragma once

#include "playtest/playtest.hpp"

namespace coyote {

/// Between its samples. Nothing while it is dead, or after its end.
std::optional<Vec2> feet_at(const playtest::Ghost& ghost, double seconds);

struct GhostDeath {
    Vec2 at;
    double seconds = 0;
};

/// A fall is put where it leaves `level`.
std::vector<GhostDeath> deaths_of(std::span<const playtest::Ghost> ghosts, const Bounds& level);

/// The feet of the ghost that is nearest to all the others, if any is still on its way.
std::optional<Vec2> middle_of(std::span<const playtest::Ghost> ghosts, double seconds);

} // namespace coyote
