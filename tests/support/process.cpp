#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>

namespace coyote {

using namespace std::chrono_literals;

namespace {

bool comes_true_within(std::chrono::seconds patience, const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

} // namespace

void wait_until(const std::string& what, const std::function<bool()>& condition) {
    if (!comes_true_within(60s, condition)) {
        throw std::runtime_error("gave up waiting until " + what);
    }
}

Process::Process(const std::filesystem::path& folder, const Words& command) {
    Words words{"env", "--default-signal=INT", "--chdir=" + folder.string()};
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_DATA_HOME", "SDL_VIDEODRIVER"}) {
        words.push_back(std::string("--unset=") + name);
    }
    words.emplace_back("SDL_AUDIODRIVER=dummy");
    words.push_back("HOME=" + folder.string());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, (streams_ / "out").c_str(), O_WRONLY | O_CREAT, S_IRWXU);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, (streams_ / "err").c_str(), O_WRONLY | O_CREAT, S_IRWXU);
    const int error = posix_spawnp(&id_, arguments.front(), &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), command.front());
    }
}

Process::~Process() {
    signal(SIGTERM);
    if (!comes_true_within(10s, [this] { return !running(); })) {
        signal(SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

void Process::signal(int number) {
    if (running()) {
        kill(id_, number);
    }
}

bool Process::running() {
    if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_) {
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : -WTERMSIG(raw);
    }
    return !status_;
}

int Process::status() {
    wait_until("the program ends", [this] { return !running(); });
    return *status_;
}

std::string Process::output() const {
    return content_of(streams_ / "out");
}
std::string Process::errors() const {
    return content_of(streams_ / "err");
}

Finished run_to_end(const std::filesystem::path& folder, const Words& command) {
    Process process(folder, command);
    return {process.status(), process.output(), process.errors()};
}

Finished run_coyote(const std::filesystem::path& folder, Words arguments) {
    arguments.emplace(arguments.begin(), COYOTE_PROGRAM);
    return run_to_end(folder, arguments);
}

std::string content_of(const std::filesystem::path& file) {
    // Opened without asking first if it is there: the game makes and removes a file to learn whether it can be written.
    std::ostringstream content;
    content << std::ifstream(file, std::ios::binary).rdbuf();
    return std::move(content).str();
}

} // namespace coyote
