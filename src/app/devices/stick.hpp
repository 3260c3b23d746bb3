#pragma once

#include "base/vec2.hpp"

namespace coyote {

/// What the game should see of a stick at `raw` (each axis from -1 to 1): nothing inside the round dead zone, then an
/// even rise to a full 1 short of the rim, on the diagonals too. In hundredths, so that a tremor is no change.
Vec2 shaped_tilt(Vec2 raw, double dead_zone);

} // namespace coyote
