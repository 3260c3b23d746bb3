#include "workbench/model/heat_map.hpp"

#include <map>

namespace coyote {
namespace {

constexpr double cell_metres = 0.25;
constexpr double spread_metres = 0.55; ///< A standard deviation.
constexpr int reach_cells = 10;

constexpr std::array<std::uint32_t, heat_steps.size()> heat_inks{0x5426c8, 0xe0218a, 0xff9a1f, 0xffffc8};
constexpr double least_shown = heat_steps.front() / 5;

using GridPoint = std::pair<int, int>;

Vec2 grid_place(GridPoint point) {
    return {point.first * cell_metres, point.second * cell_metres};
}

} // namespace

std::vector<HeatCell> heat_map_of(const playtest::Result& result) {
    std::map<GridPoint, double> exact; // First, so that the many deaths of one place are spread only once.
    for (const Vec2 place : result.death_places) {
        exact[{static_cast<int>(std::lround(place.x / cell_metres)),
               static_cast<int>(std::lround(place.y / cell_metres))}] += 1 / static_cast<double>(result.players);
    }
    std::map<GridPoint, double> deaths;
    for (const auto& [point, here] : exact) {
        for (int x = -reach_cells; x <= reach_cells; ++x) {
            for (int y = -reach_cells; y <= reach_cells; ++y) {
                const double away = length(grid_place({x, y})) / spread_metres;
                deaths[{point.first + x, point.second + y}] += here * std::exp(-away * away / 2);
            }
        }
    }
    const auto at = [&](int x, int y) {
        const auto found = deaths.find({x, y});
        return found == deaths.end() ? 0 : found->second;
    };
    std::vector<HeatCell> cells;
    for (const auto& [point, here] : deaths) {
        const auto [x, y] = point;
        const HeatCell cell{{grid_place(point), grid_place({x + 1, y + 1})},
                            {here, at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)}};
        if (std::ranges::max(cell.deaths) > least_shown) {
            cells.push_back(cell);
        }
    }
    return cells;
}

HeatColour heat_colour(double deaths) {
    constexpr double most_opacity = 0.85;
    constexpr double decades_to_fade_in = 1.3;
    const double steps = std::log10(std::clamp(deaths, heat_steps.front(), heat_steps.back()) / heat_steps.front());
    const std::size_t below = std::min(static_cast<std::size_t>(steps), heat_inks.size() - 2);
    std::uint32_t ink = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const double channel = std::lerp(heat_inks[below] >> shift & 255U, heat_inks[below + 1] >> shift & 255U,
                                         steps - static_cast<double>(below));
        ink |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
    }
    return {Ink{ink},
            most_opacity * std::min(std::log10(std::max(deaths / least_shown, 1.0)) / decades_to_fade_in, 1.0)};
}

} // namespace coyote
