#pragma once

#include "tiled/format/map.hpp"

#include <array>

namespace coyote::tiled {

/// A tile's terrain at each side and corner, clockwise from the top. 0 is none, and 1 a set's first.
using TerrainPattern = std::array<std::uint8_t, 8>;

/// Tiles that join up, as one of Tiled's terrain sets.
struct TerrainSet {
    struct Entry {
        Gid gid = 0;
        TerrainPattern pattern{};
        double probability = 1;
    };

    std::string name;
    bool has_corners = true;
    bool has_sides = true;
    std::vector<std::string> terrains;
    std::vector<Entry> entries;

    const Entry* entry_of(Gid gid) const;
};

struct TileChoice {
    Gid gid = 0;
    std::filesystem::path picture;
    PicturePart part;
};

struct TilesetChoices {
    std::string name;
    Gid first_gid = 1;
    int columns = 0; ///< 0 for a collection of pictures.
    std::vector<TileChoice> tiles;
    std::vector<TerrainSet> terrain_sets;
};

/// All that a map's tilesets offer, in use or not. Throws InputError.
std::vector<TilesetChoices> read_tileset_choices(std::string text, const std::filesystem::path& file);

} // namespace coyote::tiled
