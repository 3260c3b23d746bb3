#pragma once

#include "game/world.hpp"
#include "input/tape.hpp"

namespace coyote {

/// A landing should be in view for this long: about one reaction to see it, and as long again to steer.
constexpr double least_seconds_in_view = 0.45;

/// The end of a flight that the camera showed too late.
struct LateLanding {
    Vec2 at;
    double seconds = 0;         ///< When, in the tape.
    double seconds_in_view = 0; ///< Before contact.
};

/// Plays a tape through the game's own camera, on a 16:9 screen. Ground, water, a spring and a bounce are landings.
std::vector<LateLanding> late_landings(std::shared_ptr<const World> world, const Tuning& tuning, const Tape& tape);

} // namespace coyote
