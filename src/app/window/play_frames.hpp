#pragma once

#include "app/window/screen.hpp"

#include <functional>

namespace coyote {

/// Shows a frame that has been drawn. Gives the seconds that the next one covers, or nothing to end the play.
using Presenter = std::function<std::optional<double>(Screen&)>;

/// The window's loop, as `play_command` runs it, but on the caller's clock.
void play_frames(const Options& options, const Presenter& present);

} // namespace coyote
