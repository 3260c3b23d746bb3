#include "tiled/tiled_project.hpp"

#include "level/kinds.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

namespace coyote {
namespace {

constexpr std::string_view object_types_file = "kit/object-types.xml";

constexpr std::string_view project_layout = R"({{
    "commands": [
        {{
            "name": "Play in Coyote", "shortcut": "F5", "arguments": "play %mapfile --overlay", "showOutput": true,
            "command": "../build/coyote", "workingDirectory": "%projectpath", "saveBeforeExecute": true, "enabled": true
        }},
        {{
            "name": "Check in Coyote", "shortcut": "F6", "arguments": "check %mapfile", "showOutput": true,
            "command": "../build/coyote", "workingDirectory": "%projectpath", "saveBeforeExecute": true, "enabled": true
        }}
    ],
    "folders": ["."],
    "objectTypesFile": "{}",
    "propertyTypes": [
{}
    ]
}}
)";

std::string colour_of(ObjectKind kind) {
    return fmt::format("#{:06x}", static_cast<std::uint32_t>(spec_of(kind).colour));
}

std::string_view type_of(const PropertySpec& spec) {
    switch (spec.type) {
    case PropertyType::number:
        return "float";
    case PropertyType::flag:
        return "bool";
    case PropertyType::object:
        return "object";
    default:
        return "string";
    }
}

std::string default_of(const PropertySpec& spec) {
    if (spec.type == PropertyType::text) {
        return spec.choices.empty() ? "" : std::string{spec.choices[static_cast<std::size_t>(spec.fallback)]};
    }
    return spec.type == PropertyType::flag ? fmt::to_string(spec.fallback != 0) : fmt::to_string(spec.fallback);
}

/// `key`, naming the enum of a property that has choices. An enum is named after its property.
std::string enum_note(const PropertySpec& spec, std::string_view key) {
    return spec.choices.empty() ? "" : fmt::format("{}\"{}\"", key, spec.name);
}

std::string json_class(std::string_view name, std::string_view colour, std::string_view uses,
                       std::span<const PropertySpec> properties) {
    std::vector<std::string> members;
    for (const PropertySpec& spec : properties) {
        if (spec.name != property::pixels_per_metre.name) { // Its default follows the map, which Tiled cannot say.
            members.push_back(
                fmt::format("\n            {{\"name\": \"{0}\", \"type\": \"{1}\"{2}, \"value\": {3}{4}{3}}}",
                            spec.name, type_of(spec), enum_note(spec, ", \"propertyType\": "),
                            spec.type == PropertyType::text ? "\"" : "", default_of(spec)));
        }
    }
    return fmt::format(R"("name": "{}", "type": "class", "color": "{}", "useAs": [{}], "members": [{}])", name, colour,
                       uses, fmt::join(members, ","));
}

std::string project_file(const std::filesystem::path& themes) {
    const auto files = region_files(themes);
    std::vector<std::string_view> regions{default_region};
    for (const auto& [name, file] : files) {
        if (name != default_region) {
            regions.emplace_back(name);
        }
    }
    std::vector<PropertySpec> of_map{map_properties().begin(), map_properties().end()};
    std::ranges::find(of_map, property::region.name, &PropertySpec::name)->choices = regions;

    std::map<std::string_view, std::span<const std::string_view>> enums;
    const auto note_enums = [&](std::span<const PropertySpec> properties) {
        for (const PropertySpec& spec : properties) {
            if (!spec.choices.empty()) {
                enums[spec.name] = spec.choices;
            }
        }
    };
    note_enums(of_map);
    for (const KindSpec& spec : all_kinds()) {
        note_enums(spec.properties);
    }
    std::vector<std::string> types;
    const auto add = [&](const std::string& type) {
        types.push_back(fmt::format(R"(        {{"id": {}, {}}})", types.size() + 1, type));
    };
    for (const auto& [name, choices] : enums) {
        std::vector<std::string> values;
        for (const std::string_view choice : choices) {
            values.push_back(nlohmann::json(choice).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
        }
        add(fmt::format(R"("name": "{}", "type": "enum", "storageType": "string", "values": [{}])", name,
                        fmt::join(values, ", ")));
    }
    add(json_class("level", "#a0a0a4", R"("map")", of_map));
    for (const KindSpec& spec : all_kinds()) {
        add(json_class(spec.name, colour_of(spec.id), R"("object", "tile")", spec.properties));
    }
    // Tiled 1.9 and later replace each class above with its object type, which no layer can have.
    for (const KindSpec& spec : all_kinds()) {
        add(json_class(spec.name, colour_of(spec.id), R"("layer")", {}));
    }
    return fmt::format(project_layout, object_types_file, fmt::join(types, ",\n"));
}

std::string object_types() {
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n";
    for (const KindSpec& type : all_kinds()) {
        text += fmt::format(" <objecttype name=\"{}\" color=\"{}\">\n", type.name, colour_of(type.id));
        for (const PropertySpec& spec : type.properties) {
            text += fmt::format("  <property name=\"{}\" type=\"{}\"{} default=\"{}\"/>\n", spec.name, type_of(spec),
                                enum_note(spec, " propertytype="), default_of(spec));
        }
        text += " </objecttype>\n";
    }
    return text + "</objecttypes>\n";
}

std::string template_file(const ObjectTemplate& object) {
    const KindSpec& kind = spec_of(object.kind);
    std::string inside;
    for (const auto& [name, value] : object.properties) {
        const PropertySpec& spec = *std::ranges::find(kind.properties, name, &PropertySpec::name);
        inside +=
            fmt::format("   <property name=\"{}\"{} value=\"{}\"/>\n", name,
                        spec.type == PropertyType::text ? "" : fmt::format(R"( type="{}")", type_of(spec)), value);
    }
    inside = (inside.empty() ? "" : "  <properties>\n" + inside + "  </properties>\n") +
             (object.width == 0 ? "  <point/>\n" : "");
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<template>\n <object{} type=\"{}\"{}{}\n</template>\n",
        object.name == kind.name ? "" : fmt::format(R"( name="{}")", object.name), kind.name,
        object.width == 0 ? "" : fmt::format(R"( width="{}" height="{}")", object.width, object.height),
        inside.empty() ? "/>" : ">\n" + inside + " </object>");
}

} // namespace

std::vector<ProjectFile> tiled_project(const std::filesystem::path& themes) {
    std::vector<ProjectFile> files{{"coyote.tiled-project", project_file(themes)}, {object_types_file, object_types()}};
    for (const ObjectTemplate& object : object_templates()) {
        files.push_back({fmt::format("kit/templates/{}.tx", object.name), template_file(object)});
    }
    return files;
}

} // namespace coyote
