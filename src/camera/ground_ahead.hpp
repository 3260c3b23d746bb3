#pragma once

#include "session/session.hpp"

// The heights of the ground that the camera should show. Water counts as ground.

namespace coyote {

/// The highest safe ground within a jump of the next edge, if one is near. `heading` is -1, 1, or 0 for neither way.
/// None where there is an anchor to swing from.
std::optional<double> next_ground(const Session& session, const Tuning& tuning, Vec2 feet, int heading);

/// The ground that a fall is heading for, if it is near.
std::optional<double> ground_in_a_fall(const Session& session, const Tuning& tuning, Vec2 feet, Vec2 velocity);

} // namespace coyote
