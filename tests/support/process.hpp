#pragma once

#include "support/scratch_folder.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace coyote {

using Words = std::vector<std::string>;

/// Asks again and again until `condition` holds. Throws, naming `what`, once even a very busy machine would be done.
void wait_until(const std::string& what, const std::function<bool()>& condition);

/// Another program, running in `folder` with that as its home and no display. It is stopped with this object.
class Process {
public:
    /// `command` may begin with NAME=VALUE words for the environment.
    Process(const std::filesystem::path& folder, const Words& command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void signal(int number);
    bool running();

    /// Waits for the exit status; minus the signal's number if one ended it.
    int status();

    std::string output() const;
    std::string errors() const;

private:
    ScratchFolder streams_;
    int id_ = 0;
    std::optional<int> status_;
};

struct Finished {
    int status = 0;
    std::string output;
    std::string errors;
};

Finished run_to_end(const std::filesystem::path& folder, const Words& command);

/// Runs the real program.
Finished run_coyote(const std::filesystem::path& folder, Words arguments);

/// A file's content, or nothing while it does not exist.
std::string content_of(const std::filesystem::path& file);

} // namespace coyote
