#pragma once

#include "pack/pack.hpp"

#include <span>

namespace coyote {

/// A level that a command was given, by itself or in a pack.
struct NamedLevel {
    std::filesystem::path file;
    std::shared_ptr<const pack::Pack> pack; ///< Null if it is in none.

    /// A zip's level is read from a copy, whose path would mean nothing to the user.
    std::string shown(const std::string& message) const { return pack ? pack->shown(message) : message; }
    std::filesystem::path shown_file() const { return shown(file.string()); }
};

// The files that a command's paths name: each file as given, and for each folder those in and below it, by name.
// Hidden files and folders are passed over. They throw InputError for a folder that cannot be read or holds none.

/// A pack gives its levels in its own order.
std::vector<NamedLevel> named_levels(std::span<const std::filesystem::path> paths);

/// Tapes, and the zips that testers export.
std::vector<std::filesystem::path> play_files(std::span<const std::filesystem::path> paths);

} // namespace coyote
