#include "app/setup.hpp"
#include "benchmarks/measure.hpp"
#include "benchmarks/rows.hpp"
#include "os/paths.hpp"
#include "pack/pack.hpp"
#include "tiled/map_folder.hpp"
#include "workbench/model/level_rows.hpp"
#include "workbench/model/level_watch.hpp"

#include <fmt/core.h>

#include <ctime>
#include <thread>

namespace coyote::bench {
namespace {

/// Runs the watch as a window would. Gives the longest that it held up a frame.
double run_until(LevelWatch& watch, const LevelWatch::Question& question, const std::function<bool()>& done) {
    constexpr std::chrono::duration<double> frame{1.0 / 60};
    double longest = 0;
    do {
        longest = std::max(longest, seconds_of([&] { watch.update(question, frame.count()); }));
        std::this_thread::sleep_for(frame);
    } while (!done());
    return longest;
}

/// Copies of the first of the shipped levels, in a folder that has no others.
std::vector<std::filesystem::path> copies_of_the_first(std::size_t count) {
    namespace fs = std::filesystem;
    const fs::path folder = unused_file(fs::current_path(), "retest", "");
    fs::create_directory(folder);
    fs::create_directory_symlink(data_folder() / "assets", folder / "assets");
    fs::copy(data_folder() / "levels", folder / "levels", fs::copy_options::recursive);
    std::vector<fs::path> levels = maps_in(folder / "levels");
    for (; levels.size() > count; levels.pop_back()) {
        fs::remove(levels.back());
    }
    return levels;
}

void retest(std::span<const std::filesystem::path> levels) {
    LevelWatch watch{LevelWatch::Priority::idle, 2};
    LevelWatch::Question question{.world = load_setup({.level = levels.front()}).world, .folder = true};
    const auto all_compared = [&] {
        return watch.has_folder() && std::ranges::all_of(watch.tests(), [&](const LevelTest& test) {
                   return test.compared ||
                          std::ranges::count(levels, test.file.filename(), &std::filesystem::path::filename) == 0;
               });
    };
    const double first = seconds_of([&] { run_until(watch, question, all_compared); }, wall_seconds);
    fmt::print("  The first search of {} levels took {:.1f} s\n", levels.size(), first);

    double slowest = 0;
    double longest_frame = 0;
    for (const auto& [key, member] : {std::pair{"gravity", &Tuning::gravity}, {"jump height", &Tuning::jump_height}}) {
        question.tuning = {};
        question.tuning.*member *= member == &Tuning::gravity ? 1.05 : 0.95;
        const std::clock_t start = std::clock();
        const double taken = seconds_of(
            [&] { longest_frame = std::max(longest_frame, run_until(watch, question, all_compared)); }, wall_seconds);
        fmt::print("  5% of {:<12} {:4.1f} s ({:4.1f} s of processor): {}\n", key, taken,
                   static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, tally_text(rows_of(watch.tests())));
        slowest = std::max(slowest, taken);
    }
    verdict(
        slowest < 10,
        fmt::format("{:.1f} s for the verdicts of {} levels, in {:.0f} MB", slowest, levels.size(), peak_megabytes()),
        "under 10");
    verdict(longest_frame < 1e-3, fmt::format("{:.2f} ms of any frame", longest_frame * milli), "under 1");
}

} // namespace

/// The panel's Levels page, after a change of a slider.
void retesting() {
    retest(copies_of_the_first(12));
    retest(pack::Pack{data_folder() / "levels" / "campaign.toml"}.levels());
}

} // namespace coyote::bench
