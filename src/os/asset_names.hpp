#pragma once

#include "base/error.hpp"
#include "base/text.hpp"

#include <filesystem>

namespace coyote {

/// The file that a name in a theme or a move list means. Those may be a stranger's, so it throws InputError for a name
/// that leads out of the folder.
inline std::filesystem::path asset_in(const std::filesystem::path& folder, const std::string& name) {
    if (std::filesystem::path{name}.has_root_path() || name.find("..") != std::string::npos) {
        throw InputError(folder.string(), in_quotes(name) + " is not the name of anything in here");
    }
    return folder / name;
}

} // namespace coyote
