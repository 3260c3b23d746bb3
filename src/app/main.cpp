#include "app/commands/command_line.hpp"
#include "app/commands/commands.hpp"
#include "os/report.hpp"
#include "os/system.hpp"

#include <algorithm>

int main(int argc, char** argv) {
    using coyote::ExitStatus;
    const std::vector<std::string> words = coyote::start_program(argc, argv);
    std::vector<const char*> arguments(words.size());
    std::ranges::transform(words, arguments.begin(), [](const std::string& word) { return word.c_str(); });
    const int status = coyote::run_command_line(static_cast<int>(arguments.size()), arguments.data());
    if (status == static_cast<int>(ExitStatus::bad_input) || status == static_cast<int>(ExitStatus::internal_error)) {
        coyote::show_failure(coyote::last_report());
    }
    return status;
}
