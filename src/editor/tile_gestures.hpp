#pragma once

#include "editor/gesture.hpp"
#include "tiled/edit/tile_painting.hpp"

namespace coyote::editor {

enum class TileTool : std::uint8_t { paint, fill, erase, pick };

/// The grid of the tile layer that is painted on: the chosen layer if it can be, or else the topmost that can, or a
/// new one.
struct TileGrid {
    TileGrid(const tiled::Map& map, std::optional<std::size_t> chosen);

    Vec2 place_of(Vec2 world) const { return {(world.x - origin.x) / cell.x, (origin.y - world.y) / cell.y}; }
    Bounds box_of(tiled::CellPlace place) const;

    std::size_t layer = 0;
    Vec2 origin;
    Vec2 cell; ///< In metres.
};

/// `view` bounds a fill in an infinite map. The tilesets must outlive it. Not for `pick`.
Gesture tile_gesture(const LevelDocument& document, const TileGrid& grid,
                     std::span<const tiled::TilesetChoices> tilesets, TileTool tool, const tiled::TileBrush& brush,
                     const Bounds& view);

/// The topmost tile that shows at a point, with its layer.
std::optional<std::pair<std::size_t, tiled::Gid>> tile_under(const tiled::Map& map, Vec2 point);

} // namespace coyote::editor
