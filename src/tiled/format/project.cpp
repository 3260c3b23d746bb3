#include "tiled/format/project.hpp"

#include "base/text.hpp"
#include "os/files.hpp"
#include "tiled/format/objects.hpp"

#include <algorithm>
#include <utility>

namespace coyote::tiled {
namespace {

namespace fs = std::filesystem;

/// By name. A folder that cannot be listed has none.
std::vector<fs::path> projects_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        const std::string name = folded(entry->path().filename().string());
        if (std::error_code ignored;
            name.ends_with(".tiled-project") && !name.starts_with('.') && entry->is_regular_file(ignored)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

/// No map links to its project.
std::vector<fs::path> nearest_projects(const fs::path& map_file) {
    std::error_code ignored;
    fs::path place = fs::absolute(map_file, ignored).lexically_normal();
    std::vector<fs::path> files;
    while (files.empty() && place.has_relative_path() && place.extension() != confining_ending) {
        place = place.parent_path();
        files = projects_in(place);
    }
    return files;
}

/// Not an enum, or a class that is only for the values of properties or for tilesets.
bool is_class_of_map_parts(Node type) {
    const auto is_map_part = [](std::string_view use) {
        return use == "map" || use == "layer" || use == "object" || use == "tile";
    };
    return folded(type.attribute("type").value()) == "class" &&
           std::ranges::any_of(split(type.attribute("useAs").as_string("object"), ','), is_map_part);
}

ProjectClass read_class(const Document& document, Node type, const char* member_name) {
    ProjectClass declared{.name = type.attribute("name").value()};
    for (const Node member : type.children(member_name)) {
        declared.defaults.push_back(read_property(document, member));
    }
    return declared;
}

void read_enums(const Document& document, Enums& enums) {
    for (const Node type : document.root().children("propertyTypes")) {
        if (folded(type.attribute("type").value()) == "enum") {
            Enum declared{.values_are_flags = type.attribute("valuesAsFlags").as_bool()};
            for (const Node value : type.children("values")) {
                declared.values.emplace_back(value.text().get());
            }
            enums.try_emplace(type.attribute("name").value(), std::move(declared));
        }
    }
}

/// Tiled 1.8 keeps the classes of objects here.
void read_object_types(const fs::path& file, const Enums& enums, Project& project) {
    project.files.push_back(file);
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) {
        return; // Tiled also goes on without it.
    }
    std::string text = read_text(file, max_file_mebibytes * mebibyte);
    if (trimmed(text).starts_with('[')) {
        text = R"({"objecttype": )" + text + "}";
    }
    const Document document{std::move(text), file, "objecttypes", &enums};
    for (const Node type : document.root().children("objecttype")) {
        ProjectClass& declared = project.classes.emplace_back(read_class(document, type, "property"));
        read_properties(document, type, declared.defaults); // Where JSON has them.
        declared.is_object_type = true;
    }
}

} // namespace

Project read_project_of(const fs::path& map_file, Enums& enums) {
    const std::vector<fs::path> found = nearest_projects(map_file);
    if (found.empty()) {
        return {};
    }
    Project project{.files = {found.front()}, .unused = {found.begin() + 1, found.end()}};
    const Document document{read_text(found.front(), max_file_mebibytes * mebibyte), found.front(), "project", &enums};
    read_enums(document, enums);
    for (const Node type : document.root().children("propertyTypes")) {
        if (is_class_of_map_parts(type)) {
            project.classes.push_back(read_class(document, type, "members"));
        }
    }
    if (const std::string_view written = trimmed(document.root().attribute("objectTypesFile").value());
        !written.empty()) {
        read_object_types(document.path_to(written), enums, project);
    }
    return project;
}

} // namespace coyote::tiled
