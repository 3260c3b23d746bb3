#include "app/setup.hpp"

#include "base/error.hpp"
#include "combat/move_file.hpp"
#include "os/paths.hpp"
#include "os/report.hpp"
#include "session/outputs.hpp"
#include "session/trace_file.hpp"
#include "tiled/load.hpp"
#include "tuning/tuning_file.hpp"

namespace coyote {
namespace {

namespace fs = std::filesystem;

/// For a picture of the whole level, in which the player has no part.
std::shared_ptr<const World> load_scenery(const fs::path& file, MoveList moves) {
    Level level = load_level(file);
    if (!names_missing_from(moves, level).empty()) {
        level = without_fights(std::move(level)); // It may be another game's map.
    }
    if (!level.spawn) {
        constexpr double far_out_of_sight = 1000;
        level.spawn = (level.bounds.empty() ? Vec2{} : level.bounds.max) + upward * far_out_of_sight;
    }
    return std::make_shared<const World>(std::move(level), std::move(moves));
}

std::vector<Setting> given_settings(const Options& options) {
    std::vector<Setting> settings = options.tuning.empty() ? std::vector<Setting>{} : load_tuning(options.tuning);
    for (const std::string& assignment : options.assignments) {
        settings.push_back(parse_setting(assignment));
    }
    return settings;
}

} // namespace

fs::path moves_file(const Options& options) {
    return options.moves.empty() ? data_folder() / "assets" / "moves" / "moves.toml" : options.moves;
}

Tuning starting_tuning(const Options& options, const Tape& tape) {
    Tuning tuning;
    apply_settings(tuning, tape.tuning);
    apply_settings(tuning, given_settings(options));
    return tuning;
}

LevelRules::LevelRules(const Options& options)
    : given_(given_settings(options)), moves_(load_moves(moves_file(options))),
      moves_are_given_(!options.moves.empty()) {}

Tuning LevelRules::tuning_for(const pack::Pack* pack) const {
    Tuning tuning = pack != nullptr ? pack->plain_tuning() : Tuning{};
    apply_settings(tuning, given_);
    return tuning;
}

const MoveList& LevelRules::moves_for(const pack::Pack* pack) const {
    return pack != nullptr && pack->moves() && !moves_are_given_ ? *pack->moves() : moves_;
}

Setup load_setup(const Options& options) {
    Setup setup;
    MoveList moves = load_moves(moves_file(options));
    std::vector<std::string> warnings;
    setup.world = options.whole
                      ? load_scenery(options.level, std::move(moves))
                      : std::make_shared<const World>(load_playable_level(options.level, &warnings), std::move(moves));
    for (const std::string& warning : warnings) {
        report("warning: " + warning);
    }
    if (!options.tape.empty()) {
        setup.tape = load_tape(options.tape);
    }
    setup.tuning = starting_tuning(options, setup.tape);
    if (setup.tape.level_hash && !matches(*setup.tape.level_hash, setup.world->level().hash)) {
        report("warning: " + options.tape.string() + " was recorded on another level, or before " +
               options.level.string() + " was edited; it may play differently");
    }
    if (setup.tape.moves_hash && *setup.tape.moves_hash != setup.world->moves().hash) {
        report("warning: " + options.tape.string() + " was recorded with another move list, or before " +
               setup.world->moves().file + " was edited; it may play differently");
    }
    return setup;
}

std::vector<fs::path> named_inputs(const Options& options) {
    return {options.level, options.tuning, options.moves, options.tape, options.solving.against};
}

std::vector<fs::path> files_read(const Options& options, const Setup& setup) {
    std::vector<fs::path> files = named_inputs(options);
    std::ranges::copy(setup.world->level().sources, std::back_inserter(files));
    return files;
}

void check_outputs(const Options& options) {
    const std::array outputs{Output{options.record, OutputKind::recording},
                             Output{is_standard_output(options.trace) ? "" : options.trace, OutputKind::trace}};
    check_outputs(outputs, named_inputs(options));
}

} // namespace coyote
