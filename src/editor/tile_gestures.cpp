#include "editor/tile_gestures.hpp"

#include "tiled/format/classes.hpp"

#include <algorithm>
#include <utility>

namespace coyote::editor {

TileGrid::TileGrid(const tiled::Map& map, std::optional<std::size_t> chosen)
    : layer(map.layers.size()), cell(map.cell_size / pixels_per_metre_of(map)) {
    for (std::size_t index = 0; index < map.layers.size() && layer != chosen; ++index) {
        const tiled::Layer& each = map.layers[index];
        layer = each.kind == tiled::LayerKind::tiles && each.visible && !each.locked ? index : layer;
    }
    origin = tiled::LayerGeometry{map, layer}.pose_of({}).position;
}

Bounds TileGrid::box_of(tiled::CellPlace place) const {
    const Vec2 corner = origin + cell_origin(place.column, place.row, cell);
    return {corner, corner + cell};
}

Gesture tile_gesture(const LevelDocument& document, const TileGrid& grid,
                     std::span<const tiled::TilesetChoices> tilesets, TileTool tool, const tiled::TileBrush& brush,
                     const Bounds& view) {
    const tiled::Map& map = document.map();
    const Bounds limits = map.cell_counts ? Bounds{{}, *map.cell_counts}
                                          : bounds_of(std::array{grid.place_of(view.min), grid.place_of(view.max)});
    return [=, &map, stroke = tiled::TileStroke{map, grid.layer, tilesets},
            last = std::optional<Vec2>{}](const Pointer& pointer, bool /*dragged*/) mutable {
        const Vec2 place = grid.place_of(pointer.at);
        if (tool == TileTool::fill && !last) {
            stroke.fill(place, brush, limits);
        }
        const Vec2 from = std::exchange(last, place).value_or(place);
        const int steps = tool == TileTool::fill ? 0 : 1 + static_cast<int>(std::min(length(place - from) * 4, 1e4));
        for (int step = 1; step <= steps; ++step) { // A quick drag skips no cell.
            const Vec2 at = lerp(from, place, 1.0 * step / steps);
            tool == TileTool::erase ? stroke.erase(at) : stroke.paint(at, brush);
        }
        MapEdit edit;
        if (tiled::CellGids cells = stroke.changes(); !cells.empty()) {
            edit.cells[grid.layer] = std::move(cells);
            edit.new_layers.resize(grid.layer == map.layers.size() ? 1 : 0, {tiled::LayerKind::tiles, "Tiles"});
        }
        return Outcome{.change = Change{edit}};
    };
}

std::optional<std::pair<std::size_t, tiled::Gid>> tile_under(const tiled::Map& map, Vec2 point) {
    for (std::size_t layer = map.layers.size(); layer-- > 0;) {
        const TileGrid grid{map, layer};
        const tiled::Gid gid =
            tiled::TileStroke{map, layer, {}}.gid_at(tiled::TileStroke::cell_of(grid.place_of(point)));
        if (grid.layer == layer && gid != 0) {
            return std::pair{layer, gid};
        }
    }
    return std::nullopt;
}

} // namespace coyote::editor
