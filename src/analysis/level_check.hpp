#pragma once

#include "combat/move_list.hpp"
#include "tiled/build.hpp"
#include "tuning/tuning.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace coyote {

/// What is wrong with a level. Each finding is one line: "file:line: object at (x, y): cause".
struct LevelReport {
    std::size_t tiles = 0;   ///< Cells that are not empty, on all layers.
    std::size_t objects = 0; ///< On all layers.
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
    std::vector<std::string> scenery;     ///< The classes that are not the game's, and so do nothing.
    std::vector<tiled::Mistake> mistakes; ///< The errors and then the warnings, for showing in place.
};

/// Why a picture file cannot be drawn, if it cannot. Only the view can tell.
using PictureFault = std::function<std::optional<std::string>(const std::filesystem::path&)>;

/// `tuning` gives the size of the body that must fit at the spawn, and `moves` the kinds of enemy. Throws InputError if
/// the map cannot be read at all.
LevelReport check_level(const std::filesystem::path& file, const Tuning& tuning, const MoveList& moves = {},
                        const PictureFault& picture_fault = {});

/// The same for a map that has been read, and its draft.
LevelReport check_level(const tiled::Map& map, LevelDraft draft, const Tuning& tuning, const MoveList& moves,
                        const PictureFault& picture_fault = {});

} // namespace coyote
