#include "tiled/edit/tile_painting.hpp"

#include "base/random.hpp"
#include "tiled/format/gids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace coyote::tiled {
namespace {

constexpr std::size_t most_cells_filled = 50'000;

/// The cell beyond each side and corner, in the order of a TerrainPattern.
constexpr std::array<CellPlace, 8> neighbour_steps{
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

CellPlace beside(CellPlace place, std::size_t way) {
    const CellPlace step = neighbour_steps.at(way % neighbour_steps.size());
    return {place.row + step.row, place.column + step.column};
}

bool is_corner(std::size_t way) {
    return way % 2 == 1;
}

int mismatches(const TerrainSet& set, const TerrainPattern& one, const TerrainPattern& other) {
    int count = 0;
    for (std::size_t way = 0; way < one.size(); ++way) {
        count += (is_corner(way) ? set.has_corners : set.has_sides) && one[way] != other[way] ? 1 : 0;
    }
    return count;
}

/// The four cells round the top left corner of a cell, each with that corner's place in its pattern.
std::array<std::pair<CellPlace, std::size_t>, 4> cells_round(CellPlace corner) {
    return {{{corner, 7}, {beside(corner, 6), 1}, {beside(corner, 7), 3}, {beside(corner, 0), 5}}};
}

} // namespace

TileStroke::TileStroke(const Map& map, std::size_t layer, std::span<const TilesetChoices> tilesets)
    : map_(&map), cells_(layer < map.layers.size() ? map.layers[layer].cells : std::span<const Cell>{}),
      tilesets_(tilesets) {}

CellPlace TileStroke::cell_of(Vec2 place) {
    constexpr double farthest = 1e9;
    const auto whole = [&](double at) {
        return static_cast<std::int32_t>(std::clamp(std::floor(at), -farthest, farthest));
    };
    return {whole(place.y), whole(place.x)};
}

Gid TileStroke::gid_in_map(CellPlace place) const {
    const auto place_of = [](const Cell& cell) { return CellPlace{cell.row, cell.column}; };
    const auto found = std::ranges::lower_bound(cells_, place, {}, place_of);
    return found != cells_.end() && place_of(*found) == place ? with_flips(map_->tiles[found->tile].gid, found->flips)
                                                              : 0;
}

Gid TileStroke::gid_at(CellPlace place) const {
    const auto found = painted_.find(place);
    return found != painted_.end() ? found->second : gid_in_map(place);
}

/// Of the sets that have the tile, one with sides as well as corners says the most about it.
const TerrainSet* TileStroke::richest_set_of(Gid gid) const {
    const TerrainSet* best = nullptr;
    for (const TilesetChoices& tileset : tilesets_) {
        for (const TerrainSet& set : tileset.terrain_sets) {
            const bool is_richer = best == nullptr || (set.has_sides && set.has_corners);
            best = is_richer && set.entry_of(gid) != nullptr ? &set : best;
        }
    }
    return best;
}

void TileStroke::put(CellPlace place, Gid gid) {
    const std::optional<Vec2>& counts = map_->cell_counts;
    if (!counts || (place.row >= 0 && place.column >= 0 && place.row < counts->y && place.column < counts->x)) {
        painted_[place] = gid;
    }
}

/// A tile that fits as well as any stays. Otherwise the cell's place picks among those that fit best.
void TileStroke::match(CellPlace place, const TerrainSet& set, const TerrainPattern& wanted) {
    const auto misfit = [&](const TerrainSet::Entry& entry) { return mismatches(set, entry.pattern, wanted); };
    const int least = misfit(std::ranges::min(set.entries, {}, misfit));
    if (const TerrainSet::Entry* there = set.entry_of(gid_at(place)); there != nullptr && misfit(*there) == least) {
        return;
    }
    Random random{(std::uint64_t{static_cast<std::uint32_t>(place.row)} << 32U) +
                  static_cast<std::uint32_t>(place.column)};
    double weight = 0;
    for (const TerrainSet::Entry& entry : set.entries) {
        if (misfit(entry) == least) {
            weight += entry.probability;
            if (random.between(0, weight) <= entry.probability) {
                put(place, entry.gid);
            }
        }
    }
}

void TileStroke::paint_corner(CellPlace corner, const TileBrush& brush) {
    for (const auto& [place, way] : cells_round(corner)) {
        const Gid gid = gid_at(place);
        const TerrainSet* set = brush.set->entry_of(gid) != nullptr ? &*brush.set : richest_set_of(gid);
        TerrainPattern wanted = set != nullptr ? set->entry_of(gid)->pattern : TerrainPattern{};
        if (std::exchange(wanted.at(way), brush.terrain) != brush.terrain) {
            match(place, *brush.set, wanted);
        }
    }
}

/// A side has the terrain if the cell beyond it does, and a corner if all three round it do.
void TileStroke::paint_cell(CellPlace place, const TileBrush& brush) {
    const auto is_filled = [&](CellPlace cell) { return cell == place || richest_set_of(gid_at(cell)) != nullptr; };
    for (std::size_t near = 0; near <= neighbour_steps.size(); ++near) {
        const CellPlace cell = near == neighbour_steps.size() ? place : beside(place, near);
        if (cell != place && brush.set->entry_of(gid_at(cell)) == nullptr) {
            continue;
        }
        TerrainPattern wanted{};
        for (std::size_t way = 0; way < wanted.size(); ++way) {
            const bool joined =
                is_filled(beside(cell, way)) &&
                (!is_corner(way) || (is_filled(beside(cell, way - 1)) && is_filled(beside(cell, way + 1))));
            wanted.at(way) = joined ? brush.terrain : 0;
        }
        match(cell, *brush.set, wanted);
    }
}

void TileStroke::paint(Vec2 place, const TileBrush& brush) {
    if (!brush.set) {
        put(cell_of(place), brush.gid);
    } else if (brush.set->has_sides) {
        paint_cell(cell_of(place), brush);
    } else {
        paint_corner(cell_of(place + Vec2{0.5, 0.5}), brush);
    }
}

void TileStroke::erase(Vec2 place) {
    const CellPlace gone = cell_of(place);
    const bool was_terrain = richest_set_of(gid_at(gone)) != nullptr;
    put(gone, 0);
    for (std::size_t way = 0; was_terrain && way < neighbour_steps.size(); ++way) {
        const CellPlace cell = beside(gone, way);
        if (const TerrainSet* set = richest_set_of(gid_at(cell))) {
            TerrainPattern wanted = set->entry_of(gid_at(cell))->pattern;
            const std::size_t back = way + 4;
            for (std::size_t touching = back - (is_corner(way) ? 0 : 1); touching <= back + (is_corner(way) ? 0 : 1);
                 ++touching) {
                wanted.at(touching % wanted.size()) = 0;
            }
            match(cell, *set, wanted);
        }
    }
}

void TileStroke::fill(Vec2 place, const TileBrush& brush, const Bounds& limits) {
    const Gid like = gid_at(cell_of(place));
    std::set<CellPlace> region;
    for (std::vector<CellPlace> open{cell_of(place)}; !open.empty();) {
        const CellPlace cell = open.back();
        const Vec2 middle{cell.column + 0.5, cell.row + 0.5};
        open.pop_back();
        if (limits.contains({middle, middle}) && gid_at(cell) == like && region.insert(cell).second) {
            open.insert(open.end(), {beside(cell, 0), beside(cell, 2), beside(cell, 4), beside(cell, 6)});
        }
        if (region.size() > most_cells_filled) {
            throw InputError(fmt::format("that would fill more than {} cells; close it off first", most_cells_filled));
        }
    }
    if (!brush.set || brush.set->has_sides) {
        for (const CellPlace cell : region) {
            paint({cell.column + 0.5, cell.row + 0.5}, brush);
        }
        return;
    }
    const auto is_covered = [&](const auto& round) {
        return region.contains(round.first) || richest_set_of(gid_in_map(round.first)) != nullptr;
    };
    for (const CellPlace cell : region) {
        for (const CellPlace corner : {cell, beside(cell, 2), beside(cell, 3), beside(cell, 4)}) {
            if (std::ranges::all_of(cells_round(corner), is_covered)) {
                paint_corner(corner, brush);
            }
        }
    }
}

CellGids TileStroke::changes() const {
    CellGids changed = painted_;
    std::erase_if(changed, [&](const auto& cell) { return cell.second == gid_in_map(cell.first); });
    return changed;
}

} // namespace coyote::tiled
