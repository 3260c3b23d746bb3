#pragma once

#include "solver/solve.hpp"
#include "solver/windows/replay.hpp"

namespace coyote::solver {

/// Plays a tape through the full game, and measures the window of every input that it needs. Nothing if it does not
/// reach the goal, or if the request's `go_on` said no.
std::optional<Walkthrough> walk_through(const Request& request, Tape tape);

/// A stretch of a play.
struct StepRange {
    std::size_t first = 0;
    std::size_t end = std::numeric_limits<std::size_t>::max();
};

/// Timers, races and stopped platforms can be measured only in a play that has got past what they hurry it to.
/// Ground that crumbles is soon got past, and always counts.
enum class Timers : std::uint8_t { left_out, counted };

/// The inputs of a stretch that have less than so many seconds, in order. The play need not be over.
std::vector<Timing> tight_inputs(const Request& request, const Replay& replay, StepRange steps, double seconds,
                                 Timers timers = Timers::left_out);

} // namespace coyote::solver
