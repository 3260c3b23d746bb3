#include "os/system.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#endif

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>

namespace coyote {
namespace {

namespace fs = std::filesystem;

volatile std::sig_atomic_t signalled = 0; // NOLINT(*-avoid-non-const-global-variables): a handler has no other way out.

void catch_signal(int number) {
    if (std::signal(number, [](int) { signalled = 1; }) == SIG_IGN) {
        (void)std::signal(number, SIG_IGN); // As nohup asked.
    }
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace

fs::path program_folder() {
    std::error_code unknown;
#ifdef __APPLE__
    std::array<char, PATH_MAX> name{};
    std::uint32_t size = name.size();
    return _NSGetExecutablePath(name.data(), &size) == 0 ? fs::canonical(name.data(), unknown).remove_filename() : "";
#else
    return fs::read_symlink("/proc/self/exe", unknown).remove_filename();
#endif
}

fs::path home_folder() {
    return environment_variable("HOME");
}

fs::path system_fonts_folder() {
    return "/usr/share/fonts";
}

fs::path font_on_this_system(const fs::path& font) {
    return font;
}

fs::path user_folder() {
    fs::path data = environment_variable("XDG_DATA_HOME");
    if (data.empty() && home_folder().empty()) {
        return {};
    }
    data = data.empty() ? home_folder() / ".local/share" : data;
    fs::path folder;
    for (const fs::path& part : data / "coyote") {
        folder /= part;
        if (mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) { // Private, as the XDG specification asks.
            return {};
        }
    }
    return folder / "";
}

std::FILE* open_file(const fs::path& file, const char* mode) {
    return std::fopen(file.c_str(), mode);
}

std::error_code move_file(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL); // A pipe has no disk to wait for.
}

void flush_folder(const fs::path& folder) {
    if (const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

FileStamp stamp_of(const fs::path& file) {
    struct stat facts{};
    stat(file.c_str(), &facts);
    const auto seconds = static_cast<std::uint64_t>(facts.st_mtim.tv_sec); // Unsigned, so that a far date wraps.
    return {static_cast<std::int64_t>(seconds * 1'000'000'000U + static_cast<std::uint64_t>(facts.st_mtim.tv_nsec)),
            facts.st_size};
}

std::optional<LockHandle> open_lock(const fs::path& folder) {
    // The folder itself, so that locking needs no room on the disk.
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return descriptor < 0 ? std::nullopt : std::optional{LockHandle{descriptor}};
}

bool try_lock(LockHandle lock) {
    return flock(static_cast<int>(lock), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void close_lock(LockHandle lock) {
    close(static_cast<int>(lock));
}

std::vector<std::string> start_program(int count, const char* const* arguments) {
    return {arguments, arguments + count};
}

void show_failure(const std::string& /*message*/) {
    // A desktop keeps its programs' standard error in its log.
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::string shell_word(const std::filesystem::path& file) {
    std::string name = file.string();
    const auto plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '/' || letter == '.' || letter == '-' || letter == '_';
    };
    if (std::ranges::all_of(name, plain)) {
        return name;
    }
    std::string word = "'";
    for (const char letter : name) {
        word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return word + "'";
}

void catch_stop_signals() {
    catch_signal(SIGINT);
    catch_signal(SIGTERM);
    catch_signal(SIGHUP);
    (void)std::signal(SIGPIPE, SIG_IGN);
    (void)std::signal(SIGXFSZ, SIG_IGN); // A write past the limit then fails, as on a full disk.
}

bool stop_signalled() {
    return signalled != 0;
}

std::string video_drivers() {
#ifdef __APPLE__
    return "";
#else
    // Where there is no Wayland, trying it prints an error of its own.
    const bool no_wayland =
        environment_variable("XDG_RUNTIME_DIR").empty() && environment_variable("WAYLAND_DISPLAY").empty();
    return no_wayland ? "x11,kmsdrm" : "";
#endif
}

unsigned core_count() {
    return std::max(std::thread::hardware_concurrency(), 1U);
}

int this_core() {
#ifdef __linux__
    return sched_getcpu();
#else
    return -1;
#endif
}

void keep_off_core([[maybe_unused]] std::jthread& thread, [[maybe_unused]] int core) {
#ifdef __linux__
    if (cpu_set_t cores; core >= 0 && sched_getaffinity(0, sizeof cores, &cores) == 0) {
        CPU_CLR(core, &cores);
        pthread_setaffinity_np(thread.native_handle(), sizeof cores, &cores);
    }
#endif
}

void use_idle_time_only() {
#ifdef __linux__
    const sched_param none{};
    pthread_setschedparam(pthread_self(), SCHED_IDLE, &none);
#endif
}

} // namespace coyote
