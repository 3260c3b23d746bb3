#pragma once

#include "app/options.hpp"
#include "game/world.hpp"
#include "input/tape.hpp"
#include "pack/pack.hpp"
#include "session/setup.hpp"

#include <memory>

namespace coyote {

/// The move list that --moves names, or else the shipped one.
std::filesystem::path moves_file(const Options& options);

/// The shipped tuning, then the tape's, --tuning and --set.
Tuning starting_tuning(const Options& options, const Tape& tape);

/// The tuning and the moves for each level of a command: the shipped ones, then its pack's, then the command line's.
class LevelRules {
public:
    /// Throws InputError.
    explicit LevelRules(const Options& options);

    /// The pack may be null.
    Tuning tuning_for(const pack::Pack* pack) const;
    const MoveList& moves_for(const pack::Pack* pack) const;

private:
    std::vector<Setting> given_;
    MoveList moves_;
    bool moves_are_given_;
};

/// Reads the files that `options` names.
Setup load_setup(const Options& options);

/// The files that `options` names to be read, with empty paths for those that it does not.
std::vector<std::filesystem::path> named_inputs(const Options& options);

/// Those, and the level's tilesets, templates and pictures.
std::vector<std::filesystem::path> files_read(const Options& options, const Setup& setup);

/// Throws InputError now, before any play is lost, if --record or --trace cannot or may not be written.
void check_outputs(const Options& options);

} // namespace coyote
