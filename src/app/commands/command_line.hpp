#pragma once

namespace coyote {

/// Does what the arguments ask, reports any failure on standard error, and gives the exit status.
int run_command_line(int count, const char* const* arguments);

} // namespace coyote
