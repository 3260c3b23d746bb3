#include "base/text.hpp"

#include "base/utf16.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <numeric>

namespace coyote {
namespace {

constexpr std::string_view spaces = " \t\r\n\f\v";
constexpr std::string_view no_break_space = "\xC2\xA0";

/// How many bytes the space at the start of `text` takes; 0 if there is none.
std::size_t leading_space(std::string_view text) {
    if (text.starts_with(no_break_space)) {
        return no_break_space.size();
    }
    return !text.empty() && spaces.find(text.front()) != std::string_view::npos ? 1 : 0;
}

/// As in "1,500", which is fifteen hundred to some and one and a half to others.
bool may_group_thousands(std::string_view number, std::size_t comma) {
    const std::size_t first = number.starts_with('-') ? 1 : 0;
    return comma > first && comma - first <= 3 && number[first] != '0' && number.size() - comma == 4 &&
           number.find_first_not_of("0123456789", comma + 1) == std::string_view::npos;
}

void unify_line_ends(std::string& text) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_return = text[at] == '\r';
        if (!is_return || text[at + 1] != '\n') {
            text[kept++] = is_return ? '\n' : text[at];
        }
    }
    text.resize(kept);
}

/// Letters to add, drop, change or swap with a neighbour to make `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> two_back(b.size() + 1);
    std::vector<std::size_t> one_back(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_back.swap(one_back);
        one_back.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({one_back[j] + 1, row[j - 1] + 1, one_back[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], two_back[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string decode_text(std::string bytes) {
    if (has_utf16_mark(bytes)) {
        bytes = utf16_to_utf8(bytes);
    }
    if (constexpr std::string_view mark = "\xEF\xBB\xBF"; bytes.starts_with(mark)) {
        bytes.erase(0, mark.size());
    }
    if (bytes.find('\r') != std::string::npos) {
        unify_line_ends(bytes);
    }
    return bytes;
}

std::string_view trimmed(std::string_view text) {
    while (const std::size_t space = leading_space(text)) {
        text.remove_prefix(space);
    }
    while (!text.empty()) {
        const std::size_t space =
            text.ends_with(no_break_space) ? no_break_space.size() : leading_space(text.substr(text.size() - 1));
        if (space == 0) {
            break;
        }
        text.remove_suffix(space);
    }
    return text;
}

std::string folded(std::string_view name) {
    std::string lower{trimmed(name)};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        std::size_t end = 0;
        while (end < text.size() && leading_space(text.substr(end)) == 0) {
            ++end;
        }
        words.push_back(text.substr(0, end));
        text.remove_prefix(end);
    }
    return words;
}

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    std::string with_point;
    if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
        if (comma + 1 == text.size() || may_group_thousands(text, comma)) {
            return std::nullopt;
        }
        with_point = text;
        with_point[comma] = '.';
        text = with_point;
    }
    double value = 0;
    const char* const start = text.data();
    const char* const end = start + text.size();
    const auto [stop, error] = std::from_chars(start, end, value);
    if (error != std::errc{} || stop != end || !std::isfinite(value)) {
        return std::nullopt;
    }
    constexpr double least = 1e-100; // Dividing by much less overflows, so it must meet the guards against zero.
    return std::abs(value) < least ? std::copysign(0.0, value) : value;
}

std::optional<bool> parse_switch(std::string_view text) {
    const std::string word = folded(text);
    if (word == "true" || word == "on" || word == "yes" || word == "1") {
        return true;
    }
    if (word == "false" || word == "off" || word == "no" || word == "0") {
        return false;
    }
    return std::nullopt;
}

std::string one_of(std::span<const std::string_view> names) {
    return fmt::format("one of '{}'", fmt::join(names, "', '"));
}

std::optional<std::string_view> nearest_name(std::string_view name, std::span<const std::string_view> known) {
    const std::string wanted = folded(name);
    std::optional<std::string_view> nearest;
    std::size_t best = wanted.size() < 7 ? 2 : 3; // Two slips in a short word make it another word.
    for (const std::string_view candidate : known) {
        if (wanted.size() >= candidate.size() + best) {
            continue;
        }
        if (const std::size_t distance = edit_distance(wanted, candidate); distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string did_you_mean(std::string_view name, std::span<const std::string_view> known) {
    const auto nearest = nearest_name(name, known);
    return nearest ? fmt::format("; did you mean '{}'?", *nearest) : std::string{};
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::size_t shown = std::min(text.size(), longest);
    while (shown > 0 && shown < text.size() && (static_cast<unsigned char>(text[shown]) & 0xC0U) == 0x80U) {
        --shown; // Never cut inside a character.
    }
    std::string quote = "'";
    for (const char letter : text.substr(0, shown)) {
        const auto code = static_cast<unsigned char>(letter);
        quote += code < 0x20 || code == 0x7F ? fmt::format("\\x{:02x}", code) : std::string(1, letter);
    }
    return quote + (shown < text.size() ? "...'" : "'");
}

std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed) {
    for (const char byte : bytes) {
        seed = (seed ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    return seed;
}

} // namespace coyote
