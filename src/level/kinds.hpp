#pragma once

#include "level/level.hpp"

#include <span>
#include <string_view>

namespace coyote {

// What a designer can say in Tiled: the kinds of object, and the properties of each. kinds.def declares them.

enum class PropertyType : std::uint8_t { text, number, flag, object, other };

/// A property's name, type, default and range. The default of a flag is 0 or 1, and that of a choice its index.
struct PropertySpec {
    std::string_view name;
    PropertyType type = PropertyType::number;
    double fallback = 0;
    std::string_view help;
    double min = 0;
    double max = 0;
    std::string_view unit;
    std::span<const std::string_view> choices; ///< The words that a text may be.
    bool is_name = false;                      ///< A text whose letter case does not matter.
    bool bears_on_play = true;                 ///< And so on the level's hash.
};

namespace property {

template <typename Value>
constexpr PropertyType type_for = PropertyType::text;
template <>
inline constexpr PropertyType type_for<double> = PropertyType::number;
template <>
inline constexpr PropertyType type_for<bool> = PropertyType::flag;
template <>
inline constexpr PropertyType type_for<TiledObjectId> = PropertyType::object;

template <typename Value>
constexpr double as_number(Value value) {
    if constexpr (std::is_pointer_v<Value>) {
        return 0;
    } else {
        return static_cast<double>(value);
    }
}

#define PROPERTY(Type, id, value, words, ...)                                                                          \
    constexpr PropertySpec id{                                                                                         \
        .name = #id, .type = type_for<Type>, .fallback = as_number(value), .help = (words), __VA_ARGS__};
#include "level/kinds.def"

// The map's own.
constexpr PropertySpec title{.name = "title", .type = PropertyType::text, .help = "Its name in the menus."};
constexpr PropertySpec pixels_per_metre{.name = "pixels_per_metre",
                                        .help = "The map's scale. Without it, a tile's width is a metre.",
                                        .min = 0.01,
                                        .max = 100'000};
constexpr PropertySpec locked_attacks{.name = "locked_attacks",
                                      .type = PropertyType::text,
                                      .help = "Moves that the player cannot use here, with commas between."};
constexpr PropertySpec practice{.name = "practice",
                                .type = PropertyType::text,
                                .help = "Makes it a practice room, which needs no goal.",
                                .choices = practice_names};
/// The theme files are its choices.
constexpr PropertySpec region{.name = "region", .type = PropertyType::text, .help = "Its look and its music."};
constexpr PropertySpec music{
    .name = "music", .type = PropertyType::text, .help = "A piece in place of its region's, such as `chase`."};
constexpr PropertySpec seed{
    .name = "seed", .help = "Chooses the skyline and the sky's tint. At 0 the title does.", .max = 100'000};
constexpr PropertySpec par{
    .name = "par", .help = "The time for the gold medal. At 0 the level has no medals.", .max = 3600, .unit = "s"};
constexpr PropertySpec remix{.name = "remix",
                             .type = PropertyType::flag,
                             .help = "A hard extra, which stands beside the way through the campaign or a pack."};

/// A map's switch for one ability.
constexpr PropertySpec allows(Ability ability) {
    return {ability_names[static_cast<std::size_t>(ability)], PropertyType::flag, 1,
            "Turned off, the player lacks this here, whatever the tuning."};
}

} // namespace property

/// Calls `visit(spec, member)` for every property, with a pointer to its member of ObjectProperties.
template <typename Visit>
void for_each_property(const Visit& visit) {
#define PROPERTY(Type, id, ...) visit(property::id, &ObjectProperties::id);
#include "level/kinds.def"
}

/// What the reader makes of an object's shape.
enum class Form : std::uint8_t {
    trigger, ///< An entity that is not solid, and acts on touch.
    block,   ///< An entity that is solid unless it is gone, and acts when it is stood on.
    spawn,
    terrain, ///< With a `when`, a block.
    platform,
    prop,
    enemy,
    backwall,
    cover,
    none,
};

/// In Tiled, as 0xRRGGBB.
enum class KindColour : std::uint32_t {
    mechanism = 0x35aca4,
    ground = 0xefa862,
    danger = 0xf0345c,
    progress = 0x8fdc4a,
    reward = 0xffc94d,
    signal = 0xd870e8,
    area = 0x6aa8f0,
    scenery = 0x8a6a9a,
};

struct KindSpec {
    ObjectKind id;
    std::string_view name; ///< Its class in Tiled.
    std::string_view shapes;
    std::string_view help;
    Form form = Form::trigger;
    PropKind prop = PropKind::crate; ///< For Form::prop.
    KindColour colour = KindColour::mechanism;
    Bounds point_box;    ///< The room that a trigger takes if it is drawn as a point, from that point.
    bool marker = false; ///< A tile of this class only marks the place, and is not drawn.
    bool has_one_way_top = false;
    bool takes_tunables = false; ///< As properties, beside those below.
    std::vector<PropertySpec> properties;

    bool takes(const PropertySpec& spec) const;
};

/// In the order of ObjectKind.
std::span<const KindSpec> all_kinds();

inline const KindSpec& spec_of(ObjectKind kind) {
    return all_kinds()[static_cast<std::size_t>(kind)];
}

inline bool is_block(const Entity& entity) {
    return spec_of(entity.kind).form != Form::trigger;
}

/// Whatever the letter case and spaces. Null for any other name: that is scenery.
const KindSpec* find_kind(std::string_view name);

std::span<const PropertySpec> map_properties();

/// The kit's tiles and templates have this many pixels to a metre.
constexpr double kit_pixels_per_metre = 64;

/// An object that is ready to place.
struct ObjectTemplate {
    std::string_view name;
    ObjectKind kind;
    int width = 0; ///< In pixels of the kit. With none it is a point.
    int height = 0;
    std::vector<std::pair<std::string_view, std::string_view>> properties;
};

std::span<const ObjectTemplate> object_templates();

} // namespace coyote
