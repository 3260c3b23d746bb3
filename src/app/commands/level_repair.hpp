#pragma once

#include "app/commands/solved_level.hpp"
#include "app/options.hpp"

namespace coyote {

/// Mends one fault after another until a fresh search passes the level, and then writes --repair-out and lists the
/// repairs in `solved`. If it cannot, it says why and writes nothing. Returns whether it wrote.
bool write_repaired(SolvedLevel& solved, const SolveOptions& options);

} // namespace coyote
