#pragma once

#include "solver/search.hpp"

namespace coyote::solver {

/// Is given a macro action, the game in which it has ended, and all that the body crossed.
using MacroEnded = std::function<void(MacroId, const Rollout&, const Bounds&)>;

/// Makes each of the repertoire's `macros` from one state, as quickly as it can: those that begin alike share their
/// steps until they differ, and empty air is crossed in strides.
void run_macros(const Search& search, const Rollout& start, std::span<const MacroId> macros, const MacroEnded& ended);

} // namespace coyote::solver
