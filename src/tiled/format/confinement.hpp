#pragma once

#include <filesystem>
#include <string_view>

namespace coyote::tiled {

/// A stranger's pack is read from a copy in a folder whose name ends so. No map in there may name a file outside it.
constexpr std::string_view confining_ending = ".coyote-pack";

/// The innermost such folder round a file, by its path alone. Empty if there is none.
inline std::filesystem::path confining_folder(const std::filesystem::path& file) {
    std::filesystem::path folder = file.parent_path();
    while (folder.has_relative_path() && folder.extension() != confining_ending) {
        folder = folder.parent_path();
    }
    return folder.has_relative_path() ? folder : std::filesystem::path{};
}

/// By their names alone. Both must be normal.
inline bool is_within(const std::filesystem::path& file, const std::filesystem::path& folder) {
    const std::filesystem::path relative = file.lexically_relative(folder);
    return !relative.empty() && *relative.begin() != "..";
}

} // namespace coyote::tiled
