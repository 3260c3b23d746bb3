#include "level/tiled/tmx.hpp"

#include "base/text.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <utility>

namespace coyote::tiled {
namespace {

using Node = pugi::xml_node;

PropertyType property_type(std::string_view name) {
    if (name.empty() || name == "string") {
        return PropertyType::text;
    }
    if (name == "int" || name == "float") {
        return PropertyType::number;
    }
    if (name == "bool") {
        return PropertyType::flag;
    }
    return name == "object" ? PropertyType::object : PropertyType::other;
}

Shape shape_of(Node object) {
    for (const auto& [marker, shape] : {std::pair{"ellipse", Shape::ellipse},
                                        {"capsule", Shape::capsule},
                                        {"point", Shape::point},
                                        {"polygon", Shape::polygon},
                                        {"polyline", Shape::polyline}}) {
        if (!object.child(marker).empty()) {
            return shape;
        }
    }
    return object.attribute("gid").empty() ? Shape::rectangle : Shape::tile;
}

/// Tiled 1.9 writes `class`, and the versions before and after it `type`.
std::string class_of(Node object) {
    const std::string_view name = trimmed(object.attribute("class").value());
    return std::string{name.empty() ? trimmed(object.attribute("type").value()) : name};
}

Outline read_points(std::string_view text, const Object& object) {
    const std::vector<std::string_view> pairs = words_of(text);
    if (pairs.size() > max_points_in_shape) {
        throw mistake(object, fmt::format("it has more than the limit of {} points", max_points_in_shape));
    }
    Outline points;
    for (const std::string_view pair : pairs) {
        const std::size_t comma = pair.find(',');
        const auto x = parse_number(pair.substr(0, comma));
        const auto y = comma == std::string_view::npos ? std::nullopt : parse_number(pair.substr(comma + 1));
        if (!x || !y) {
            throw mistake(object, fmt::format("the point {} is not two numbers", in_quotes(pair)));
        }
        points.push_back({*x, *y});
    }
    return points;
}

class TmxReader {
public:
    TmxReader(std::string_view text, std::string file) : text_(text), file_(std::move(file)) {
        for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
            line_ends_.push_back(static_cast<std::ptrdiff_t>(end));
        }
    }

    Map read() {
        const Node root = parse();
        Map map{.properties = read_properties(root), .source = source_of(root)};
        const std::string_view orientation = root.attribute("orientation").as_string("orthogonal");
        if (folded(orientation) != "orthogonal") {
            throw mistake(map.source, "the map",
                          fmt::format("it is {}, and only orthogonal maps can be played", in_quotes(orientation)));
        }
        map.tile_width = number(root, "tilewidth", "the map");
        read_layers(root, {}, 0, map.layers);
        return map;
    }

private:
    Node parse() {
        if (trimmed(text_).empty()) {
            throw InputError(file_, "the file is empty");
        }
        if (!trimmed(text_).starts_with('<')) {
            throw InputError(file_, "this is not a map in Tiled's TMX format");
        }
        const pugi::xml_parse_result result =
            document_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (result.status != pugi::status_ok) {
            const bool cut_off = !trimmed(text_).ends_with("</map>");
            throw InputError(file_, line_at(result.offset),
                             fmt::format("the XML is {}: {}", cut_off ? "cut off or malformed" : "malformed",
                                         folded(result.description())));
        }
        const Node root = document_.document_element();
        if (std::string_view{root.name()} != "map") {
            throw InputError(file_, source_of(root).line,
                             fmt::format("this is not a Tiled map: it holds a {}", in_quotes(root.name())));
        }
        return root;
    }

    void read_layers(Node parent, Vec2 parent_offset, std::size_t depth, std::vector<Layer>& layers) {
        for (const Node node : parent.children()) {
            const std::string_view kind = node.name();
            if (kind != "group" && kind != "objectgroup") {
                continue;
            }
            const std::string subject = "layer " + in_quotes(node.attribute("name").value());
            const Vec2 offset =
                parent_offset + Vec2{number(node, "offsetx", subject), number(node, "offsety", subject)};
            if (kind == "objectgroup") {
                layers.push_back({.offset = offset, .objects = read_objects(node)});
            } else if (depth < max_group_depth) {
                read_layers(node, offset, depth + 1, layers);
            } else {
                throw mistake(source_of(node), subject,
                              fmt::format("groups are nested deeper than the limit of {}", max_group_depth));
            }
        }
    }

    std::vector<Object> read_objects(Node layer) {
        std::vector<Object> objects;
        for (const Node node : layer.children("object")) {
            if (++object_count_ > max_objects) {
                throw mistake(source_of(node), "the map",
                              fmt::format("it has more than the limit of {} objects", max_objects));
            }
            objects.push_back(read_object(node));
        }
        return objects;
    }

    Object read_object(Node node) const {
        Object object{.name = node.attribute("name").value(),
                      .class_name = class_of(node),
                      .shape = shape_of(node),
                      .text = node.child_value("text"),
                      .properties = read_properties(node),
                      .source = source_of(node)};
        const char* const id_text = node.attribute("id").as_string("0");
        const std::optional<ObjectId> id = parse_object_id(id_text);
        if (!id) {
            throw mistake(object, fmt::format("its id must be a whole number, not {}", in_quotes(id_text)));
        }
        object.id = *id;

        const std::string subject = describe(object);
        object.position = {number(node, "x", subject), number(node, "y", subject)};
        object.size = {number(node, "width", subject), number(node, "height", subject)};
        object.rotation = number(node, "rotation", subject);
        const Node line = node.child(object.shape == Shape::polygon ? "polygon" : "polyline");
        object.points = read_points(line.attribute("points").value(), object);
        return object;
    }

    Properties read_properties(Node owner) const {
        Properties properties;
        for (const Node node : owner.child("properties").children("property")) {
            // A string of several lines is the element's text.
            properties.push_back({.name = node.attribute("name").value(),
                                  .type = property_type(node.attribute("type").value()),
                                  .value = node.attribute("value").as_string(node.child_value()),
                                  .source = source_of(node)});
        }
        return properties;
    }

    /// Zero if the attribute is absent.
    double number(Node node, const char* name, const std::string& subject) const {
        const char* const text = node.attribute(name).as_string("0");
        if (const auto value = parse_number(text)) {
            return *value;
        }
        throw mistake(source_of(node), subject, fmt::format("{} must be a number, not {}", name, in_quotes(text)));
    }

    Source source_of(Node node) const { return {file_, line_at(node.offset_debug())}; }

    std::size_t line_at(std::ptrdiff_t offset) const {
        return 1 + static_cast<std::size_t>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
    }

    std::string_view text_;
    std::string file_;
    std::vector<std::ptrdiff_t> line_ends_;
    pugi::xml_document document_;
    std::size_t object_count_ = 0;
};

} // namespace

Map read_tmx(std::string_view text, const std::string& file) {
    return TmxReader{text, file}.read();
}

} // namespace coyote::tiled
