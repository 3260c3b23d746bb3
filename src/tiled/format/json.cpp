#include "tiled/format/json.hpp"

#include "base/text.hpp"
#include "tiled/format/map.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <sstream>

namespace coyote::tiled {
namespace {

using Node = pugi::xml_node;

/// A group takes two levels, and what lies in the deepest takes some more.
constexpr std::size_t max_depth = 4 * max_group_depth;

Node child_made(Node parent, const char* name) {
    const Node found = parent.child(name);
    return found.empty() ? parent.append_child(name) : found;
}

void copy_attribute(Node from, const char* name, Node to, const char* new_name) {
    if (const pugi::xml_attribute given = from.attribute(name)) {
        to.append_attribute(new_name) = given.value();
    }
}

/// Before Tiled 1.2, properties were an object from names to values.
void list_properties(Node values, Node owner) {
    Node list = owner.append_child("properties");
    for (const pugi::xml_attribute value : values.attributes()) {
        if (std::string_view{value.name()} != offset_attribute) {
            Node property = list.append_child("property");
            property.append_attribute("name") = value.name();
            property.append_attribute("value") = value.value();
        }
    }
}

/// Before Tiled 1.2, a tileset's tiles and their properties were two objects keyed by id.
void list_tiles(Node by_id, bool only_properties) {
    Node tileset = by_id.parent();
    while (const Node entry = by_id.first_child()) {
        Node tile = only_properties ? tileset.append_child("tile") : tileset.append_copy(entry);
        tile.append_attribute("id") = entry.name();
        tile.set_name("tile");
        if (only_properties) {
            list_properties(entry, tile);
        }
        by_id.remove_child(entry);
    }
}

void name_layer(Node layer) {
    const std::string type = folded(layer.attribute("type").value());
    layer.set_name(type == "tilelayer" ? "layer" : type.c_str());
    layer.remove_attribute("type");
    if (type == "tilelayer") {
        Node data = child_made(layer, "data");
        data.append_attribute("encoding") = layer.attribute("encoding").as_string("csv");
        copy_attribute(layer, "compression", data, "compression");
    }
}

void name_root(Node root) {
    const auto has = [&](const char* name) { return !root.attribute(name).empty(); };
    std::string type = folded(root.attribute("type").value());
    if (type.empty()) { // Old files have none.
        type = has("tilewidth") ? "tileset" : "";
        type = has("orientation") ? "map" : type;
    }
    root.set_name(type == "map" || type == "tileset" || type == "template" ? type.c_str() : unknown_json);
}

/// Gives a finished member of a list the name and the place that it has in XML.
void settle_item(Node item, std::string_view list) {
    Node owner = item.parent();
    const auto file_under = [&](const char* holder, const char* name) {
        item.set_name(name);
        const Node last = item.previous_sibling();
        Node list_node = std::string_view{last.name()} == holder ? last : child_made(owner, holder);
        list_node.append_move(item);
    };
    if (list == "layers") {
        name_layer(item);
    } else if (list == "properties") {
        file_under("properties", "property");
    } else if (list == "animation") {
        file_under("animation", "frame");
    } else if (list == "chunks") {
        item.text() = item.child_value("data");
        item.remove_child("data");
        file_under("data", "chunk");
    } else if (list == "tilesets" || list == "tiles" || list == "objects") {
        item.set_name(std::string{list.substr(0, list.size() - 1)}.c_str());
    }
}

/// The same for an object that is the value of a key.
void settle_member(Node member, std::string_view key) {
    if (key == "properties") {
        list_properties(member, member.parent());
        member.parent().remove_child(member);
    } else if (key == "tiles" || key == "tileproperties") {
        list_tiles(member, key == "tileproperties");
    } else if (key == "text") {
        member.text() = member.attribute("text").value();
    }
}

void gather_image(Node owner) {
    if (!trimmed(owner.attribute("image").value()).empty()) {
        const Node image = owner.append_child("image");
        copy_attribute(owner, "image", image, "source");
        copy_attribute(owner, "imagewidth", image, "width");
        copy_attribute(owner, "imageheight", image, "height");
        copy_attribute(owner, "transparentcolor", image, "trans");
    }
}

/// Hears the parser's events. Plain values become attributes, and objects elements.
class Translator {
public:
    Translator(std::streambuf& text, Node document) : text_(&text), open_{{.node = document}} {}

    std::optional<JsonFault> fault;

    /// Other editors write null for what is absent, but a place or a size that is null has been lost.
    bool null() {
        const bool is_measure = key_ == "x" || key_ == "y" || key_ == "width" || key_ == "height" || key_ == "rotation";
        return !(is_measure || open_.back().is_list) || plain("null");
    }

