#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace coyote::tiled {

/// How a map in `file` names `target`.
std::string path_from(const std::filesystem::path& file, const std::filesystem::path& target);

using Substitute = std::function<std::filesystem::path(const std::filesystem::path&)>;

/// The bytes of the map in `from` as they must be in `to`, for its paths to lead to the same files, or to what
/// `substitute` gives for each.
std::string relocated(const std::string& bytes, const std::filesystem::path& from, const std::filesystem::path& to,
                      const Substitute& substitute = {});

/// Tiled goes by a file's ending. Throws InputError if that of `file` does not suit the syntax of `bytes`.
void check_ending(const std::string& bytes, const std::filesystem::path& file);

/// ".tmx" or ".tmj".
std::string ending_for(const std::string& bytes);

} // namespace coyote::tiled
