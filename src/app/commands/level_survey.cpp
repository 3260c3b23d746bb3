#include "app/commands/level_survey.hpp"

#include "app/commands/progress_bar.hpp"
#include "app/commands/solved_level.hpp"
#include "app/setup.hpp"
#include "base/error.hpp"
#include "os/report.hpp"
#include "os/system.hpp"
#include "session/outputs.hpp"
#include "solver/solution_text.hpp"
#include "solver/witness_files.hpp"
#include "tiled/load.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

namespace fs = std::filesystem;

bool is_practice_room(const fs::path& file) {
    try {
        return load_level(file).practice != PracticeKind::none;
    } catch (const InputError&) {
        return false; // Its turn will report it.
    }
}

/// A file that cannot be read outranks a fault, and a fault a doubt.
ExitStatus worse(ExitStatus one, ExitStatus other) {
    constexpr std::array order{ExitStatus::success, ExitStatus::undecided, ExitStatus::fault_found,
                               ExitStatus::bad_input};
    return std::ranges::find(order, one) > std::ranges::find(order, other) ? one : other;
}

bool is_lack_of_memory(const std::exception& error) {
    const auto* refusal = dynamic_cast<const std::system_error*>(&error); // Of a thread's stack.
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
           (refusal != nullptr && refusal->code() == std::errc::resource_unavailable_try_again);
}

} // namespace

std::vector<NamedLevel> levels_to_search(std::span<const fs::path> paths) {
    std::vector<NamedLevel> levels = named_levels(paths);
    std::erase_if(levels, [&](const NamedLevel& level) {
        return std::ranges::find(paths, level.file) == paths.end() && is_practice_room(level.file);
    });
    return levels;
}

std::vector<fs::path> files_searched(const Options& options, std::span<const NamedLevel> levels,
                                     const RecordedDeaths& deaths) {
    std::vector<fs::path> files = named_inputs(options);
    std::ranges::copy(options.paths, std::back_inserter(files));
    std::ranges::copy(deaths.files(), std::back_inserter(files));
    std::ranges::transform(levels, std::back_inserter(files), &NamedLevel::file);
    return files;
}

/// A route that an earlier search left at --tape-out is no designer's word, and is about to be replaced.
std::vector<fs::path> witness_files(const fs::path& level, const SolveOptions& options) {
    std::vector<fs::path> tapes = solver::tapes_beside(level);
    std::erase_if(tapes, [&](const fs::path& tape) {
        std::error_code ignored;
        return fs::equivalent(tape, options.tape_out, ignored) && holds_earlier_output({tape, OutputKind::route});
    });
    return tapes;
}

std::optional<Tuning> earlier_tuning(const Options& options) {
    const fs::path& file = options.solving.against;
    return file.empty() ? std::nullopt : std::optional{starting_tuning({.tuning = file}, {})};
}

solver::Solution search(solver::Request request, const fs::path& file, const SolveOptions& options, Extent extent) {
    ProgressBar bar{file.filename().string()};
    std::optional<solver::Solution> routed;
    if (extent == Extent::route) {
        request.on_route = [&](const solver::Solution& solution) { routed = solution; };
    }
    request.least_window_seconds = options.least_window_seconds;
    request.threads = options.threads.value_or(core_count());
    request.go_on = [&](const solver::Progress& progress) {
        bar.show(solver::stage_text(progress.stage), progress.share);
        return bar.seconds() < options.budget_seconds && !stop_signalled() && !routed;
    };
    solver::Solution solution = solver::solve(request);
    return routed ? std::move(*routed) : std::move(solution);
}

ExitStatus for_each_level(std::span<const NamedLevel> levels, const Options& options,
                          const std::function<ExitStatus(const NamedLevel&)>& work,
                          const std::function<void(const fs::path&, const std::string&)>& passed_over) {
    catch_stop_signals();
    ExitStatus worst = ExitStatus::success;
    const auto give_up = [&](const fs::path& file, const std::string& why, ExitStatus status) {
        report(why);
        if (options.json) {
            print_json_error(file, why);
        }
        passed_over(file, why);
        worst = worse(worst, status);
    };
    auto next = levels.begin();
    for (; next != levels.end() && !stop_signalled(); ++next) {
        try {
            worst = worse(worst, work(*next));
        } catch (const InputError& error) {
            give_up(next->shown_file(), next->shown(error.what()), ExitStatus::bad_input);
        } catch (const std::exception& error) {
            if (!is_lack_of_memory(error)) {
                throw;
            }
            give_up(next->shown_file(), next->shown_file().string() + ": unknown: there was not enough memory",
                    ExitStatus::undecided);
        }
        (void)std::fflush(stdout);
    }
    if (next != levels.end()) {
        report("stopped before " + next->shown_file().string());
        worst = worse(worst, ExitStatus::undecided);
    }
    std::for_each(next, levels.end(),
                  [&](const NamedLevel& level) { passed_over(level.shown_file(), "stopped before it"); });
    return worst;
}

void add_notes(html::ReportPage& page, const Options& options, const RecordedDeaths& deaths) {
    const std::string usual = std::ranges::any_of(options.paths, pack::is_pack) ? "the pack's own" : "as shipped";
    std::string note = "Tuning: " + (options.tuning.empty() ? usual : options.tuning.string());
    for (const std::string& assignment : options.assignments) {
        note += ", " + assignment;
    }
    const fs::path& against = options.solving.against;
    page.add_note(against.empty() ? note : note + "; compared with " + against.string());
    for (const std::string& warning : deaths.left_out()) {
        report("warning: " + warning);
        page.add_note(warning);
    }
}

} // namespace coyote
