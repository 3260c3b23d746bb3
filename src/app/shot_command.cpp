#include "app/commands.hpp"
#include "base/error.hpp"

namespace coyote {

void shot_command(const Options& /*options*/) {
    throw InputError("this build has no 'shot' command");
}

} // namespace coyote
