#pragma once

#include "game/turn.hpp"

namespace coyote {

/// Applies every zone that the player's box touched on its way through the step, in the order that it met them.
void touch_zones(Turn& turn, std::span<const Vec2> path);

bool touches_hazard(const World& world, const Bounds& box);

} // namespace coyote
