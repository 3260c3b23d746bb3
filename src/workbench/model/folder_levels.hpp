#pragma once

#include "game/world.hpp"

#include <memory>

namespace coyote {

struct FolderLevel {
    std::filesystem::path file;
    std::shared_ptr<const World> world; ///< Null if there is trouble.
    std::string trouble;
    std::uint64_t fingerprint = 0; ///< Of its files and its move list.

    bool operator==(const FolderLevel&) const = default;
};

/// Reads the maps of a folder, but for those in `known` that have not changed.
std::vector<FolderLevel> levels_in(const std::filesystem::path& folder, const MoveList& moves,
                                   std::span<const FolderLevel> known);

} // namespace coyote
