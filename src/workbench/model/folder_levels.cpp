#include "workbench/model/folder_levels.hpp"

#include "os/file_fingerprint.hpp"
#include "session/setup.hpp"
#include "tiled/map_folder.hpp"

namespace coyote {
namespace {

std::uint64_t fingerprint_now(const FolderLevel& level, const MoveList& moves) {
    std::uint64_t sum = moves.hash;
    for (const std::filesystem::path& file : level.world->level().sources) {
        sum += fingerprint_of(file);
    }
    return sum;
}

} // namespace

std::vector<FolderLevel> levels_in(const std::filesystem::path& folder, const MoveList& moves,
                                   std::span<const FolderLevel> known) {
    std::vector<FolderLevel> levels;
    for (const std::filesystem::path& file : maps_in(folder)) {
        const auto old = std::ranges::find(known, file, &FolderLevel::file);
        FolderLevel& level = levels.emplace_back(old == known.end() ? FolderLevel{file} : *old);
        if (level.world && level.fingerprint == fingerprint_now(level, moves)) {
            continue;
        }
        try {
            level = {file, load_world(file, moves)};
            level.fingerprint = fingerprint_now(level, moves);
        } catch (const std::exception& error) {
            level = {file, nullptr, error.what()};
        }
    }
    return levels;
}

} // namespace coyote
