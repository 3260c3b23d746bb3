#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace coyote::playtest {

/// A row of assets/players.toml, which explains each figure. Times are in seconds.
struct Skill {
    std::string name;
    double spread = 0;   ///< The standard deviation of a timing.
    double reaction = 0; ///< How late they see.
};

constexpr std::string_view default_skill = "average";

/// In the order of the file. Throws InputError with the file, line and cause.
std::vector<Skill> load_skills(const std::filesystem::path& file);

/// In the assets folder.
constexpr std::string_view skills_file_name = "players.toml";

} // namespace coyote::playtest
