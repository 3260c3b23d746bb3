#pragma once

#include "analysis/ledges.hpp"
#include "game/world.hpp"
#include "tuning/tuning.hpp"

namespace coyote {

/// Each goes where those before it do not.
enum class ReachBy : std::uint8_t { jump, dash, swing };

/// A row of places that the feet can get to.
struct ReachStrip {
    Bounds box;
    ReachBy by = ReachBy::jump;
};

/// Where flights from a walkway go, as the level begins and with no enemies. It plays a fixed sample of them through
/// the step, so it may fall a little short of the very best.
std::vector<ReachStrip> reach_from(const Walkway& walkway, const World& world, Tuning tuning);

} // namespace coyote
