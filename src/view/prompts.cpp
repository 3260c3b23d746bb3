#include "view/prompts.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace coyote {

Phrase with_prompts(std::string_view text, const Prompts& prompts) {
    Phrase phrase;
    const auto add_words = [&](std::string_view words) {
        if (!words.empty()) {
            phrase.emplace_back(std::string(words));
        }
    };
    std::size_t done = 0;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find_first_of("{}", open + 1);
        if (close == std::string_view::npos || text[close] != '}') {
            continue;
        }
        const auto* name = std::ranges::find(prompt_names, folded(text.substr(open + 1, close - open - 1)));
        if (name == prompt_names.end()) {
            continue;
        }
        add_words(text.substr(done, open - done));
        const std::vector<Glyph>& glyphs = prompts[static_cast<Prompt>(name - prompt_names.begin())];
        phrase.insert(phrase.end(), glyphs.begin(), glyphs.end());
        if (glyphs.empty()) {
            phrase.emplace_back(Glyph{std::string(*name)});
        }
        done = close + 1;
    }
    add_words(text.substr(done));
    return phrase;
}

} // namespace coyote
