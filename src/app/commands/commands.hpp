#pragma once

#include "app/options.hpp"

namespace coyote {

enum class ExitStatus : std::uint8_t {
    success = 0,
    fault_found = 1,
    bad_input = 2,
    undecided = 3,
    internal_error = 70
};

// Each throws InputError if it is given something that it cannot use.

/// Opens the window on `options.level`, which may be a pack, or on the shipped levels if there is none.
void play_command(const Options& options);

/// Plays a tape on a virtual clock, without SDL.
void run_command(const Options& options);

/// Draws one frame to a PNG file, with no display.
void shot_command(const Options& options);

/// Reports the mistakes of the levels in `options.paths`. One that cannot be read does not stop the rest.
ExitStatus check_command(const Options& options);

/// Checks the pack in `options.paths`, and zips it unless a level has an error.
ExitStatus pack_command(const Options& options);

/// Writes this player's attempts at the pack in `options.paths` as one file.
void plays_command(const Options& options);

/// Reports the faults of the move list.
ExitStatus moves_command(const Options& options);

/// Searches the levels in `options.paths` for routes. Ctrl+C ends the search, and keeps what it has found.
ExitStatus solve_command(const Options& options);

/// Sends simulated players through them. Ctrl+C keeps the players who are done.
ExitStatus playtest_command(const Options& options);

} // namespace coyote
