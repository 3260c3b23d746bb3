#pragma once

#include <string>
#include <vector>

namespace coyote::pack {

constexpr int manifest_version = 1;
constexpr std::size_t most_levels = 1000;

/// What pack.toml says. Paths are in the form of ZipFiles, and empty where it gives none.
struct Manifest {
    std::string title;
    std::string author;
    std::vector<std::string> levels; ///< One that ends in "*" stands for all maps whose paths begin so.
    std::string tuning;
    std::string moves;

    bool operator==(const Manifest&) const = default;
};

/// Throws InputError with the file, line and cause.
Manifest parse_manifest(std::string_view text, const std::string& file_name);
std::string manifest_text(const Manifest& manifest);

/// A stranger's words as one line of valid UTF-8, of at most about `longest` bytes.
std::string plain_line(std::string_view text, std::size_t longest);

} // namespace coyote::pack
