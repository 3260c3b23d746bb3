#include "app/commands.hpp"
#include "base/error.hpp"

namespace coyote {

void play_command(const Options& /*options*/) {
    throw InputError("this build has no 'play' command");
}

} // namespace coyote
