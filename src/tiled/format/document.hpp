#pragma once

#include "tiled/format/confinement.hpp"
#include "tiled/format/map.hpp"

#include <pugixml.hpp>

namespace coyote::tiled {

using Node = pugi::xml_node;

struct Enum {
    std::vector<std::string> values;
    bool values_are_flags = false;
};

/// A project's, by name.
using Enums = std::map<std::string, Enum, std::less<>>;

/// One of Tiled's files, in either syntax, as the tree that its XML would have.
class Document {
public:
    /// `kind` is "map", "tileset", "template", "project" or "objecttypes".
    /// `enums` must outlive it. Throws InputError if the text is malformed or of another kind.
    Document(std::string text, std::filesystem::path file, std::string_view kind, const Enums* enums = nullptr);

    Node root() const { return tree_.document_element(); }
    Source source_of(Node node) const;

    /// Those by which its properties are read; null if there are none.
    const Enums* enums() const { return enums_; }

    /// The file that a path written in this one means. Throws InputError if that would leave a pack.
    std::filesystem::path path_to(std::string_view written) const;

    // Each throws InputError about `subject` if the attribute is there but is not what it must be.
    double number(Node node, const char* name, const std::string& subject, double fallback = 0) const;
    Vec2 pair(Node node, const char* x, const char* y, const std::string& subject, Vec2 fallback = {}) const;
    std::int64_t whole(Node node, const char* name, const std::string& subject, std::int64_t min,
                       std::int64_t max) const;
    bool flag(Node node, const char* name, const std::string& subject, bool fallback = false) const;
    std::optional<Tint> colour(Node node, const char* name, const std::string& subject) const;

private:
    void parse_xml(std::string_view kind);
    std::size_t line_at(std::ptrdiff_t offset) const;
    Mistake wrong(Node node, const char* name, const std::string& subject, const std::string& wanted) const;

    std::string text_;
    std::filesystem::path file_;
    std::filesystem::path confined_to_ = confining_folder(file_);
    const Enums* enums_;
    std::vector<std::ptrdiff_t> line_ends_;
    bool json_ = false;
    pugi::xml_document tree_;
};

} // namespace coyote::tiled
