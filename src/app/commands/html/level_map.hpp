#pragma once

#include "app/commands/html/markup.hpp"
#include "app/commands/recorded_deaths.hpp"
#include "app/commands/solved_level.hpp"
#include "playtest/playtest.hpp"

namespace coyote::html {

/// What is marked on a map, and can be linked to by its index in its own list.
enum class MapMark : std::uint8_t { input, finding, change, death, miss, spot, note, stop, landing };

std::string anchor(std::string_view level_id, MapMark mark, std::size_t index = 0);

/// The shapes and patterns that all maps and legends use. Once in a page.
std::string map_symbols();

/// The shape of a band of windows, to stand in a line of text.
std::string band_icon(std::size_t band);

/// The level's picture with all that was found drawn on it: whole, and then large enough to read.
std::string level_map(const SolvedLevel& solved, const Deaths& deaths, std::string_view level_id);

/// The same with the route, the heat map of simulated deaths, their spots, and those that a tuning moved.
std::string level_map(const solver::Request& level, const solver::Solution& solution, const playtest::Result& result,
                      std::span<const playtest::SpotChange> changes, const Deaths& deaths, std::string_view level_id);

/// Cards of the recorded deaths, and of the testers' notes, near misses and attempts.
std::string play_lists(const Deaths& deaths, const Level& level, std::string_view level_id);

/// A link to each item's mark.
template <typename Items, typename Words>
std::vector<std::string> links(const Items& items, std::string_view level_id, MapMark mark, const Words& text_of) {
    std::vector<std::string> all;
    all.reserve(items.size());
    for (const auto& item : items) {
        all.push_back(link(anchor(level_id, mark, all.size()), text_of(item)));
    }
    return all;
}

/// "3 deaths by hazard at (12.5, -3.0)"
std::string death_text(const DeathSpot& spot);

} // namespace coyote::html
