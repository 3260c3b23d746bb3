#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace coyote {

// The files that a command's paths name: each file as given, and for each folder those in and below it, by name.
// Hidden files and folders are passed over. They throw InputError for a folder that cannot be read or holds none.

std::vector<std::filesystem::path> level_files(std::span<const std::filesystem::path> paths);
std::vector<std::filesystem::path> tape_files(std::span<const std::filesystem::path> paths);

} // namespace coyote
