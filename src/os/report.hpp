#pragma once

#include <string>
#include <string_view>

namespace coyote {

/// Tells the user something, as one line on standard error.
void report(std::string_view message);

/// The message of the latest report.
std::string last_report();

/// As "1 error" or "2 errors".
std::string counted(std::size_t count, std::string_view thing);

} // namespace coyote
