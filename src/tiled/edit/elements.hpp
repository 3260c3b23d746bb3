#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace coyote::tiled {

/// Bytes of a text, from `begin` up to `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// An XML attribute, or a member of a JSON object that has a plain value.
struct Attribute {
    std::string name;
    Span whole;
    Span value; ///< With its quotes.
};

/// An XML element, or a JSON object or list, which has its key for a name.
struct Element {
    std::string name;
    Span whole;   ///< With its key.
    Span content; ///< Between its tags or brackets.
    bool is_list = false;
    bool closes_itself = false;
    std::vector<Attribute> attributes;
    std::vector<Element> children;

    const Attribute* attribute(std::string_view wanted) const;
    const Element* child(std::string_view wanted) const;
};

// Where each part of a file lies. The text must be one that Document accepts, or an element cut from one.

Element xml_elements(std::string_view text);
Element json_elements(std::string_view text);

} // namespace coyote::tiled
