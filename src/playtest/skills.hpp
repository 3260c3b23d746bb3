#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace coyote::playtest {

/// A row of assets/players.toml, which explains each figure. Times are in seconds.
struct Skill {
    std::string name;
    double spread = 0;      ///< The standard deviation of a timing.
    double reaction = 0;    ///< How late they see.
    double variation = 0;   ///< Of the spread among players: the standard deviation of its logarithm.
    double first_sight = 1; ///< Times the spread, where they have not been before.
    double lapses = 0;      ///< The share of timings that are `lapse_size` times as far off.
    double lapse_size = 1;
    double attention = 1; ///< The share of misses and attacks that they answer.
    double learning = 0;  ///< The share of the rest that each death teaches them to answer.
};

constexpr std::string_view default_skill = "average";

/// In the order of the file. Throws InputError with the file, line and cause.
std::vector<Skill> load_skills(const std::filesystem::path& file);

/// In the assets folder.
constexpr std::string_view skills_file_name = "players.toml";

} // namespace coyote::playtest
