#include "os/report.hpp"

#include <cstdio>
#include <mutex>

namespace coyote {
namespace {

struct LastReport {
    std::mutex mutex;
    std::string message;
};

LastReport& the_last_report() {
    static LastReport last;
    return last;
}

} // namespace

void report(std::string_view message) {
    const std::string line = "coyote: " + std::string(message) + "\n";
    (void)std::fputs(line.c_str(), stderr);
    const std::scoped_lock lock{the_last_report().mutex};
    the_last_report().message = message;
}

std::string last_report() {
    const std::scoped_lock lock{the_last_report().mutex};
    return the_last_report().message;
}

std::string counted(std::size_t count, std::string_view thing) {
    return std::to_string(count) + ' ' + std::string(thing) + (count == 1 ? "" : "s");
}

} // namespace coyote
