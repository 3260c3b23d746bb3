#include "tiled/edit/elements.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <cstring>

namespace coyote::tiled {
namespace {

/// pugixml parses `copy` where it lies and converts nothing, so its pointers are places in the text.
class XmlScanner {
public:
    explicit XmlScanner(std::string_view text) : text_(text), copy_(text) {
        tree_.load_buffer_inplace(copy_.data(), copy_.size(), pugi::parse_cdata | pugi::parse_comments | pugi::parse_pi,
                                  pugi::encoding_utf8);
    }

    Element root() const { return element_of(tree_.document_element()); }

private:
    std::size_t start_of(const char* part) const { return static_cast<std::size_t>(part - copy_.data()); }
    std::size_t end_of(const char* part) const { return start_of(part) + std::strlen(part); }

    Element element_of(pugi::xml_node node) const {
        Element element{.name = node.name(), .whole = {start_of(node.name()) - 1}};
        std::size_t at = end_of(node.name());
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const std::size_t quote = text_.find_first_of("\"'", end_of(attribute.name()));
            at = text_.find(text_[quote], quote + 1) + 1;
            element.attributes.push_back({attribute.name(), {start_of(attribute.name()), at}, {quote, at}});
        }
        at = text_.find('>', at) + 1;
        element.content = {at, at};
        element.closes_itself = text_[at - 2] == '/';
        for (const pugi::xml_node child : node.children()) {
            if (child.type() == pugi::node_element) {
                at = element.children.emplace_back(element_of(child)).whole.end;
            } else if (*child.value() != '\0') {
                at = end_of(child.value());
            }
        }
        if (!element.closes_itself) {
            element.content.end = text_.find("</", at);
            at = text_.find('>', element.content.end) + 1;
        }
        element.whole.end = at;
        return element;
    }

    std::string_view text_;
    std::string copy_;
    pugi::xml_document tree_;
};

/// The JSON library tells no places.
class JsonScanner {
public:
    explicit JsonScanner(std::string_view text) : text_(text) {}

    Element root() {
        at_ = text_.starts_with("\xEF\xBB\xBF") ? 3 : 0;
        skip_to_token();
        return container("", at_);
    }

private:
    bool at_container() const { return text_[at_] == '{' || text_[at_] == '['; }

    void skip_to_token() {
        for (at_ = text_.find_first_not_of(" \t\r\n,:", at_); text_.at(at_) == '/';
             at_ = text_.find_first_not_of(" \t\r\n,:", at_)) {
            at_ = text_[at_ + 1] == '*' ? text_.find("*/", at_ + 2) + 2 : text_.find_first_of("\r\n", at_);
        }
    }

    Span plain_value() {
        const std::size_t begin = at_;
        if (text_[at_] != '"') {
            at_ = text_.find_first_of(" \t\r\n,]}/", at_);
            return {begin, at_};
        }
        for (++at_; text_.at(at_) != '"'; ++at_) {
            at_ += text_[at_] == '\\' ? 1 : 0;
        }
        return {begin, ++at_};
    }

    Element container(std::string name, std::size_t begin) {
        Element element{.name = std::move(name), .whole = {begin}, .content = {at_ + 1}, .is_list = text_[at_] == '['};
        ++at_;
        for (skip_to_token(); text_[at_] != '}' && text_[at_] != ']'; skip_to_token()) {
            const std::size_t start = at_;
            std::string key;
            if (!element.is_list) {
                const Span quoted = plain_value();
                key = Span{quoted.begin + 1, quoted.end - 1}.in(text_);
                skip_to_token();
            }
            if (at_container()) {
                element.children.push_back(container(std::move(key), start));
            } else if (const Span value = plain_value(); !element.is_list) {
                element.attributes.push_back({std::move(key), {start, at_}, value});
            }
        }
        element.content.end = at_;
        element.whole.end = ++at_;
        return element;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

} // namespace

const Attribute* Element::attribute(std::string_view wanted) const {
    const auto found = std::ranges::find(attributes, wanted, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

const Element* Element::child(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

Element xml_elements(std::string_view text) {
    return XmlScanner{text}.root();
}

Element json_elements(std::string_view text) {
    return JsonScanner{text}.root();
}

} // namespace coyote::tiled
