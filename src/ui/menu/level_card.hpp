#pragma once

#include "level/hash.hpp"
#include "level/level.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace coyote {

/// What the menus show of a level.
struct LevelCard {
    std::filesystem::path file;
    std::string title;
    std::string error; ///< Why it cannot be played. Empty if it can.
    LevelHash edition;
    std::uint64_t hash = 0; ///< Varies the sketch, and names it among the painted ones.
    std::string region;
    std::filesystem::path own_theme; ///< From its pack.
    int coins = 0;                   ///< The secret ones apart.
    int secrets = 0;
    double par = 0;
    bool remix = false;
    std::vector<Outline> ground; ///< For a sketch, with the origin at a place where the player stands.
    std::vector<Outline> ledges;
    std::vector<Vec2> coin_places;
};

} // namespace coyote
