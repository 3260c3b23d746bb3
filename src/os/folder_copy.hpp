#pragma once

#include <filesystem>

namespace coyote {

/// Copies all that `from` holds and `to` lacks. On Windows, std::filesystem::copy takes any two folders of a drive for
/// the same one, and refuses.
std::error_code copy_missing_files(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace coyote
