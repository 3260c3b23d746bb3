#include "app/report.hpp"

#include <cstdio>
#include <string>

namespace coyote {

void report(std::string_view message) {
    const std::string line = "coyote: " + std::string(message) + "\n";
    (void)std::fputs(line.c_str(), stderr);
}

} // namespace coyote
