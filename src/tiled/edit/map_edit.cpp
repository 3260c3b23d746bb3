#include "tiled/edit/map_edit.hpp"

#include "base/text.hpp"
#include "base/utf16.hpp"
#include "tiled/edit/cell_text.hpp"
#include "tiled/edit/object_text.hpp"

#include <algorithm>

namespace coyote::tiled {
namespace {

Markup markup_of(const std::string& bytes) {
    return Markup{has_utf16_mark(bytes) ? utf16_to_utf8(bytes) : bytes};
}

std::string encoded_like(const std::string& bytes, const Markup& markup) {
    return has_utf16_mark(bytes) ? utf8_to_utf16(markup.text(), byte_order_of(bytes)) : markup.text();
}

/// The elements of Map::layers and Map::groups, in their order.
struct LayerElements {
    explicit LayerElements(const Markup& map) { gather(map, map.root()); }

    void gather(const Markup& map, const Element& parent) {
        for (const Element* layer : map.items(parent, layer_list)) {
            const std::string kind = map.is_json() ? folded(map.value(*layer, "type")) : layer->name;
            if (kind == "group") {
                groups.push_back(layer);
                gather(map, *layer);
            } else if (kind == "tilelayer" || std::ranges::count(layer_list.xml_tags, kind) > 0) {
                layers.push_back(layer);
            }
        }
    }

    std::vector<const Element*> layers;
    std::vector<const Element*> groups;
};

/// The elements of the objects, found a layer at a time.
class ObjectElements {
public:
    explicit ObjectElements(const Markup& map) : map_(&map), layers_(LayerElements{map}.layers) {}

    const Element& layer(std::size_t index) const { return *layers_.at(index); }

