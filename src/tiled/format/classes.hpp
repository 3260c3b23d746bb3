#pragma once

#include "level/kinds.hpp"
#include "tiled/findings.hpp"
#include "tiled/format/map.hpp"

#include <span>
#include <string_view>

// The kind that an object or a tile of a map is, and its properties as typed values.

namespace coyote {

/// What a tile on a layer acts as, from both their classes and whether it has collision shapes.
const KindSpec& class_of(const tiled::Tile& tile, const tiled::Layer& layer);

/// What an object acts as: by its own class, or else its tile's or its layer's.
const KindSpec& class_of(const tiled::Object& object, const tiled::Layer& layer, const tiled::Map& map);

double pixels_per_metre_of(const tiled::Map& map);

/// Solid, one-way or a hazard: what a tile's collision shapes can be.
bool is_terrain(ObjectKind kind);

/// Those of one collision shape of a tile.
std::span<const PropertySpec> shape_properties();

/// Whether `given` is a property of the class, with another value than its default.
bool changes_default(const tiled::Property& given, const KindSpec& spec);

/// Notes each of `specs` that is given with the wrong type or out of range.
void check_values(const tiled::Properties& properties, std::span<const PropertySpec> specs, const std::string& subject,
                  std::optional<Vec2> pixel, Findings& findings);

/// `surface`, with what `properties` change.
Surface surface_of(const tiled::Properties& properties, Surface surface = {});

/// The properties of one map or object as typed values, with defaults for those left out or wrong.
class PropertyValues {
public:
    explicit PropertyValues(const tiled::Properties& given) : given_(&given) {}

    double number(const PropertySpec& spec) const;
    bool flag(const PropertySpec& spec) const { return number(spec) != 0; }
    tiled::ObjectId object(const PropertySpec& spec) const { return static_cast<tiled::ObjectId>(number(spec)); }
    std::string text(const PropertySpec& spec) const;

    /// For a property whose choices are the names of an enum.
    template <typename Enum>
    Enum choice(const PropertySpec& spec) const {
        return static_cast<Enum>(number(spec));
    }

    /// All that a kind takes.
    ObjectProperties of(const KindSpec& kind) const;

private:
    const tiled::Properties* given_;
};

} // namespace coyote
