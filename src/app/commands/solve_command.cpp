#include "app/commands/commands.hpp"
#include "app/commands/html/solve_report.hpp"
#include "app/commands/level_repair.hpp"
#include "app/commands/level_survey.hpp"
#include "app/commands/solved_level.hpp"
#include "app/setup.hpp"
#include "base/error.hpp"
#include "os/files.hpp"
#include "os/report.hpp"
#include "os/system.hpp"
#include "session/outputs.hpp"
#include "solver/witness_files.hpp"
#include "tiled/edit/relocation.hpp"
#include "tiled/format/map.hpp"
#include "tiled/load.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

namespace fs = std::filesystem;

void check_solve_outputs(const Options& options, std::span<const NamedLevel> levels, const RecordedDeaths& deaths) {
    const SolveOptions& solving = options.solving;
    if (solving.tape_out == "-") {
        throw InputError("--tape-out", "it needs a file's name, since standard output holds the verdict");
    }
    if (!solving.tape_out.empty() && levels.size() > 1) {
        throw InputError("--tape-out",
                         fmt::format("it holds the route of one level, and {} were given", levels.size()));
    }
    if (!solving.repair_out.empty() && levels.size() != 1) {
        throw InputError("--repair-out", fmt::format("it holds one level, and {} were given", levels.size()));
    }
    if (!solving.repair_out.empty() && levels.front().shown_file() != levels.front().file) {
        throw InputError("--repair-out", "a level in a zip cannot be repaired; unzip it first");
    }
    if (!solving.repair_out.empty()) {
        tiled::check_ending(read_bytes(levels.front().file, tiled::max_file_mebibytes * mebibyte), solving.repair_out);
    }
    std::vector<fs::path> read = files_searched(options, levels, deaths);
    if (levels.size() == 1) {
        std::ranges::copy(witness_files(levels.front().file, solving), std::back_inserter(read));
    }
    std::vector<Output> outputs{{solving.tape_out, OutputKind::route},
                                {solving.report, OutputKind::report},
                                {solving.repair_out, OutputKind::repaired_level}};
    if (!solving.traps_out.empty()) {
        std::error_code ignored; // The check says what is wrong with the folder.
        fs::create_directories(solving.traps_out, ignored);
        for (const NamedLevel& level : levels) {
            outputs.push_back({solving.traps_out / solver::trap_tape_name(level.file, 1), OutputKind::finding_tape});
        }
    }
    check_outputs(outputs, read);
}

void write_tapes(SolvedLevel& solved, const SolveOptions& options) {
    if (!options.tape_out.empty() && solved.solution.route) {
        write_output({options.tape_out, OutputKind::route}, tape_text(solved.solution.route->tape));
    } else if (!options.tape_out.empty()) {
        report("there is no route, so " + options.tape_out.string() + " was not written");
    }
    std::size_t traps = 0;
    for (const solver::Finding& finding : solved.solution.findings) {
        fs::path& file = solved.finding_tapes.emplace_back();
        if (finding.tape && !options.traps_out.empty()) {
            file = options.traps_out / solver::trap_tape_name(solved.file, ++traps);
            write_output({file, OutputKind::finding_tape}, tape_text(*finding.tape));
        }
    }
}

SolvedLevel solve_level(const fs::path& file, const MoveList& moves, const Tuning& tuning,
                        const std::optional<Tuning>& old_tuning, const SolveOptions& options) {
    SolvedLevel solved{file, load_world(file, moves), tuning};
    solver::Request request{solved.world, tuning, solver::load_witnesses(witness_files(file, options))};
    solved.solution = search(request, file, options);
    if (const std::optional<solver::Walkthrough>& route = solved.solution.route) {
        solved.late_landings = late_landings(solved.world, tuning, route->tape);
        const auto is_tight = [&](double seconds) {
            return solver::is_too_tight(seconds, options.least_window_seconds);
        };
        std::ranges::copy_if(route->jumps, std::back_inserter(solved.too_tight),
                             [&](const solver::RouteJump& jump) { return is_tight(jump.window.seconds); });
        std::ranges::copy_if(route->timings, std::back_inserter(solved.others_too_tight),
                             [&](const solver::Timing& timing) {
                                 return timing.kind != solver::InputKind::jump && is_tight(timing.seconds);
                             });
    }
    if (old_tuning && !stop_signalled()) {
        request.tuning = *old_tuning;
        solver::Solution before = search(request, file, options);
        if (!stop_signalled()) {
            solver::Comparison comparison =
                solver::compare(solved.world, {*old_tuning, before}, {tuning, solved.solution});
            solved.earlier = {std::move(before), std::move(comparison)};
        }
    }
    return solved;
}

ExitStatus status_of(const SolvedLevel& solved, const SolveOptions& options) {
    const solver::Solution& solution = solved.solution;
    const bool faulty =
        options.strict && std::ranges::any_of(solution.findings, [](const solver::Finding& finding) {
            return finding.kind != solver::FindingKind::shortcut && finding.doubt != solver::Doubt::budget;
        });
    if (solution.verdict == solver::Verdict::unknown) {
        return ExitStatus::undecided;
    }
    const bool is_too_tight = solved.is_too_tight() && !solution.route->may_be_wider;
    if (solution.verdict == solver::Verdict::blocked || is_too_tight || faulty) {
        return ExitStatus::fault_found;
    }
    return solved.is_too_tight() || (options.strict && !solution.finished) ? ExitStatus::undecided
                                                                           : ExitStatus::success;
}

void write_report(html::SolveReport& page, const RecordedDeaths& deaths, const Options& options) {
    add_notes(page, options, deaths);
    if (stop_signalled()) {
        page.add_note("The search was stopped. This is what it had found.");
    }
    write_output({options.solving.report, OutputKind::report}, page.page());
}

} // namespace

ExitStatus solve_command(const Options& options) {
    const SolveOptions& solving = options.solving;
    const LevelRules rules{options};
    const std::optional<Tuning> old_tuning = earlier_tuning(options);
    const std::vector<NamedLevel> files = levels_to_search(options.paths);
    RecordedDeaths deaths{solving.deaths, files.size() == 1};
    check_solve_outputs(options, files, deaths);
    auto page = solving.report.empty() ? std::nullopt : std::optional{html::SolveReport{}};
    const auto solve = [&](const NamedLevel& level) {
        const pack::Pack* pack = level.pack.get();
        SolvedLevel solved =
            solve_level(level.file, rules.moves_for(pack), rules.tuning_for(pack), old_tuning, solving);
        write_tapes(solved, solving);
        ExitStatus status = status_of(solved, solving);
        if (!solving.repair_out.empty() && status == ExitStatus::success) {
            report("the level passes, so " + solving.repair_out.string() + " was not written");
        } else if (!solving.repair_out.empty() && write_repaired(solved, solving)) {
            status = ExitStatus::success;
        }
        solved.file = level.shown_file();
        if (page) {
            page->add(solved, deaths.in(solved.world));
        }
        options.json ? print_json(solved) : print_text(solved, solving.every_jump);
        return status;
    };
    const ExitStatus worst = for_each_level(files, options, solve, [&](const fs::path& file, const std::string& why) {
        if (page) {
            page->add_unsearched(file, why);
        }
    });
    if (page) {
        write_report(*page, deaths, options);
    }
    return worst;
}

} // namespace coyote
