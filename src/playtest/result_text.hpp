#pragma once

#include "playtest/playtest.hpp"

// What simulated players found, as the command, the report and the panel all say it.

namespace coyote::playtest {

/// "98%": never 100% unless all, nor 0% unless none.
std::string share_text(double share);

/// "200 simulated average players: 98% finish, 41% at the first try; 1.3 deaths each; 52 s"
std::string result_text(const Result& result);

/// "0.42 deaths each at (12.5, -3.0): jumped early"
std::string spot_text(const Spot& spot);

/// "harder: deaths went from 1.3 to 2.9 each, and finishers from 100% to 96%"
std::string shift_text(const Comparison& comparison, const Result& before, const Result& after);

/// "at (12.5, -3.0), deaths went from 0.10 to 0.42 each: jumped early"
std::string change_text(const SpotChange& change);

} // namespace coyote::playtest
