#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace coyote {

/// The game's own assets/themes. Throws InputError if there are no assets.
std::filesystem::path themes_folder();

/// The theme files in a folder, by the names of their regions.
std::map<std::string, std::filesystem::path> region_files(const std::filesystem::path& themes);

/// The keys under [music] in the sounds.toml of a folder of assets, in the order of their names. None if that file is
/// bad, which the soundtrack reports.
std::vector<std::string> music_names(const std::filesystem::path& assets);

/// A folder that holds this is a pack, and may have themes of its own in themes/.
constexpr std::string_view pack_manifest_name = "pack.toml";

/// The theme that a level has from its pack, among the files that it was read from. Empty if it has one of the game's.
std::filesystem::path own_theme_among(std::span<const std::filesystem::path> sources);

} // namespace coyote
