#include "tiled/format/classes.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace coyote {
namespace {

/// A number, a flag or an object's id as a number, if `given` is what `spec` asks for.
/// Tiled makes every new property a string, so a string that reads as the right type will do.
std::optional<double> value_of(const tiled::Property& given, const PropertySpec& spec) {
    if (given.type != spec.type && given.type != PropertyType::text && given.type != PropertyType::number) {
        return std::nullopt;
    }
    if (!spec.choices.empty()) {
        std::string word = folded(given.value);
        std::ranges::replace(word, ' ', '_');
        return index_in<double>(spec.choices, word);
    }
    if (spec.type == PropertyType::flag) {
        return parse_switch(given.value);
    }
    if (spec.type == PropertyType::object) {
        return tiled::parse_object_id(given.value);
    }
    const std::optional<double> number = parse_number(given.value);
    return number && *number >= spec.min && *number <= spec.max ? number : std::nullopt;
}

std::string what_is_wanted(const PropertySpec& spec) {
    if (!spec.choices.empty()) {
        return one_of(spec.choices);
    }
    if (spec.type == PropertyType::number) {
        return fmt::format("a number from {:g} to {:g}", spec.min, spec.max);
    }
    return spec.type == PropertyType::flag ? "true or false" : "an object";
}

} // namespace

const KindSpec& class_of(const tiled::Tile& tile, const tiled::Layer& layer) {
    const std::array named{find_kind(tile.class_name), find_kind(layer.class_name)};
    const auto is = [](const KindSpec* spec, ObjectKind id) { return spec != nullptr && spec->id == id; };
    for (const KindSpec* spec : named) {
        if (is(spec, ObjectKind::scenery) || is(spec, ObjectKind::backwall)) {
            return spec_of(ObjectKind::scenery);
        }
    }
    for (const KindSpec* spec : named) {
        if (spec != nullptr && spec->id != ObjectKind::solid) {
            return *spec;
        }
    }
    const bool solid = named[0] != nullptr || named[1] != nullptr || !tile.shapes.empty();
    return spec_of(solid ? ObjectKind::solid : ObjectKind::scenery);
}

const KindSpec& class_of(const tiled::Object& object, const tiled::Layer& layer, const tiled::Map& map) {
    const KindSpec* spec = find_kind(object.class_name.empty() ? layer.class_name : object.class_name);
    if (object.class_is_tiles && (spec != nullptr || object.class_name.empty())) {
        return class_of(map.tiles[object.tile], layer);
    }
    return spec == nullptr ? spec_of(ObjectKind::scenery) : *spec;
}

double pixels_per_metre_of(const tiled::Map& map) {
    const double given = PropertyValues{map.properties}.number(property::pixels_per_metre);
    return given > 0 ? given : map.cell_size.x;
}

bool is_terrain(ObjectKind kind) {
    return kind == ObjectKind::solid || kind == ObjectKind::oneway || kind == ObjectKind::hazard;
}

std::span<const PropertySpec> shape_properties() {
    return spec_of(ObjectKind::solid).properties;
}

bool changes_default(const tiled::Property& given, const KindSpec& spec) {
    const auto found = std::ranges::find(spec.properties, folded(given.name), &PropertySpec::name);
    if (found == spec.properties.end()) {
        return false;
    }
    const bool is_free_text = found->type == PropertyType::text && found->choices.empty();
    return is_free_text ? !trimmed(given.value).empty() : value_of(given, *found) != found->fallback;
}

void check_values(const tiled::Properties& properties, std::span<const PropertySpec> specs, const std::string& subject,
                  std::optional<Vec2> pixel, Findings& findings) {
    for (const PropertySpec& spec : specs) {
        const tiled::Property* given = tiled::find_property(properties, spec.name);
        if (given != nullptr && (spec.type != PropertyType::text || !spec.choices.empty()) && !value_of(*given, spec)) {
            findings.errors.add(
                {given->source, subject,
                 fmt::format("property '{}' must be {}, not {}{}", spec.name, what_is_wanted(spec),
                             given->type == PropertyType::object ? "the object " : "", in_quotes(given->value)),
                 pixel});
        }
    }
}

Surface surface_of(const tiled::Properties& properties, Surface surface) {
    const auto value = [&](PropertySpec spec, double fallback) {
        spec.fallback = fallback;
        return PropertyValues{properties}.number(spec);
    };
    return {value(property::surface_speed, surface.speed), value(property::grip, surface.grip)};
}

double PropertyValues::number(const PropertySpec& spec) const {
    const tiled::Property* given = tiled::find_property(*given_, spec.name);
    return given == nullptr ? spec.fallback : value_of(*given, spec).value_or(spec.fallback);
}

std::string PropertyValues::text(const PropertySpec& spec) const {
    const tiled::Property* given = tiled::find_property(*given_, spec.name);
    return given == nullptr ? "" : std::string{trimmed(given->value)};
}

ObjectProperties PropertyValues::of(const KindSpec& kind) const {
    ObjectProperties values;
    for_each_property([&]<typename Value>(const PropertySpec& spec, Value ObjectProperties::* member) {
        if (!kind.takes(spec)) {
            return;
        }
        if constexpr (std::is_same_v<Value, std::string>) {
            values.*member = spec.is_name ? folded(text(spec)) : text(spec);
        } else {
            values.*member = static_cast<Value>(number(spec));
        }
    });
    return values;
}

} // namespace coyote
