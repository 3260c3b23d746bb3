#pragma once

#include "movement/controller.hpp"

namespace coyote {

/// A body at rest at `feet`, or as near as it fits: standing if there is ground there, in the air otherwise.
/// Nothing if there is no room within about a body's width.
std::optional<Mover> place_near(Vec2 feet, const Level& level, const MoveSetting& setting);

/// The same, but a point inside a solid gives a body on top of it.
Mover place_body(Vec2 feet, const Level& level, const MoveSetting& setting);

} // namespace coyote
