#pragma once

#include "workbench/panel/palette.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace coyote::html {

/// Any bytes as text, in an element or a quoted attribute.
std::string escaped(std::string_view text);

/// In the colour that the style sheet has for the word.
std::string badge(std::string_view word);

std::string link(std::string_view target, std::string_view text);

/// A card of items, which are markup, with all but the first few folded away. Nothing if there are none.
std::string list(std::string_view heading, const std::vector<std::string>& items);

/// An item of a legend. `shape` is SVG round the origin.
std::string legend_key(std::string_view shape, std::string_view meaning, std::string_view style = "");

std::string base64(std::string_view bytes);

/// As "#171a26".
std::string colour(Ink ink);

} // namespace coyote::html
