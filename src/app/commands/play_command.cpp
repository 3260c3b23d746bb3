#include "app/commands/commands.hpp"
#include "app/window/play_frames.hpp"

namespace coyote {

void play_command(const Options& options) {
    play_frames(options, &Screen::present);
}

} // namespace coyote
