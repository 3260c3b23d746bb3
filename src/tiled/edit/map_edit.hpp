#pragma once

#include "tiled/format/map.hpp"

#include <functional>
#include <map>

namespace coyote::tiled {

/// Where an object is in a Map. Ids will not do, since old files have none.
struct ObjectRef {
    std::size_t layer = 0;
    std::size_t index = 0;

    auto operator<=>(const ObjectRef&) const = default;
};

inline const Object& object_at(const Map& map, ObjectRef ref) {
    return map.layers[ref.layer].objects[ref.index];
}

/// An object with its text, so that a copy keeps what the game does not understand.
struct WrittenObject {
    Object object;
    std::string text;
};

struct NewObject {
    std::size_t layer = 0; ///< It goes last in it.
    Object object;
    std::optional<WrittenObject> copy_of; ///< From the same file. A tile object must have one.
};

struct NewLayer {
    LayerKind kind = LayerKind::objects;
    std::string name;
};

struct LayerChange {
    bool is_group = false;
    std::size_t index = 0; ///< Into Map::groups or Map::layers.
    LayerSwitches switches;
    std::string name;
};

struct NewTileset {
    Gid first_gid = 1;
    std::string source; ///< As it is to be written.
};

struct CellPlace {
    std::int32_t row = 0;
    std::int32_t column = 0;

    auto operator<=>(const CellPlace&) const = default;
};

using CellGids = std::map<CellPlace, Gid>;

/// One change to a map. It gives things as they are to be, and only what differs is written.
struct MapEdit {
    std::map<ObjectRef, Object> changed;
    std::vector<ObjectRef> removed; ///< Sorted.
    std::vector<NewObject> added;
    std::vector<NewLayer> new_layers; ///< They go last, and the rest of the edit may name them.
    std::vector<NewTileset> new_tilesets;
    std::vector<LayerChange> layers;
    std::optional<Properties> map_properties;
    std::map<std::size_t, CellGids> cells; ///< By layer. Those outside a finite map are left out.
};

/// The bytes of a map's file after an edit. All that it does not name stays as it was, to the byte. `map` must have
/// been read from `bytes`.
std::string edited(const std::string& bytes, const Map& map, const MapEdit& edit);

std::vector<WrittenObject> written_objects(const std::string& bytes, const Map& map, std::span<const ObjectRef> refs);

/// The bytes with each path to another file as `change` gives it.
std::string with_paths_changed(const std::string& bytes, const std::function<std::string(const std::string&)>& change);

/// In place of any of that name. An object's `value` is its id.
void set_property(Properties& properties, std::string_view name, PropertyType type, std::string value);
void erase_property(Properties& properties, std::string_view name);

} // namespace coyote::tiled
