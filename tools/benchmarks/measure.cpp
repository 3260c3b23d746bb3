#include "benchmarks/measure.hpp"

#include "app/window/screen.hpp"
#include "gfx/texture.hpp"
#include "os/paths.hpp"
#include "tiled/map_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>

namespace coyote::bench {
namespace {

double seconds_on(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / std::nano::den;
}

double seconds_in(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / micro;
}

double megabytes_in(const rusage& usage) {
    constexpr double megabytes_per_kibibyte = 1024e-6;
    return static_cast<double>(usage.ru_maxrss) * megabytes_per_kibibyte;
}

} // namespace

double thread_seconds() {
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

double wall_seconds() {
    return seconds_on(CLOCK_MONOTONIC);
}

double percentile(std::vector<double> values, double percent) {
    if (values.empty()) {
        throw std::runtime_error("nothing was measured");
    }
    std::ranges::sort(values);
    const double rank = static_cast<double>(values.size() - 1) * percent / 100;
    return std::lerp(values.at(static_cast<std::size_t>(rank)), values.at(static_cast<std::size_t>(std::ceil(rank))),
                     rank - std::floor(rank));
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return megabytes_in(usage);
}

Run run(std::vector<std::string> command) {
    constexpr const char* output_file = "output.txt";
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, output_file, O_WRONLY | O_CREAT | O_TRUNC, S_IRWXU);
    const double start = wall_seconds();
    pid_t child = 0;
    const int error = posix_spawnp(&child, words[0], &streams, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), command[0]);
    }
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    Run done{WIFEXITED(status) ? WEXITSTATUS(status) : -1, wall_seconds() - start,
             seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime), megabytes_in(usage)};
    std::ifstream output(output_file);
    std::getline(output, done.output, '\0');
    return done;
}

std::string program_beside_this(const std::string& name) {
    return std::filesystem::read_symlink("/proc/self/exe").replace_filename(name).string();
}

void use_unseen_opengl() {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "opengl", 1);
    if (is_software(Screen(Screen::Kind::window, {1, 1}).renderer())) {
        throw std::runtime_error("this row needs OpenGL through EGL");
    }
}

std::vector<Options> shipped_plays() {
    const char* only = SDL_getenv("BENCH_LEVEL");
    std::vector<Options> plays;
    for (const std::filesystem::path& level : maps_in(data_folder() / "levels")) {
        if (only == nullptr || level.stem().string().starts_with(only)) {
            plays.push_back({.level = level, .tape = std::filesystem::path{level}.replace_extension(".tape")});
        }
    }
    if (plays.empty()) {
        throw std::runtime_error("no shipped level's name begins as BENCH_LEVEL does");
    }
    return plays;
}

void verdict(bool holds, const std::string& figure, std::string_view goal) {
    fmt::print("{} {} (goal: {})\n", holds ? "HOLDS " : "MISSES", figure, goal);
}

} // namespace coyote::bench
