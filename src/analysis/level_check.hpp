#pragma once

#include "combat/move_list.hpp"
#include "tuning/tuning.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace coyote {

/// What is wrong with a level. Each finding is one line: "file:line: object at (x, y): cause".
struct LevelReport {
    std::size_t tiles = 0;   ///< Cells that are not empty, on all layers.
    std::size_t objects = 0; ///< On all layers.
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
};

/// `tuning` gives the size of the body that must fit at the spawn, and `moves` the kinds of enemy. Throws InputError if
/// the map cannot be read at all.
LevelReport check_level(const std::filesystem::path& file, const Tuning& tuning, const MoveList& moves = {});

} // namespace coyote
