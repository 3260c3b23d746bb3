#pragma once

#include "base/error.hpp"
#include "base/geometry.hpp"
#include "level/kinds.hpp"
#include "level/pictures.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A Tiled map as its file has it, whatever the syntax: pixels, y down, degrees clockwise. All numbers are finite.
namespace coyote::tiled {

constexpr std::size_t max_file_mebibytes = 128;
constexpr std::size_t max_group_depth = 100;
constexpr std::size_t max_objects = 200'000;
constexpr std::size_t max_points_in_shape = 50'000;
constexpr std::size_t max_tiles = 200'000;        ///< Different ones in use.
constexpr std::size_t max_cells = 16'777'216;     ///< Of all tile layers together, empty ones too.
constexpr std::size_t max_object_mebibytes = 256; ///< Of all objects, with what they inherit.

/// Where something was written, so that a message can send the designer there.
struct Source {
    std::string file;
    std::size_t line = 0;
};

struct Property {
    std::string name;
    PropertyType type = PropertyType::text;
    std::string value; ///< Of a list: its items, a line each.
    Source source;
};

using Properties = std::vector<Property>;

enum class Shape : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline, tile };

using ObjectId = TiledObjectId;
constexpr ObjectId no_object = 0;

struct Object {
    ObjectId id = no_object;
    std::string name;
    std::string class_name;
    Shape shape = Shape::rectangle;
    Vec2 position; ///< In its layer. A box's top left, but a tile's anchor.
    Vec2 size;
    double rotation = 0;    ///< About `position`.
    Outline points;         ///< Of a polygon or a polyline, from `position`.
    std::string text;       ///< Of a text object, whose shape is its box.
    std::uint32_t tile = 0; ///< Of a tile object: an index into Map::tiles.
    Flips flips;
    bool class_is_tiles = false; ///< Neither it nor its template names a class.
    bool visible = true;
    double opacity = 1;
    Properties properties; ///< With those that it inherits. Of two with one name, the last counts.
    Source source;
};

struct Image {
    PictureFile picture;
    Vec2 size;             ///< Zero if it is not known.
    bool measured = false; ///< The size is the file's own, not the one last saved by Tiled.
    Source source;
};

/// How a tileset's tiles are placed.
struct Fit {
    Vec2 offset;
    Vec2 anchor{0, 1};        ///< The point of a tile object that its position names, as shares from the top left.
    bool fills_cell = false;  ///< On a tile layer it is scaled to the grid.
    bool keeps_shape = false; ///< It is scaled alike both ways, and centred.
};

/// A tile's number within one file, with its flips in the top bits. 0 is no tile.
using Gid = std::uint32_t;

struct Tile {
    Gid gid = 0;          ///< Without flips. Known only for a tile that is on a tile layer.
    std::uint32_t id = 0; ///< In its tileset.
    std::string tileset;
    bool known = true; ///< False if it is used but is in no tileset.
    std::string class_name;
    std::uint32_t image = 0; ///< An index into Map::images.
    PicturePart part;
    Vec2 size; ///< Never zero.
    Fit fit;
    std::vector<TileFrame> frames;
    std::vector<Object> shapes; ///< For collision, from the tile's top left.
    Properties properties;
    Source source;
};

enum class LayerKind : std::uint8_t { tiles, objects, image, group };

/// As a layer's own boxes in Tiled stand, whatever its groups say.
struct LayerSwitches {
    bool visible = true;
    bool locked = false;

    bool operator==(const LayerSwitches&) const = default;
};

/// A layer of any kind, with the settings of the groups around it folded in.
struct Layer {
    std::string name;
    std::string class_name;
    Vec2 offset;
    Vec2 parallax{1, 1};
    Tint tint{1, 1, 1, 1};
    double opacity = 1;
    bool visible = true;
    bool draws_top_down = true;       ///< Its objects by their y rather than in their order.
    std::optional<Backdrop> backdrop; ///< Its file is an index into Map::images.
    std::vector<Cell> cells;          ///< Sorted by row, then column. Their tiles are indices into Map::tiles.
    std::vector<Object> objects;
    LayerKind kind = LayerKind::objects;
    bool locked = false;
    LayerSwitches own;
    Properties properties; ///< Its own. Its objects and `tile_properties` hold those that act.
    std::map<std::uint32_t, Properties> tile_properties; ///< Of each tile in `cells`, with those that it inherits here.
    std::optional<std::size_t> group;                    ///< The one that holds it: an index into Map::groups.
    Source source;
};

/// A class as a Tiled project declares it. One name may be declared several times.
struct ProjectClass {
    std::string name;
    Properties defaults;
    bool is_object_type = false; ///< From the project's file of object types.
};

struct Project {
    std::vector<ProjectClass> classes;         ///< The object types come last.
    std::vector<std::filesystem::path> files;  ///< Its own and that of its object types. None if there is no project.
    std::vector<std::filesystem::path> unused; ///< Other projects in its folder.
};

struct Map {
    std::string class_name;
    Vec2 cell_size;
    bool paint_leftwards = false;
    bool paint_upwards = false;
    Vec2 parallax_origin;
    std::optional<Tint> background;
    Properties properties;
    std::vector<Layer> layers;                ///< Back to front, hidden ones too, with groups dissolved.
    std::vector<Layer> groups;                ///< Each before those within it.
    std::vector<Tile> tiles;                  ///< Those in use.
    std::vector<Image> images;                ///< In use or not.
    std::vector<std::filesystem::path> files; ///< The tilesets and templates that it was read with.
    Project project;
    std::optional<Vec2> cell_counts; ///< Across and down. None if it is infinite.
    ObjectId next_object_id = 1;
    Source source;
};

/// The last property whose name folds to `name`; null if there is none.
const Property* find_property(const Properties& properties, std::string_view name);

/// What it counts for against `max_object_mebibytes`.
std::size_t bytes_in(const Property& property);

/// The id that `text` spells, if it is a whole number in range.
std::optional<ObjectId> parse_object_id(std::string_view text);

/// How a message names an object: "object 7 'lift' of class 'platform'".
std::string describe(const Object& object);
std::string describe(const Tile& tile);
std::string describe(const Layer& layer);

/// Something wrong with a map. Its message is "file:line: subject: cause".
struct Mistake : InputError {
    Mistake(const Source& source, const std::string& subject, const std::string& why, std::optional<Vec2> where = {})
        : InputError(source.file, source.line, subject + ": " + why), cause(why), pixel(where) {}
    Mistake(const Object& object, const std::string& why)
        : Mistake(object.source, describe(object), why, object.position) {}

    std::string cause;
    std::optional<Vec2> pixel; ///< The position that Tiled shows for the object.
};

} // namespace coyote::tiled
