#pragma once

#include "movement/controller.hpp"

namespace coyote {

/// A body at rest at `feet`, or as near as it fits: standing if there is ground there, in the air otherwise.
/// Nothing if there is no room within about a body's width.
std::optional<Mover> place_near(Vec2 feet, const Level& level, const MoveSetting& setting);

/// The same, but a point inside a solid gives a body on top of it.
Mover place_body(Vec2 feet, const Level& level, const MoveSetting& setting);

/// A body standing on the first ground at most `depth` below `feet`, if it fits there.
std::optional<Mover> place_below(Vec2 feet, double depth, const Level& level, const MoveSetting& setting);

} // namespace coyote
