#include "app/commands/level_survey.hpp"

#include "app/commands/named_files.hpp"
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

std::vector<fs::path> levels_to_search(std::span<const fs::path> paths) {
    std::vector<fs::path> files = level_files(paths);
    std::erase_if(files, [&](const fs::path& file) {
        return std::ranges::find(paths, file) == paths.end() && is_practice_room(file);
    });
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
    request.threads = options.threads.value_or(core_count());
    request.go_on = [&](const solver::Progress& progress) {
        bar.show(solver::stage_text(progress.stage), progress.share);
        return bar.seconds() < options.budget_seconds && !stop_signalled() && !routed;
    };
    solver::Solution solution = solver::solve(request);
    return routed ? std::move(*routed) : std::move(solution);
}

ExitStatus for_each_level(std::span<const fs::path> files, const Options& options,
                          const std::function<ExitStatus(const fs::path&)>& work,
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
    auto next = files.begin();
    for (; next != files.end() && !stop_signalled(); ++next) {
        try {
            worst = worse(worst, work(*next));
        } catch (const InputError& error) {
            give_up(*next, error.what(), ExitStatus::bad_input);
        } catch (const std::exception& error) {
            if (!is_lack_of_memory(error)) {
                throw;
            }
            give_up(*next, next->string() + ": unknown: there was not enough memory", ExitStatus::undecided);
        }
        (void)std::fflush(stdout);
    }
    if (next != files.end()) {
        report("stopped before " + next->string());
        worst = worse(worst, ExitStatus::undecided);
    }
    std::for_each(next, files.end(), [&](const fs::path& file) { passed_over(file, "stopped before it"); });
    return worst;
}

std::string tuning_note(const Options& options) {
    std::string note = "Tuning: " + (options.tuning.empty() ? "as shipped" : options.tuning.string());
    for (const std::string& assignment : options.assignments) {
        note += ", " + assignment;
    }
    const fs::path& against = options.solving.against;
    return against.empty() ? note : note + "; compared with " + against.string();
}

} // namespace coyote
