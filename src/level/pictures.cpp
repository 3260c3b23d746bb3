#include "level/pictures.hpp"

#include <utility>

namespace coyote {

PictureCorners flipped_within(const Bounds& box, Flips flips) {
    PictureCorners corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}; // Shares of the picture, from its top left.
    for (Vec2& corner : corners) {
        if (flips.diagonal) {
            std::swap(corner.x, corner.y);
        }
        corner = {flips.horizontal == (corner.x == 0) ? box.max.x : box.min.x,
                  flips.vertical == (corner.y == 0) ? box.min.y : box.max.y};
    }
    return corners;
}

PictureCorners corners_of(const Cell& cell, const PictureLayer& layer, const Pictures& pictures) {
    const TilePicture& tile = pictures.tiles[cell.tile];
    const Vec2 start = layer.offset + cell_origin(cell.column, cell.row, pictures.cell_size) + tile.offset;
    return flipped_within({start, start + (cell.flips.diagonal ? Vec2{tile.size.y, tile.size.x} : tile.size)},
                          cell.flips);
}

} // namespace coyote
