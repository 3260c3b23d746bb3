#include "app/commands/html/markup.hpp"

#include <fmt/core.h>

namespace coyote::html {

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        if (std::string_view{"&<>\"'"}.find(letter) != std::string_view::npos) {
            safe += fmt::format("&#{};", static_cast<int>(letter));
        } else {
            safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return safe;
}

std::string badge(std::string_view word) {
    return fmt::format(R"(<span class="badge {0}">{0}</span>)", word);
}

std::string link(std::string_view target, std::string_view text) {
    return fmt::format(R"(<a href="#{}">{}</a>)", target, escaped(text));
}

std::string list(std::string_view heading, const std::vector<std::string>& items) {
    constexpr std::size_t items_shown = 6;
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index == items_shown) {
            text += fmt::format("</ul><details><summary>{} more</summary><ul>", items.size() - index);
        }
        text += "<li>" + items[index] + "</li>\n";
    }
    return items.empty() ? ""
                         : fmt::format("<div><h3>{}</h3><ul>{}</ul>{}</div>", heading, text,
                                       items.size() > items_shown ? "</details>" : "");
}

std::string legend_key(std::string_view shape, std::string_view meaning, std::string_view style) {
    return fmt::format(R"(<li class="{}"><svg class="icon" viewBox="-10 -10 20 20">{}</svg>{}</li>)", style, shape,
                       meaning);
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view group = bytes.substr(first, 3);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < 3; ++index) {
            bits = bits << 8U | (index < group.size() ? static_cast<unsigned char>(group[index]) : 0U);
        }
        for (std::size_t index = 0; index < 4; ++index) {
            text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 63U] : '=';
        }
    }
    return text;
}

std::string colour(Ink ink) {
    return fmt::format("#{:06x}", static_cast<std::uint32_t>(ink));
}

} // namespace coyote::html
