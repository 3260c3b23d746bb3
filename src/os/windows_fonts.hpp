#pragma once

#include <filesystem>
#include <vector>

namespace coyote {

/// The files of the fonts that are installed on Windows. Other systems have fontconfig.
std::vector<std::filesystem::path> registered_fonts();

} // namespace coyote
