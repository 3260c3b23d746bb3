#include "tiled/format/document.hpp"

#include "base/text.hpp"
#include "tiled/format/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace coyote::tiled {

Document::Document(std::string text, std::filesystem::path file, std::string_view kind, const Enums* enums)
    : text_(std::move(text)), file_(std::move(file)), enums_(enums),
      json_(trimmed(text_).starts_with('{') || trimmed(text_).starts_with("//")) {
    for (auto end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1)) {
        line_ends_.push_back(static_cast<std::ptrdiff_t>(end));
    }
    if (trimmed(text_).empty()) {
        throw InputError(file_.string(), "the file is empty");
    }
    if (!json_) {
        parse_xml(kind);
    } else if (const std::optional<JsonFault> fault = translate_json(text_, tree_)) {
        throw InputError(file_.string(), line_at(fault->offset), fault->cause);
    }
    const bool is_untyped =
        json_ && (kind == "project" || kind == "objecttypes"); // Their JSON does not say what it is.
    if (const std::string_view found = root().name(); found != (is_untyped ? unknown_json : kind)) {
        const std::string holding = found == unknown_json ? "" : ": it holds a " + in_quotes(found);
        throw InputError(file_.string(), source_of(root()).line,
                         fmt::format("this is not a Tiled {}{}", kind, holding));
    }
}

void Document::parse_xml(std::string_view kind) {
    if (!trimmed(text_).starts_with('<')) {
        throw InputError(file_.string(),
                         fmt::format("this is not a Tiled {}: it is neither XML nor a JSON object", kind));
    }
    const pugi::xml_parse_result result =
        tree_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (result.status != pugi::status_ok) {
        const bool cut_off = !trimmed(text_).ends_with(fmt::format("</{}>", kind));
        throw InputError(file_.string(), line_at(result.offset),
                         fmt::format("the XML is {}: {}", cut_off ? "cut off or malformed" : "malformed",
                                     folded(result.description())));
    }
}

Source Document::source_of(Node node) const {
    if (!json_) {
        return {file_.string(), line_at(node.offset_debug())};
    }
    while (!node.empty() && node.attribute(offset_attribute).empty()) {
        node = node.parent();
    }
    return {file_.string(), line_at(node.attribute(offset_attribute).as_int())};
}

std::size_t Document::line_at(std::ptrdiff_t offset) const {
    return 1 + static_cast<std::size_t>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
}

std::filesystem::path Document::path_to(std::string_view written) const {
    std::string path{trimmed(written)};
    std::ranges::replace(path, '\\', '/');
    std::filesystem::path target = (file_.parent_path() / path).lexically_normal();
    if (!confined_to_.empty() && !is_within(target, confined_to_)) {
        throw InputError(file_.string(), fmt::format("it names {}, which is outside the pack", in_quotes(written)));
    }
    return target;
}

Mistake Document::wrong(Node node, const char* name, const std::string& subject, const std::string& wanted) const {
    return Mistake(source_of(node), subject,
                   fmt::format("{} must be {}, not {}", name, wanted, in_quotes(node.attribute(name).value())));
}

double Document::number(Node node, const char* name, const std::string& subject, double fallback) const {
    const pugi::xml_attribute given = node.attribute(name);
    if (const std::optional<double> value = given.empty() ? fallback : parse_number(given.value())) {
        return *value;
    }
    throw wrong(node, name, subject, "a number");
}

Vec2 Document::pair(Node node, const char* x, const char* y, const std::string& subject, Vec2 fallback) const {
    return {number(node, x, subject, fallback.x), number(node, y, subject, fallback.y)};
}

std::int64_t Document::whole(Node node, const char* name, const std::string& subject, std::int64_t min,
                             std::int64_t max) const {
    const double value = number(node, name, subject);
    if (value < static_cast<double>(min) || value > static_cast<double>(max) || value != std::floor(value)) {
        throw wrong(node, name, subject, fmt::format("a whole number from {} to {}", min, max));
    }
    return static_cast<std::int64_t>(value);
}

bool Document::flag(Node node, const char* name, const std::string& subject, bool fallback) const {
    const pugi::xml_attribute given = node.attribute(name);
    if (const std::optional<bool> value = given.empty() ? fallback : parse_switch(given.value())) {
        return *value;
    }
    throw wrong(node, name, subject, "true or false");
}

std::optional<Tint> Document::colour(Node node, const char* name, const std::string& subject) const {
    std::string_view digits = trimmed(node.attribute(name).value());
    if (digits.empty()) {
        return std::nullopt;
    }
    digits.remove_prefix(digits.starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    const char* const start = digits.data();
    const char* const end = start + digits.size();
    if ((digits.size() != 6 && digits.size() != 8) || std::from_chars(start, end, bits, 16).ptr != end) {
        throw wrong(node, name, subject, "a colour like #rrggbb or #aarrggbb");
    }
    const auto channel = [&](unsigned shift) { return ((bits >> shift) & 0xFFU) / 255.0; };
    return Tint{channel(16), channel(8), channel(0), digits.size() == 8 ? channel(24) : 1};
}

} // namespace coyote::tiled
