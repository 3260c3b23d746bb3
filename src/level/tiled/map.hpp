#pragma once

#include "base/error.hpp"
#include "base/geometry.hpp"

#include <cstddef>
#include <cstdint>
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

/// Where something was written, so that a message can send the designer there.
struct Source {
    std::string file;
    std::size_t line = 0;
};

enum class PropertyType : std::uint8_t { text, number, flag, object, other };

struct Property {
    std::string name;
    PropertyType type = PropertyType::text;
    std::string value;
    Source source;
};

using Properties = std::vector<Property>;

enum class Shape : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline, tile };

using ObjectId = std::uint32_t;
constexpr ObjectId no_object = 0;

struct Object {
    ObjectId id = no_object;
    std::string name;
    std::string class_name;
    Shape shape = Shape::rectangle;
    Vec2 position; ///< In its layer. A box's top left, but a tile's bottom left.
    Vec2 size;
    double rotation = 0; ///< About `position`.
    Outline points;      ///< Of a polygon or a polyline, from `position`.
    std::string text;    ///< Of a text object, whose shape is its box.
    Properties properties;
    Source source;
};

struct Layer {
    Vec2 offset; ///< Its own and those of the groups around it.
    std::vector<Object> objects;
};

struct Map {
    double tile_width = 0;
    Properties properties;
    std::vector<Layer> layers; ///< Back to front, hidden ones too, with groups dissolved.
    Source source;
};

/// The last property whose name folds to `name`; null if there is none.
const Property* find_property(const Properties& properties, std::string_view name);

/// The id that `text` spells, if it is a whole number in range.
std::optional<ObjectId> parse_object_id(std::string_view text);

/// How a message names an object: "object 7 'lift' of class 'platform'".
std::string describe(const Object& object);

/// "file:line: subject: cause".
InputError mistake(const Source& source, const std::string& subject, const std::string& cause);
InputError mistake(const Object& object, const std::string& cause);

} // namespace coyote::tiled
