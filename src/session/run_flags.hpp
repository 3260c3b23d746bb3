#pragma once

#include "base/enum_set.hpp"
#include "session/session.hpp"

namespace coyote {

/// Why a run's time does not count as a plain one.
enum class RunFlag : std::uint8_t { assists, tuning, moves, workbench, tape };

/// Empty for a plain run.
using RunFlags = EnumSet<RunFlag>;

/// The marks that a play's own recording shows, for any moment of it. Workbench::marks adds those that leave no trace.
/// A plain run has the move list and the tuning that the game, or the level's pack, came with.
RunFlags run_flags_of(const Session& session, std::uint64_t plain_moves_hash, const Tuning& plain_tuning = {});

/// For the player, as "assists, changed tuning".
std::string run_flags_text(RunFlags run_flags);

} // namespace coyote