    bool number_integer(std::int64_t value) { return plain(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) { return plain(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& written) { return plain(written); }
    bool string(const std::string& value) { return plain(value); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return true; }

    bool boolean(bool value) {
        if (value && (key_ == "ellipse" || key_ == "capsule" || key_ == "point")) {
            open_.back().node.append_child(key_.c_str());
        }
        return plain(value ? "true" : "false");
    }

    bool key(const std::string& name) {
        key_ = name;
        return true;
    }

    bool start_object(std::size_t /*size*/) {
        const std::string name = open_.back().is_list ? open_.back().key : key_;
        const bool on_layer = name == "objects" && open_.size() > 1 && open_[open_.size() - 2].key == "layers";
        if (on_layer && ++objects_ > max_objects) {
            return refuse(fmt::format("it has more than the limit of {} objects", max_objects));
        }
        Node node = open_.back().node.append_child(name.c_str());
        node.append_attribute(offset_attribute) = offset();
        return enter({.node = node, .key = name});
    }

    bool end_object() {
        const Open done = leave();
        Open& around = open_.back();
        gather_image(done.node);
        if (open_.size() == 1) {
            name_root(done.node);
        } else if (!around.is_list) {
            settle_member(done.node, done.key);
        } else if (is_line(done.key)) {
            around.items += fmt::format("{},{} ", trimmed(done.node.attribute("x").value()),
                                        trimmed(done.node.attribute("y").value()));
            around.node.remove_child(done.node);
        } else {
            settle_item(done.node, done.key);
        }
        return true;
    }

    bool start_array(std::size_t /*size*/) {
        return enter({.node = open_.back().node, .key = open_.back().is_list ? "item" : key_, .is_list = true});
    }

    bool end_array() {
        Open done = leave();
        if (is_line(done.key)) {
            done.node.append_child(done.key.c_str()).append_attribute("points") = done.items.c_str();
        } else if (done.key == "data") {
            child_made(done.node, "data").text() = done.items.c_str();
        } else if (done.key == "useAs" || done.key == "wangid") {
            done.node.append_attribute(done.key.c_str()) = done.items.c_str();
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token, const nlohmann::json::exception& /*error*/) {
        const bool at_end = text_->sgetc() == std::char_traits<char>::eof();
        constexpr std::size_t shown = 20;
        fault = {static_cast<std::ptrdiff_t>(position) - 1,
                 fmt::format("the JSON is {} at {}", at_end ? "cut off or malformed" : "malformed",
                             in_quotes(token.substr(token.size() - std::min(token.size(), shown))))};
        return false;
    }

private:
    /// An object or a list that has begun and not ended.
    struct Open {
        Node node; ///< For a list, the object that holds it.
        std::string key;
        bool is_list = false;
        std::string items; ///< A list's plain values or points, as XML writes them.
    };

    static bool is_line(std::string_view key) { return key == "polygon" || key == "polyline"; }

    int offset() const { return static_cast<int>(text_->pubseekoff(0, std::ios::cur, std::ios::in)); }

    bool plain(const std::string& value) {
        Open& open = open_.back();
        if (open.is_list && open.key == "values") { // An enum's names, which may hold commas.
            open.node.append_child("values").text() = value.c_str();
        } else if (open.is_list) {
            (open.items += value) += ',';
        } else if (key_ == "data") {
            child_made(open.node, "data").text() = value.c_str();
        } else {
            open.node.append_attribute(key_.c_str()) = value.c_str();
        }
        return true;
    }

    bool enter(Open open) {
        open_.push_back(std::move(open));
        return open_.size() <= max_depth ||
               refuse(fmt::format("it is nested deeper than the limit of {} groups", max_group_depth));
    }

    Open leave() {
        Open done = std::move(open_.back());
        open_.pop_back();
        return done;
    }

    bool refuse(std::string cause) {
        fault = {offset(), std::move(cause)};
        return false;
    }

    std::streambuf* text_;
    std::vector<Open> open_;
    std::string key_ = unknown_json;
    std::size_t objects_ = 0;
};

} // namespace

std::optional<JsonFault> translate_json(std::string_view text, pugi::xml_document& tree) {
    std::istringstream stream{std::string{text}}; // A stream can tell how far the parser has read.
    Translator translator{*stream.rdbuf(), tree.root()};
    constexpr bool to_the_end = true;
    constexpr bool skip_comments = true;
    nlohmann::json::sax_parse(stream, &translator, nlohmann::json::input_format_t::json, to_the_end, skip_comments);
    return translator.fault;
}

} // namespace coyote::tiled
