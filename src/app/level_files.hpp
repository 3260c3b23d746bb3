#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace coyote {

/// Each file as given, and for each folder the maps in and below it, by name. Hidden files and folders are passed over.
/// Throws InputError for a folder that cannot be read or holds no map.
std::vector<std::filesystem::path> level_files(std::span<const std::filesystem::path> paths);

} // namespace coyote
