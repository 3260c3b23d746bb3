#pragma once

#include <string_view>

namespace coyote {

/// Tells the user something, as one line on standard error.
void report(std::string_view message);

} // namespace coyote
