#pragma once

#include "tiled/format/document.hpp"
#include "tiled/format/gids.hpp"
#include "tiled/format/tilesets.hpp"

#include <deque>
#include <map>
#include <unordered_map>

namespace coyote::tiled {

/// The tilesets, templates and images that a map draws on. It reads each file once, and fills the map's `tiles`,
/// `images` and `files`. All of it throws InputError.
class Library {
    struct Tileset {
        Tile plain; ///< What all its tiles have in common.
        bool is_sheet = false;
        int columns = 1;
        std::optional<std::int64_t> count; ///< Of a sheet, if its picture or its file tells.
        int margin = 0;
        int spacing = 0;
        std::map<std::uint32_t, Tile> described;                 ///< By id; so are the tiles of their frames.
        std::unordered_map<std::uint32_t, std::uint32_t> in_use; ///< From id to index in the map's tiles.
        std::vector<TerrainSet> terrain_sets;                    ///< With ids for gids.
    };

public:
    /// The tilesets of one file, by their first gids.
    using Numbering = std::map<Gid, Tileset*>;

    Library(Map& map, const Enums& enums);

    Numbering read_tilesets(const Document& document);

    /// It puts every tile in use.
    std::vector<TilesetChoices> choices_in(const Numbering& numbering);

    /// An index into the map's tiles; nothing for an empty cell.
    std::optional<std::uint32_t> tile_for(Gid gid, const Numbering& numbering);

    /// An index into the map's images, from an `image` element.
    std::uint32_t add_image(const Document& document, Node node);

    /// An object of the map, with all that it takes from its template and its tile.
    Object read_instance(const Document& document, Node node, const Numbering& numbering);

    /// Adds the tiles that animations show. Call it once, last.
    void link_frames();

    /// What the objects read so far count for against `max_object_mebibytes`.
    std::size_t object_bytes() const { return object_bytes_; }

private:
    Document open(const std::filesystem::path& file, std::string_view kind, const Source& wanted_at);
    Tileset& read_tileset(const Document& document, Node node);
    void read_tile(const Document& document, Node node, Tileset& tileset);
    Object read_shape_of_tile(const Document& document, Node node);
    const Object& template_of(const Document& document, Node instance);
    void read_gid(const Document& document, Node node, const Numbering& numbering, Object& object);
    std::uint32_t use(Tileset& tileset, std::uint32_t id);
    std::uint32_t no_image();
    void count_bytes(const Object& object);

    Map* map_;
    const Enums* enums_;
    std::deque<Tileset> tilesets_; ///< The first is empty, and takes the gids that no other does.
    std::vector<Tileset*> owners_; ///< Of each of the map's tiles.
    std::map<std::filesystem::path, Tileset*> tileset_files_;
    std::map<std::filesystem::path, Object> templates_;
    std::map<std::filesystem::path, Object> shape_templates_; ///< Without their tiles.
    std::map<std::pair<std::filesystem::path, std::optional<std::uint32_t>>, std::uint32_t> images_;
    std::size_t object_bytes_ = 0;
};

} // namespace coyote::tiled