    const Element& at(ObjectRef ref) {
        const auto [entry, is_new] = objects_.try_emplace(ref.layer);
        if (is_new) {
            entry->second = map_->items(layer(ref.layer), object_list);
        }
        return *entry->second.at(ref.index);
    }

private:
    const Markup* map_;
    std::vector<const Element*> layers_;
    std::map<std::size_t, std::vector<const Element*>> objects_;
};

/// A counter of ids that a file lacks is not added.
void raise_counter(Markup& text, std::string_view name, double next) {
    if (const std::optional<double> old = parse_number(text.value(text.root(), name)); old && *old < next) {
        text.apply({text.set(text.root(), name, next)});
    }
}

void add_layer(Markup& text, const Map& map, const NewLayer& layer) {
    double id = parse_number(text.value(text.root(), "nextlayerid")).value_or(1);
    const LayerElements there{text};
    for (const auto* list : {&there.layers, &there.groups}) {
        for (const Element* each : *list) {
            id = std::max(id, parse_number(text.value(*each, "id")).value_or(0) + 1);
        }
    }
    const bool of_tiles = layer.kind == LayerKind::tiles;
    Values values{{"id", id}, {"name", layer.name}};
    if (of_tiles) {
        for (const std::string_view side : {"width", "height"}) {
            values.emplace_back(side, parse_number(text.value(text.root(), side)).value_or(0));
        }
    }
    if (text.is_json()) {
        values.insert(values.end(), {{"type", std::string{of_tiles ? "tilelayer" : "objectgroup"}},
                                     {"opacity", 1.0},
                                     {"visible", true},
                                     {"x", 0.0},
                                     {"y", 0.0}});
    }
    Markup item = text.new_item(text.root(), layer_list, of_tiles ? "layer" : "objectgroup", values);
    if (of_tiles) {
        write_cells(item, map, {});
    } else if (text.is_json()) {
        item.apply({item.set_raw(item.root(), "objects", "[]")});
    }
    text.apply({text.append(text.root(), layer_list, std::array{item.text()})});
    raise_counter(text, "nextlayerid", id + 1);
}

void change_layer(Markup& text, const Map& map, const LayerChange& change) {
    const LayerElements elements{text};
    const Element& element = *(change.is_group ? elements.groups : elements.layers).at(change.index);
    const Layer& before = (change.is_group ? map.groups : map.layers).at(change.index);
    Splices splices;
    if (change.name != before.name) {
        splices.push_back(text.set(element, "name", change.name));
    }
    const auto write = [&](std::string_view name, bool was, bool wanted, bool usual) {
        if (was != wanted && wanted == usual && !text.is_json()) {
            std::ranges::move(text.unset(element, name), std::back_inserter(splices));
        } else if (was != wanted) {
            splices.push_back(text.set(element, name, wanted));
        }
    };
    write("visible", before.own.visible, change.switches.visible, true);
    write("locked", before.own.locked, change.switches.locked, false);
    text.apply(std::move(splices));
}

void change_objects_and_cells(Markup& text, const Map& map, const MapEdit& edit) {
    ObjectElements elements{text};
    Splices splices;
    for (const auto& [ref, after] : edit.changed) {
        Markup object = text.part(elements.at(ref));
        write_object(object, object_at(map, ref), after);
        splices.push_back({elements.at(ref).whole, object.text()});
    }
    for (const auto& [index, cells] : edit.cells) {
        Markup layer = text.part(elements.layer(index));
        write_cells(layer, map, cells);
        splices.push_back({elements.layer(index).whole, layer.text()});
    }
    text.apply(std::move(splices));
}

void remove_objects(Markup& text, std::span<const ObjectRef> refs) {
    ObjectElements elements{text};
    std::map<std::size_t, std::vector<const Element*>> by_layer;
    for (const ObjectRef ref : refs) {
        by_layer[ref.layer].push_back(&elements.at(ref));
    }
    Splices splices;
    for (const auto& [layer, gone] : by_layer) {
        std::ranges::move(text.remove(elements.layer(layer), object_list, gone), std::back_inserter(splices));
    }
    text.apply(std::move(splices));
}

void add_objects(Markup& text, std::span<const NewObject> objects) {
    const ObjectElements elements{text};
    std::map<std::size_t, std::vector<std::string>> by_layer;
    ObjectId last_id = no_object;
    for (const auto& [index, object, copy_of] : objects) {
        const Element& layer = elements.layer(index);
        last_id = std::max(last_id, object.id);
        if (copy_of) {
            Markup copy = text.copied_item(layer, object_list, copy_of->text);
            write_object(copy, copy_of->object, object);
            by_layer[index].push_back(copy.text());
        } else {
            by_layer[index].push_back(new_object_text(text, layer, object));
        }
    }
    Splices splices;
    for (const auto& [layer, texts] : by_layer) {
        splices.push_back(text.append(elements.layer(layer), object_list, texts));
    }
    text.apply(std::move(splices));
    raise_counter(text, "nextobjectid", objects.empty() ? 0 : last_id + 1.0);
}

void change_paths(const Markup& text, const Element& element,
                  const std::function<std::string(const std::string&)>& change, Splices& splices) {
    for (const Attribute& attribute : element.attributes) {
        const std::string& name = attribute.name;
        if (name == "source" || name == "template" || name == "image" ||
            (name == "value" && text.value(element, "type") == "file")) {
            if (const std::string old = text.value(element, name); !old.empty() && change(old) != old) {
                splices.push_back(text.set(element, name, change(old)));
            }
        }
    }
    for (const Element& child : element.children) {
        change_paths(text, child, change, splices);
    }
}

} // namespace

std::string edited(const std::string& bytes, const Map& map, const MapEdit& edit) {
    Markup text = markup_of(bytes);
    for (const auto& [first_gid, source] : edit.new_tilesets) {
        const Markup item = text.new_item(text.root(), tileset_list, "tileset",
                                          {{"firstgid", static_cast<double>(first_gid)}, {"source", source}});
        text.apply({text.append(text.root(), tileset_list, std::array{item.text()})});
    }
    if (edit.map_properties) {
        write_properties(text, map.properties, *edit.map_properties);
    }
    for (const LayerChange& change : edit.layers) {
        change_layer(text, map, change);
    }
    for (const NewLayer& layer : edit.new_layers) {
        add_layer(text, map, layer);
    }
    change_objects_and_cells(text, map, edit);
    remove_objects(text, edit.removed);
    add_objects(text, edit.added);
    return encoded_like(bytes, text);
}

std::vector<WrittenObject> written_objects(const std::string& bytes, const Map& map, std::span<const ObjectRef> refs) {
    const Markup text = markup_of(bytes);
    ObjectElements elements{text};
    std::vector<WrittenObject> objects;
    for (const ObjectRef ref : refs) {
        objects.push_back({object_at(map, ref), std::string{elements.at(ref).whole.in(text.text())}});
    }
    return objects;
}

std::string with_paths_changed(const std::string& bytes, const std::function<std::string(const std::string&)>& change) {
    Markup text = markup_of(bytes);
    Splices splices;
    change_paths(text, text.root(), change, splices);
    text.apply(std::move(splices));
    return encoded_like(bytes, text);
}

void set_property(Properties& properties, std::string_view name, PropertyType type, std::string value) {
    const Property* old = find_property(properties, name);
    Property property{old != nullptr ? old->name : std::string{name}, type, std::move(value)};
    erase_property(properties, name);
    properties.push_back(std::move(property));
}

void erase_property(Properties& properties, std::string_view name) {
    std::erase_if(properties, [&](const Property& property) { return folded(property.name) == name; });
}

} // namespace coyote::tiled
