#pragma once

#include "tiled/edit/map_edit.hpp"
#include "tiled/format/tilesets.hpp"

#include <set>

namespace coyote::tiled {

/// What is painted: one tile, or a terrain whose tiles choose themselves.
struct TileBrush {
    Gid gid = 0;
    std::optional<TerrainSet> set;
    std::uint8_t terrain = 1;
};

/// One stroke on a tile layer. Places are in cells, to the right and down.
class TileStroke {
public:
    /// Both must outlive it. A layer that is yet to be added is empty.
    TileStroke(const Map& map, std::size_t layer, std::span<const TilesetChoices> tilesets);

    /// With its flips, and as the stroke has left it.
    Gid gid_at(CellPlace place) const;

    /// A terrain of corners alone is painted at the nearest corner, so in four cells.
    void paint(Vec2 place, const TileBrush& brush);

    /// The terrain round it closes up.
    void erase(Vec2 place);

    /// All that is joined to a cell and like it, within `limits`. Throws InputError if that is very much.
    void fill(Vec2 place, const TileBrush& brush, const Bounds& limits);

    /// Only those that differ from the map's.
    CellGids changes() const;

    static CellPlace cell_of(Vec2 place);

private:
    Gid gid_in_map(CellPlace place) const;
    const TerrainSet* richest_set_of(Gid gid) const;
    void put(CellPlace place, Gid gid);
    void match(CellPlace place, const TerrainSet& set, const TerrainPattern& wanted);
    void paint_corner(CellPlace corner, const TileBrush& brush);
    void paint_cell(CellPlace place, const TileBrush& brush);

    const Map* map_;
    std::span<const Cell> cells_;
    std::span<const TilesetChoices> tilesets_;
    CellGids painted_;
};

} // namespace coyote::tiled
