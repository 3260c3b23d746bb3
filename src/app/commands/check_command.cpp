#include "analysis/level_check.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/json_line.hpp"
#include "app/commands/named_files.hpp"
#include "app/setup.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "level/regions.hpp"
#include "os/paths.hpp"
#include "os/report.hpp"
#include "scene/art/image_cache.hpp"
#include "scene/theme.hpp"
#include "tiled/load.hpp"

#include <fmt/core.h>

#include <map>

namespace coyote {
namespace {

void print_json(const std::filesystem::path& file, const LevelReport& found) {
    print_json_line({{"level", file.string()},
                     {"tiles", found.tiles},
                     {"objects", found.objects},
                     {"errors", found.errors},
                     {"warnings", found.warnings},
                     {"scenery", found.scenery}});
}

std::string scenery_line(const std::vector<std::string>& classes) {
    constexpr std::size_t most_named = 20;
    std::string line = "taken as scenery: ";
    for (std::size_t index = 0; index < std::min(classes.size(), most_named); ++index) {
        line += (index == 0 ? "" : ", ") + in_quotes(classes[index]);
    }
    return classes.size() > most_named ? fmt::format("{} and {} more", line, classes.size() - most_named) : line;
}

void print_text(const std::filesystem::path& file, const LevelReport& found) {
    for (const std::string& error : found.errors) {
        report("error: " + error);
    }
    for (const std::string& warning : found.warnings) {
        report("warning: " + warning);
    }
    if (!found.scenery.empty()) {
        report(fmt::format("note: {}: {}", file.string(), scenery_line(found.scenery)));
    }
    const bool sound = found.errors.empty() && found.warnings.empty();
    fmt::print("{}: {} ({}, {})\n", file.string(),
               sound ? "ok" : counted(found.errors.size(), "error") + ", " + counted(found.warnings.size(), "warning"),
               counted(found.tiles, "tile"), counted(found.objects, "object"));
}

LevelReport report_on(const NamedLevel& level, const LevelRules& rules, const PictureFault& fault_of) {
    const pack::Pack* pack = level.pack.get();
    LevelReport found = check_level(level.file, rules.tuning_for(pack), rules.moves_for(pack), fault_of);
    if (const auto theme = pack != nullptr ? own_theme_among(load_level(level.file).sources) : ""; !theme.empty()) {
        if (std::string fault = Themes{data_folder() / "assets"}.fault_of(theme); !fault.empty()) {
            found.errors.push_back(std::move(fault));
        }
    }
    for (std::vector<std::string>* lines : {&found.errors, &found.warnings}) {
        std::ranges::for_each(*lines, [&](std::string& line) { line = level.shown(line); });
    }
    return found;
}

} // namespace

ExitStatus check_command(const Options& options) {
    const LevelRules rules{options};
    std::map<std::filesystem::path, std::optional<std::string>> pictures; // Maps share them.
    const PictureFault fault_of = [&](const std::filesystem::path& file) {
        const auto [entry, is_new] = pictures.try_emplace(file);
        if (is_new) {
            entry->second = picture_fault(file);
        }
        return entry->second;
    };
    ExitStatus worst = ExitStatus::success;
    for (const NamedLevel& level : named_levels(options.paths)) {
        const std::filesystem::path file = level.shown_file();
        try {
            const LevelReport found = report_on(level, rules, fault_of);
            (options.json ? print_json : print_text)(file, found);
            worst = std::max(worst, found.errors.empty() ? ExitStatus::success : ExitStatus::fault_found);
        } catch (const InputError& error) {
            report(level.shown(error.what()));
            if (options.json) {
                print_json(file, {.errors = {level.shown(error.what())}});
            }
            worst = ExitStatus::bad_input;
        }
        (void)std::fflush(stdout); // Keeps each level's line beside its messages.
    }
    return worst;
}

} // namespace coyote
