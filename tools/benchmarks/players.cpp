#include "app/setup.hpp"
#include "benchmarks/measure.hpp"
#include "benchmarks/rows.hpp"
#include "os/paths.hpp"
#include "playtest/result_text.hpp"
#include "solver/witness_files.hpp"

#include <fmt/core.h>

#include <ctime>

namespace coyote::bench {

void players() {
    const std::vector<playtest::Skill> skills =
        playtest::load_skills(data_folder() / "assets" / playtest::skills_file_name);
    std::vector<double> seconds;
    for (const Options& play : shipped_plays()) {
        playtest::Request request{.level = {.world = load_setup(play).world,
                                            .witnesses = solver::load_witnesses(solver::tapes_beside(play.level)),
                                            .threads = 2},
                                  .skill = *std::ranges::find(skills, playtest::default_skill, &playtest::Skill::name)};
        request.solution = solver::solve(request.level);
        if (!request.solution.route) {
            fmt::print("  {:<24} NO ROUTE\n", name_of(play));
            continue;
        }
        playtest::Result result;
        const std::clock_t start = std::clock();
        seconds.push_back(seconds_of([&] { result = playtest::play(request); }, wall_seconds));
        fmt::print("  {:<24} {:5.1f} s ({:5.1f} s of processor); {}\n", name_of(play), seconds.back(),
                   static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, playtest::result_text(result));
    }
    verdict(median(seconds) < 5,
            fmt::format("{:.1f} s for the median, {:.1f} s for the slowest", median(seconds), percentile(seconds, 100)),
            "a median under 5");
}

} // namespace coyote::bench
