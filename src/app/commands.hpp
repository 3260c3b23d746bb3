#pragma once

#include "app/options.hpp"

namespace coyote {

// Each throws InputError if it is given something that it cannot use.

/// Opens the window on `options.level`, or on the shipped levels if there is none.
void play_command(const Options& options);

/// Plays a tape on a virtual clock, without SDL.
void run_command(const Options& options);

/// Draws one frame to a PNG file, with no display.
void shot_command(const Options& options);

} // namespace coyote
