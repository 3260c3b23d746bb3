#pragma once

#include "solver/pad.hpp"

namespace coyote::solver {

// A stride is several steps of a flight, taken as one to save time.

/// In seconds.
constexpr double longest_stride = 0.1;

/// Whether one is possible at all, which is quicker to see than how long it can be.
bool may_stride(const Rollout& game, const Pad& pad);

/// Holds a pad for one step, or for a stride of at most `seconds` through empty air, with nothing else astir. That ends
/// just as its steps would, but that a fall out of the level may end a moment later.
void advance_up_to(Rollout& game, const Pad& pad, double seconds);

enum class RoughStride : std::uint8_t { not_tried, taken, taken_back };

/// A stride of the full length, for a game that `may_stride` and has no prop near, and not in a wind. It may cut a
/// corner by some centimetres, and is taken back if it meets anything but a hazard or a prize.
RoughStride stride_roughly(Rollout& game);

} // namespace coyote::solver
