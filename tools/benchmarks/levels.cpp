// The rows that play or search the shipped levels with no window.

#include "app/setup.hpp"
#include "benchmarks/measure.hpp"
#include "benchmarks/rows.hpp"
#include "session/session.hpp"
#include "solver/solution_text.hpp"
#include "solver/witness_files.hpp"
#include "speed/allocations.hpp"

#include <fmt/core.h>

#include <numeric>

namespace coyote::bench {
namespace {

constexpr unsigned solver_threads = 2;

struct Replay {
    std::vector<double> step_seconds; ///< The mean within each second of the play.
    std::size_t allocations = 0;
};

Replay replay(const Setup& setup, bool with_rewind) {
    Session session = replay_of(setup.world, setup.tape);
    if (with_rewind) {
        session.keep_history();
    }
    Replay measured;
    const int steps = session.tuning().hz;
    const auto play_a_second = [&] {
        const std::size_t before = allocations_so_far();
        for (int step = 0; step < steps; ++step) {
            session.step();
        }
        measured.allocations += allocations_so_far() - before;
    };
    while (session.state().clock.now() < natural_end(setup.tape)) {
        measured.step_seconds.push_back(seconds_of(play_a_second) / steps);
    }
    return measured;
}

/// For each second of the play, the median over some rounds.
std::vector<double> step_seconds(const Setup& setup) {
    std::array<Replay, 5> rounds;
    std::ranges::generate(rounds, [&] { return replay(setup, false); });
    std::vector<double> medians;
    for (std::size_t second = 0; second < rounds[0].step_seconds.size(); ++second) {
        std::vector<double> times(rounds.size());
        std::ranges::transform(rounds, times.begin(), [&](const Replay& round) { return round.step_seconds[second]; });
        medians.push_back(median(times));
    }
    return medians;
}

} // namespace

void busiest_step() {
    double busiest = 0;
    double worst_second = 0;
    std::size_t allocations = 0;
    std::size_t with_rewind = 0;
    for (const Options& play : shipped_plays()) {
        const Setup setup = load_setup(play);
        const std::vector<double> seconds = step_seconds(setup);
        const double mean = std::reduce(seconds.begin(), seconds.end()) / static_cast<double>(seconds.size()) * micro;
        const double worst = std::ranges::max(seconds) * micro;
        fmt::print("  {:<24} {:5.1f} µs, {:5.1f} µs in its busiest second\n", name_of(play), mean, worst);
        busiest = std::max(busiest, mean);
        worst_second = std::max(worst_second, worst);
        allocations += replay(setup, false).allocations;
        with_rewind = std::max(with_rewind, replay(setup, true).allocations);
    }
    verdict(busiest < 20, fmt::format("{:.1f} µs a step in the busiest level", busiest), "under 20");
    verdict(worst_second < 20, fmt::format("{:.1f} µs a step in the busiest second", worst_second), "under 20");
    verdict(allocations == 0, fmt::format("{} allocations", allocations), "none");
    verdict(with_rewind == 0, fmt::format("up to {} allocations a level with rewind on", with_rewind), "none");
}

void solving() {
    std::vector<double> seconds;
    double megabytes = 0;
    for (const Options& play : shipped_plays()) {
        const Run solve = run(
            {program_beside_this("coyote"), "solve", play.level.string(), "--threads", std::to_string(solver_threads)});
        fmt::print("  {:<24} {:5.1f} s ({:5.1f} s of processor), {:4.0f} MB{}\n", name_of(play), solve.wall_seconds,
                   solve.processor_seconds, solve.peak_megabytes, solve.status == 0 ? "" : ", NOT BEATEN");
        seconds.push_back(solve.wall_seconds);
        megabytes = std::max(megabytes, solve.peak_megabytes);
    }
    const double slowest = std::ranges::max(seconds);
    verdict(slowest <= 8, fmt::format("{:.1f} s for the slowest level", slowest), "at most 8");
    verdict(median(seconds) < 2, fmt::format("{:.1f} s for the median", median(seconds)), "under 2");
    verdict(megabytes < 1000, fmt::format("{:.0f} MB", megabytes), "under 1000");
}

void mending() {
    std::vector<double> seconds;
    for (const Options& play : shipped_plays()) {
        solver::Request request{.world = load_setup(play).world,
                                .witnesses = solver::load_witnesses(solver::tapes_beside(play.level)),
                                .threads = solver_threads};
        const solver::Solution earlier = solver::solve(request);
        request.tuning.gravity *= 1.05;
        std::optional<solver::Walkthrough> mended;
        const auto mend = [&] { mended = earlier.graph ? solver::mend_route(request, *earlier.graph) : std::nullopt; };
        const double taken = seconds_of(mend, wall_seconds);
        fmt::print("  {:<24} {:5.2f} s{}\n", name_of(play), taken,
                   mended ? ", to " + solver::window_text(solver::tightest_window(mended->timings)) : ", not mended");
        if (mended) {
            seconds.push_back(taken);
        }
    }
    const double slowest = percentile(seconds, 100);
    verdict(median(seconds) < 0.3,
            fmt::format("{:.2f} s for the slowest of {} mended, {:.2f} s for the median", slowest, seconds.size(),
                        median(seconds)),
            "a median under 0.3");
}

} // namespace coyote::bench
