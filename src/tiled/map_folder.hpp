#pragma once

#include <filesystem>
#include <vector>

namespace coyote {

/// The Tiled maps in a folder, in name order. None if it cannot be read.
std::vector<std::filesystem::path> maps_in(const std::filesystem::path& folder);

} // namespace coyote
