#include "tiled/edit/object_text.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace coyote::tiled {
namespace {

std::string type_name(PropertyType type) {
    constexpr std::array names{"string", "float", "bool", "object", "string"}; // In the order of PropertyType.
    return names.at(static_cast<std::size_t>(type));
}

/// XML has "true" where an attribute would have "1", and both keep a number's digits.
Value value_in(const Markup& markup, const Property& property) {
    const std::optional<double> number = parse_number(property.value);
    if (markup.is_json() && property.type == PropertyType::flag) {
        return parse_switch(property.value).value_or(false);
    }
    const bool is_number = property.type == PropertyType::number || property.type == PropertyType::object;
    return markup.is_json() && is_number && number ? Value{*number} : Value{property.value};
}

std::vector<const Element*> properties_named(const Markup& owner, std::string_view name) {
    std::vector<const Element*> found = owner.items(owner.root(), property_list);
    std::erase_if(found, [&](const Element* each) { return folded(owner.value(*each, "name")) != name; });
    return found;
}

/// Before Tiled 1.2, JSON had an object from names to values.
const Element* old_style_properties(const Markup& owner) {
    const Element* holder = owner.is_json() ? owner.root().child("properties") : nullptr;
    return holder != nullptr && !holder->is_list ? holder : nullptr;
}

bool has_type(const std::string& written, const Property& property) {
    const bool is_whole = property.type == PropertyType::number && property.value.find('.') == std::string::npos;
    return (written.empty() ? "string" : written) == type_name(property.type) || (written == "int" && is_whole);
}

void write_property(Markup& owner, const Property& property) {
    const Value value = value_in(owner, property);
    if (const Element* holder = old_style_properties(owner)) {
        owner.apply({owner.set(*holder, property.name, value)});
        return;
    }
    const std::vector<const Element*> own = properties_named(owner, folded(property.name));
    if (!own.empty() && own.back()->attribute("value") != nullptr && own.back()->children.empty() &&
        has_type(owner.value(*own.back(), "type"), property)) {
        owner.apply({owner.set(*own.back(), "value", value)});
        return;
    }
    Values values{{"name", property.name}, {"type", type_name(property.type)}, {"value", value}};
    if (!owner.is_json() && property.type == PropertyType::text) {
        values.erase(values.begin() + 1);
    }
    const std::array item{owner.new_item(owner.root(), property_list, "property", values).text()};
    owner.apply({own.empty() ? owner.append(owner.root(), property_list, item) : Splice{own.back()->whole, item[0]}});
}

/// What is only inherited cannot be taken away, so a name is overridden by none.
void remove_property(Markup& owner, const Property& property) {
    if (const Element* holder = old_style_properties(owner)) {
        owner.apply(owner.unset(*holder, property.name));
    } else if (const auto own = properties_named(owner, folded(property.name)); !own.empty()) {
        owner.apply(owner.remove(owner.root(), property_list, own));
    } else if (property.type == PropertyType::text || property.type == PropertyType::object) {
        write_property(owner, {property.name, property.type, property.type == PropertyType::object ? "0" : ""});
    }
}

void write_points(Markup& text, const Object& object) {
    const std::string_view name = object.shape == Shape::polygon ? "polygon" : "polyline";
    const std::string gap = text.gap_within(text.root());
    std::string points;
    for (const Vec2 point : object.points) {
        const std::string x = number_text(point.x);
        const std::string y = number_text(point.y);
        points += text.is_json() ? fmt::format(R"({}{}{{"x":{}, "y":{}}})", points.empty() ? "" : ",",
                                               gap.empty() ? gap : gap + ' ', x, y)
                                 : fmt::format("{}{},{}", points.empty() ? "" : " ", x, y);
    }
    if (text.is_json()) {
        text.apply({text.set_raw(text.root(), name, '[' + points + ']')});
    } else if (const Element* line = text.root().child(name)) {
        text.apply({text.set(*line, "points", points)});
    } else {
        text.apply({text.append(text.root(), {}, std::array{fmt::format(R"(<{} points="{}"/>)", name, points)})});
    }
}

/// A point, an ellipse or a capsule says so by a word.
void write_marker(Markup& text, Shape shape) {
    for (const auto& [marked, word] :
         {std::pair{Shape::point, "point"}, {Shape::ellipse, "ellipse"}, {Shape::capsule, "capsule"}}) {
        if (shape == marked) {
            text.apply({text.is_json() ? text.set(text.root(), word, true)
                                       : text.append(text.root(), {}, std::array{fmt::format("<{}/>", word)})});
        }
    }
}

} // namespace

void write_properties(Markup& owner, const Properties& before, const Properties& after) {
    std::set<std::string> names;
    for (const Properties* list : {&before, &after}) {
        std::ranges::transform(*list, std::inserter(names, names.end()),
                               [](const Property& property) { return folded(property.name); });
    }
    for (const std::string& name : names) {
        const Property* old = find_property(before, name);
        if (const Property* wanted = find_property(after, name); wanted == nullptr) {
            remove_property(owner, *old);
        } else if (old == nullptr || old->value != wanted->value || old->type != wanted->type) {
            write_property(owner, *wanted);
        }
    }
}

void write_object(Markup& text, const Object& before, const Object& after) {
    Splices splices;
    const auto write = [&](bool differs, std::string_view name, const Value& value) {
        if (differs) {
            splices.push_back(text.set(text.root(), name, value));
        }
    };
    const auto differ = [](double one, double other) { return number_text(one) != number_text(other); };
    // An instance of a template takes its size from there unless it has both sides.
    const bool resized = differ(before.size.x, after.size.x) || differ(before.size.y, after.size.y);
    write(before.id != after.id, "id", static_cast<double>(after.id));
    write(before.name != after.name, "name", after.name);
    write(before.class_name != after.class_name, text.root().attribute("class") != nullptr ? "class" : "type",
          after.class_name);
    write(differ(before.position.x, after.position.x), "x", after.position.x);
    write(differ(before.position.y, after.position.y), "y", after.position.y);
    for (const auto& [name, side] : {std::pair{"width", &Vec2::x}, {"height", &Vec2::y}}) {
        write(differ(before.size.*side, after.size.*side) || (resized && text.root().attribute(name) == nullptr), name,
              after.size.*side);
    }
    write(differ(before.rotation, after.rotation), "rotation", after.rotation);
    text.apply(std::move(splices));
    write_properties(text, before.properties, after.properties);
    if (before.points != after.points) {
        write_points(text, after);
    } else if (before.shape != after.shape) {
        write_marker(text, after.shape);
    }
}

std::string new_object_text(const Markup& map, const Element& layer, const Object& object) {
    Values values{{"id", static_cast<double>(object.id)}};
    const auto add = [&](bool needed, std::string_view name, Value value) {
        if (needed || map.is_json()) {
            values.emplace_back(name, std::move(value));
        }
    };
    add(!object.name.empty(), "name", object.name);
    add(!object.class_name.empty(), "type", object.class_name);
    add(true, "x", object.position.x);
    add(true, "y", object.position.y);
    add(object.size != Vec2{}, "width", object.size.x);
    add(object.size != Vec2{}, "height", object.size.y);
    add(object.rotation != 0, "rotation", object.rotation);
    add(false, "visible", true);
    Markup text = map.new_item(layer, object_list, "object", values);
    Object bare = object;
    bare.shape = Shape::rectangle;
    bare.points.clear();
    bare.properties.clear();
    write_object(text, bare, object);
    return text.text();
}

} // namespace coyote::tiled
