#include "tiled/edit/markup.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>

namespace coyote::tiled {
namespace {

constexpr std::string_view white_space = " \t\r\n";

std::string line_end_in(std::string_view text) {
    const std::size_t first = text.find_first_of("\r\n");
    return first == std::string_view::npos ? ""
                                           : std::string{text.substr(first, text.substr(first, 2) == "\r\n" ? 2 : 1)};
}

std::string xml_quoted(const std::string& text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (const std::size_t special = std::string_view{"&<>\""}.find(letter); special != std::string_view::npos) {
            quoted += std::array{"&amp;", "&lt;", "&gt;", "&quot;"}.at(special);
        } else if (letter == '\n' || letter == '\t') {
            quoted += fmt::format("&#{};", static_cast<int>(letter));
        } else if (static_cast<unsigned char>(letter) >= ' ') { // XML has no way to write the other controls.
            quoted += letter;
        }
    }
    return quoted + '"';
}

/// The end of an element's last attribute or child in JSON, if it has any.
std::optional<std::size_t> end_of_members(const Element& element) {
    const std::size_t end = std::max(element.attributes.empty() ? 0 : element.attributes.back().whole.end,
                                     element.children.empty() ? 0 : element.children.back().whole.end);
    return end > 0 ? std::optional{end} : std::nullopt;
}

} // namespace

std::string spliced(std::string_view text, Splices splices) {
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return splice.span.begin; });
    std::string result;
    std::size_t at = 0;
    for (const Splice& splice : splices) {
        result.append(Span{at, std::max(at, splice.span.begin)}.in(text)).append(splice.text);
        at = std::max(at, splice.span.end);
    }
    return result.append(text.substr(at));
}

