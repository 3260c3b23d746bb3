#include "analysis/level_check.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/json_line.hpp"
#include "app/commands/named_files.hpp"
#include "app/report.hpp"
#include "app/setup.hpp"
#include "base/error.hpp"
#include "combat/move_file.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

void print_json(const std::filesystem::path& file, const LevelReport& found) {
    print_json_line({{"level", file.string()},
                     {"tiles", found.tiles},
                     {"objects", found.objects},
                     {"errors", found.errors},
                     {"warnings", found.warnings}});
}

void print_text(const std::filesystem::path& file, const LevelReport& found) {
    for (const std::string& error : found.errors) {
        report("error: " + error);
    }
    for (const std::string& warning : found.warnings) {
        report("warning: " + warning);
    }
    const bool sound = found.errors.empty() && found.warnings.empty();
    fmt::print("{}: {} ({}, {})\n", file.string(),
               sound ? "ok" : counted(found.errors.size(), "error") + ", " + counted(found.warnings.size(), "warning"),
               counted(found.tiles, "tile"), counted(found.objects, "object"));
}

} // namespace

ExitStatus check_command(const Options& options) {
    const Tuning tuning = starting_tuning(options, {});
    const MoveList moves = load_moves(moves_file(options));
    ExitStatus worst = ExitStatus::success;
    for (const std::filesystem::path& file : level_files(options.paths)) {
        try {
            const LevelReport found = check_level(file, tuning, moves);
            (options.json ? print_json : print_text)(file, found);
            worst = std::max(worst, found.errors.empty() ? ExitStatus::success : ExitStatus::fault_found);
        } catch (const InputError& error) {
            report(error.what());
            if (options.json) {
                print_json(file, {.errors = {error.what()}});
            }
            worst = ExitStatus::bad_input;
        }
        (void)std::fflush(stdout); // Keeps each level's line beside its messages.
    }
    return worst;
}

} // namespace coyote
