#include "app/commands/level_repair.hpp"

#include "app/commands/level_survey.hpp"
#include "app/commands/progress_bar.hpp"
#include "base/text.hpp"
#include "os/files.hpp"
#include "os/report.hpp"
#include "os/system.hpp"
#include "session/outputs.hpp"
#include "solver/solution_text.hpp"
#include "solver/witness_files.hpp"
#include "tiled/edit/relocation.hpp"
#include "tiled/format/read.hpp"

#include <fmt/format.h>

namespace coyote {
namespace {

constexpr std::size_t most_repairs = 20;

std::optional<repair::Repair> smallest_repair(repair::Request request, const std::filesystem::path& file,
                                              const SolveOptions& options) {
    ProgressBar bar{file.filename().string()};
    request.map = std::make_shared<const tiled::Map>(tiled::read_map(decode_text(request.bytes), file));
    request.most = 1;
    request.level.threads = options.threads.value_or(core_count());
    request.level.go_on = [&](const solver::Progress& /*progress*/) {
        bar.show("repairing", bar.seconds() / options.budget_seconds);
        return bar.seconds() < options.budget_seconds && !stop_signalled();
    };
    const std::vector<repair::Repair> repairs = repair::find_repairs(request);
    return repairs.empty() ? std::nullopt : std::optional{repairs.front()};
}

bool passes_strictly(const solver::Solution& solution) {
    return solution.finished && std::ranges::all_of(solution.findings, [](const solver::Finding& finding) {
               return finding.kind == solver::FindingKind::shortcut;
           });
}

} // namespace

bool write_repaired(SolvedLevel& solved, const SolveOptions& options) {
    repair::Request request{
        .bytes = read_bytes(solved.file, tiled::max_file_mebibytes * mebibyte),
        .level = {solved.world, solved.tuning, solver::load_witnesses(witness_files(solved.file, options))},
        .solution = solved.solution,
        .least_window_seconds = options.least_window_seconds};
    std::vector<repair::Repair> repairs;
    const auto give_up = [&](const std::string& why) {
        report(fmt::format("{}, so {} was not written", why, options.repair_out.string()));
        return false;
    };
    for (;;) {
        std::vector<repair::Fault> faults = repair::faults_of(request.solution, options.least_window_seconds);
        std::erase_if(faults, [&](const repair::Fault& fault) {
            return !options.strict && fault.kind == repair::Fault::Kind::trap;
        });
        if (faults.empty()) {
            break;
        }
        request.fault = faults.front();
        const std::optional<repair::Repair> repair =
            repairs.size() < most_repairs ? smallest_repair(request, solved.file, options) : std::nullopt;
        if (!repair) {
            return give_up("no repair was found for the fault at " + solver::place_text(request.fault.from));
        }
        request.bytes = repairs.emplace_back(*repair).bytes;
        request.level.world = repair::world_of(request.bytes, solved.file, solved.world->all_moves());
        request.solution =
            search(request.level, solved.file, options, options.strict ? Extent::findings : Extent::route);
    }
    if (!request.solution.route || (options.strict && !passes_strictly(request.solution))) {
        return give_up("what is left is not a dead end, a tight input or a trap");
    }
    write_output({options.repair_out, OutputKind::repaired_level},
                 tiled::relocated(request.bytes, solved.file, options.repair_out));
    solved.repairs = std::move(repairs);
    return true;
}

} // namespace coyote
