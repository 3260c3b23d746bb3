#pragma once

#include "tiled/edit/elements.hpp"

#include <array>
#include <span>
#include <variant>

namespace coyote::tiled {

/// Puts `text` in place of a span.
struct Splice {
    Span span;
    std::string text;
};

using Splices = std::vector<Splice>;

/// They must not overlap. Those at one place keep their order.
std::string spliced(std::string_view text, Splices splices);

using Value = std::variant<double, bool, std::string>;
using Values = std::vector<std::pair<std::string_view, Value>>;

/// How the two syntaxes hold one of Tiled's lists.
struct List {
    std::string_view json_key;
    std::string_view xml_holder; ///< Empty if the items are the owner's own children.
    std::array<std::string_view, 4> xml_tags;
    bool comes_first = false; ///< In XML, among the owner's children.
};

constexpr List object_list{"objects", "", {"object"}};
constexpr List property_list{"properties", "properties", {"property"}, true};
constexpr List layer_list{"layers", "", {"layer", "objectgroup", "imagelayer", "group"}};
constexpr List tileset_list{"tilesets", "", {"tileset"}, true};
constexpr List chunk_list{"chunks", "data", {"chunk"}};

/// To four decimals at most, with no exponent.
std::string number_text(double number);

/// The UTF-8 text of a Tiled file, or of one element, in either syntax. It gives the splices that make a change and
/// leave every other byte alone, and lays out what is new like what is there.
class Markup {
public:
    explicit Markup(std::string text);

    const std::string& text() const { return text_; }
    bool is_json() const { return json_; }
    const Element& root() const { return root_; }

    /// After this, no element that it gave is valid.
    void apply(Splices splices);

    /// An item of a list by itself, to be changed in several steps.
    Markup part(const Element& item) const;

    /// An item for a list, with nothing inside it. JSON has no use for the tag.
    Markup new_item(const Element& owner, const List& list, std::string_view tag, const Values& values) const;

    /// The same from the text of an item of this file.
    Markup copied_item(const Element& owner, const List& list, std::string text) const;

    std::vector<const Element*> items(const Element& owner, const List& list) const;

    /// Unescaped. Empty if there is none.
    std::string value(const Element& element, std::string_view name) const;

    Splice set(const Element& element, std::string_view name, const Value& value) const;

    /// For a JSON member that is a list or an object.
    Splice set_raw(const Element& element, std::string_view name, const std::string& raw) const;

    Splices unset(const Element& element, std::string_view name) const;
    Splice append(const Element& owner, const List& list, std::span<const std::string> items) const;

    /// `gone` is in the order of the list.
    Splices remove(const Element& owner, const List& list, std::span<const Element* const> gone) const;

    /// The line end and the indent that go before an element's children. Empty where all is on one line.
    std::string gap_within(const Element& element) const;

    const std::string& line_end() const { return line_end_; }

private:
    Markup(std::string text, const Markup& whole, std::string gap);

    const Element* holder_of(const Element& owner, const List& list) const;
    std::string gap_before(std::size_t place) const;
    std::string gap_of_items(const Element& owner, const List& list) const;
    std::string written(const Value& value) const;
    Splice insert_into(const Element& parent, const std::string& children, bool first) const;
    Splice remove_member(const Element& parent, Span member, bool others_before) const;

    std::string text_;
    bool json_;
    std::string line_end_;
    std::string root_gap_;
    Element root_;
};

} // namespace coyote::tiled
