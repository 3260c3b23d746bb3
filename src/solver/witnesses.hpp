#pragma once

#include "solver/live_play.hpp"
#include "solver/survey.hpp"

// Designers' tapes, for the stretches that the search cannot cross by itself.

namespace coyote::solver {

/// Adds all the ground that the tapes cross to the survey, if it has reached where they start.
void survey_witnesses(Survey& survey);

/// Plays on to where a tape starts, and then plays the tape: to the goal, to its end, or to the first checkpoint at
/// which `enough()`. If that fails, it leaves the play as it was.
std::optional<SettledStretch> splice(Search& search, const Graph& graph, const Witness& witness, LivePlay& play,
                                     const std::function<bool()>& enough);

} // namespace coyote::solver
