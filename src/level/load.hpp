#pragma once

#include "level/level.hpp"

#include <filesystem>

namespace coyote {

/// Reads a Tiled map. Throws InputError with the file, the place and the cause.
Level load_level(const std::filesystem::path& file);

} // namespace coyote
