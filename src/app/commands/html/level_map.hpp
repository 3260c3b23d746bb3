#pragma once

#include "app/commands/recorded_deaths.hpp"
#include "app/commands/solved_level.hpp"

namespace coyote::html {

/// What is marked on a map, and can be linked to by its index in its own list.
enum class MapMark : std::uint8_t { jump, finding, change, death, miss };

std::string anchor(std::string_view level_id, MapMark mark, std::size_t index = 0);

/// The shapes and patterns that all maps and legends use. Once in a page.
std::string map_symbols();

/// The shape of a band of windows, to stand in a line of text.
std::string band_icon(std::size_t band);

/// The level's picture with all that was found drawn on it: whole, and then large enough to read.
std::string level_map(const SolvedLevel& solved, const Deaths& deaths, std::string_view level_id);

/// "3 deaths by hazard at (12.5, -3.0)"
std::string death_text(const DeathSpot& spot);

} // namespace coyote::html