std::string number_text(double number) {
    std::string text = fmt::format("{:.4f}", std::round(number * 1e4) / 1e4 + 0.0);
    text.resize(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

Markup::Markup(std::string text)
    : text_(std::move(text)), json_(text_.at(text_.find_first_of("<{/")) != '<'), line_end_(line_end_in(text_)),
      root_gap_(line_end_), root_(json_ ? json_elements(text_) : xml_elements(text_)) {}

Markup::Markup(std::string text, const Markup& whole, std::string gap)
    : text_(std::move(text)), json_(whole.json_), line_end_(whole.line_end_), root_gap_(std::move(gap)),
      root_(json_ ? json_elements(text_) : xml_elements(text_)) {}

void Markup::apply(Splices splices) {
    if (!splices.empty()) {
        text_ = spliced(text_, std::move(splices));
        root_ = json_ ? json_elements(text_) : xml_elements(text_);
    }
}

Markup Markup::part(const Element& item) const {
    return {std::string{item.whole.in(text_)}, *this, gap_before(item.whole.begin)};
}

Markup Markup::copied_item(const Element& owner, const List& list, std::string text) const {
    return {std::move(text), *this, gap_of_items(owner, list)};
}

Markup Markup::new_item(const Element& owner, const List& list, std::string_view tag, const Values& values) const {
    const std::string gap = gap_of_items(owner, list);
    std::string text = json_ ? "{" : fmt::format("<{}", tag);
    for (const auto& [name, value] : values) {
        text += json_ ? fmt::format("{}{}\"{}\":{}", text.size() > 1 ? "," : "", gap.empty() ? gap : gap + ' ', name,
                                    written(value))
                      : fmt::format(" {}={}", name, written(value));
    }
    return {text + (json_ ? gap + '}' : "/>"), *this, gap};
}

const Element* Markup::holder_of(const Element& owner, const List& list) const {
    if (json_) {
        return owner.child(list.json_key);
    }
    return list.xml_holder.empty() ? &owner : owner.child(list.xml_holder);
}

std::vector<const Element*> Markup::items(const Element& owner, const List& list) const {
    std::vector<const Element*> found;
    if (const Element* holder = holder_of(owner, list)) {
        for (const Element& child : holder->children) {
            if (json_ || std::ranges::count(list.xml_tags, child.name) > 0) {
                found.push_back(&child);
            }
        }
    }
    return found;
}

std::string Markup::value(const Element& element, std::string_view name) const {
    const Attribute* attribute = element.attribute(name);
    const std::string_view raw = attribute == nullptr ? "" : attribute->value.in(text_);
    if (raw.empty() || (json_ && !raw.starts_with('"'))) {
        return std::string{raw};
    }
    if (raw.find(json_ ? '\\' : '&') == std::string_view::npos) {
        return std::string{raw.substr(1, raw.size() - 2)};
    }
    if (json_) {
        return nlohmann::json::parse(raw).get<std::string>();
    }
    pugi::xml_document tree;
    tree.load_string(fmt::format("<a b={}/>", raw).c_str());
    return tree.first_child().first_attribute().value();
}

std::string Markup::written(const Value& value) const {
    std::string text;
    if (const auto* words = std::get_if<std::string>(&value)) {
        return json_ ? nlohmann::json(*words).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)
                     : xml_quoted(*words);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        text = json_ ? fmt::to_string(*flag) : fmt::to_string(static_cast<int>(*flag));
    } else {
        text = number_text(std::get<double>(value));
    }
    return json_ ? text : '"' + text + '"';
}

std::string Markup::gap_before(std::size_t place) const {
    if (place == root_.whole.begin) {
        return root_gap_;
    }
    const std::string_view before = Span{text_.find_last_not_of(white_space, place - 1) + 1, place}.in(text_);
    const std::size_t last_break = before.find_last_of("\r\n");
    return last_break == std::string_view::npos ? "" : line_end_ + std::string{before.substr(last_break + 1)};
}

std::string Markup::gap_within(const Element& element) const {
    if (json_ && !element.attributes.empty()) {
        return gap_before(element.attributes.back().whole.begin);
    }
    if (!element.children.empty()) {
        return gap_before(element.children.back().whole.begin);
    }
    const std::string own = gap_before(element.whole.begin);
    return own.empty() ? own : own + ' ';
}

std::string Markup::gap_of_items(const Element& owner, const List& list) const {
    if (const Element* holder = holder_of(owner, list)) {
        return gap_within(*holder);
    }
    const std::string of_holder = gap_within(owner);
    return of_holder.empty() ? of_holder : of_holder + ' ';
}

/// `children` has its gaps before each.
Splice Markup::insert_into(const Element& parent, const std::string& children, bool first) const {
    const std::string gap = gap_before(parent.whole.begin);
    if (parent.closes_itself) {
        return {{parent.whole.end - 2, parent.whole.end}, fmt::format(">{}{}</{}>", children, gap, parent.name)};
    }
    if (const std::optional<std::size_t> end = json_ ? end_of_members(parent) : std::nullopt) {
        return {{*end, *end}, ',' + children};
    }
    const std::size_t at =
        first ? parent.content.begin : text_.find_last_not_of(white_space, parent.content.end - 1) + 1;
    return {{at, at}, children + (parent.content.begin == parent.content.end ? gap : "")};
}

Splice Markup::set(const Element& element, std::string_view name, const Value& value) const {
    if (const Attribute* attribute = element.attribute(name)) {
        return {attribute->value, written(value)};
    }
    if (json_) {
        return set_raw(element, name, written(value));
    }
    const std::size_t at = element.attributes.empty() ? element.whole.begin + 1 + element.name.size()
                                                      : element.attributes.back().whole.end;
    return {{at, at}, fmt::format(" {}={}", name, written(value))};
}

Splice Markup::set_raw(const Element& element, std::string_view name, const std::string& raw) const {
    if (const Element* member = element.child(name)) {
        return {{member->content.begin - 1, member->whole.end}, raw};
    }
    if (const Attribute* attribute = element.attribute(name)) {
        return {attribute->value, raw};
    }
    return insert_into(element, fmt::format("{}{}:{}", gap_within(element), written(std::string{name}), raw), false);
}

/// With the blanks before it, and in JSON one comma: that before it, unless nothing is to stay there.
Splice Markup::remove_member(const Element& parent, Span member, bool others_before) const {
    if (!json_) {
        return {{text_.find_last_not_of(white_space, member.begin - 1) + 1, member.end}};
    }
    if (others_before) {
        return {{text_.rfind(',', member.begin), member.end}};
    }
    const std::size_t comma = text_.find(',', member.end);
    return {{member.begin, comma < parent.content.end ? text_.find_first_not_of(white_space, comma + 1) : member.end}};
}

Splices Markup::unset(const Element& element, std::string_view name) const {
    const Attribute* attribute = element.attribute(name);
    if (attribute == nullptr) {
        return {};
    }
    return {remove_member(element, attribute->whole, text_.find(',', element.content.begin) < attribute->whole.begin)};
}

Splice Markup::append(const Element& owner, const List& list, std::span<const std::string> items) const {
    const std::string gap = gap_of_items(owner, list);
    std::string joined;
    for (const std::string& item : items) {
        joined.append(json_ && !joined.empty() ? "," : "").append(gap).append(item);
    }
    const Element* holder = holder_of(owner, list);
    if (holder == nullptr) {
        const std::string outer = gap_within(owner);
        return json_ ? set_raw(owner, list.json_key, '[' + joined + ']')
                     : insert_into(owner, fmt::format("{0}<{1}>{2}{0}</{1}>", outer, list.xml_holder, joined),
                                   list.comes_first);
    }
    if (const std::vector<const Element*> there = this->items(owner, list); !json_ && !there.empty()) {
        return {{there.back()->whole.end, there.back()->whole.end}, joined};
    }
    return insert_into(*holder, joined, list.comes_first);
}

Splices Markup::remove(const Element& owner, const List& list, std::span<const Element* const> gone) const {
    Splices splices;
    const Element* holder = holder_of(owner, list);
    if (!json_ && holder != &owner && !gone.empty() && gone.size() == holder->children.size() &&
        holder->content.in(text_).find("<!--") == std::string_view::npos) {
        return {remove_member(owner, holder->whole, true)};
    }
    for (const Element* item : gone) {
        const auto items_before = static_cast<std::size_t>(item - holder->children.data());
        splices.push_back(remove_member(*holder, item->whole, items_before > splices.size()));
    }
    return splices;
}

} // namespace coyote::tiled
