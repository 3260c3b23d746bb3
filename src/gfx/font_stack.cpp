#include "gfx/font_stack.hpp"

#include "gfx/text_layout.hpp"
#include "os/system.hpp"

#include <SDL_ttf.h>
#include <imgui.h>

#include <algorithm>
#include <mutex>
#include <utility>

namespace coyote {
namespace {

/// SDL_ttf's fonts share one FreeType library, and it promises nothing about threads.
std::unique_lock<std::mutex> lock_the_library() {
    static std::mutex mutex;
    return std::unique_lock{mutex};
}

/// Dear ImGui's, which is in the program anyway.
SDL_RWops* built_in_font() {
    static const std::string bytes = [] {
        ImFontAtlas atlas;
        atlas.AddFontDefault();
        const ImFontConfig& font = atlas.ConfigData.front();
        return std::string(static_cast<const char*>(font.FontData), static_cast<std::size_t>(font.FontDataSize));
    }();
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

/// SDL_ttf lowers the baseline of text that reaches above the font's ascent.
int baseline_of(TTF_Font* face, std::u32string_view text, const Image& image) {
    int baseline = TTF_FontAscent(face);
    if (image.height > TTF_FontHeight(face)) {
        for (const char32_t character : text) {
            int top = 0;
            TTF_GlyphMetrics32(face, character, nullptr, nullptr, nullptr, &top, nullptr);
            baseline = std::max(baseline, top);
        }
    }
    return baseline;
}

struct PlacedRun {
    Image image;
    int left = 0;
    int top = 0;
};

/// Both are white, so the greater pixel is the more opaque.
void paste(const PlacedRun& run, Image& onto) {
    for (std::ptrdiff_t y = 0; y < run.image.height; ++y) {
        const auto target = std::span{onto.pixels}.subspan((run.top + y) * onto.width + run.left, run.image.width);
        std::ranges::transform(run.image.row(y), target, target.begin(), std::ranges::max);
    }
}

} // namespace

struct FontStack::Font {
    FontFile file; ///< With no path for the built-in font.
    std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> face;
    int size = 0;

    bool has(char32_t character) const { return face && TTF_GlyphIsProvided32(face.get(), character) != 0; }

    TTF_Font* at_size(int wanted) {
        if (std::exchange(size, wanted) != wanted) {
            TTF_SetFontSize(face.get(), wanted);
        }
        return face.get();
    }
};

struct FontStack::Run {
    Font* font;
    std::u32string text;
};

FontStack::FontStack(std::vector<FontSource> sources) : sources_(std::move(sources)) {
    const auto lock = lock_the_library();
    TTF_Init();
    main_ = font_for(U'a');
}

FontStack::~FontStack() {
    const auto lock = lock_the_library();
    fonts_.clear();
    TTF_Quit();
}

FontStack::Font& FontStack::opened(const FontFile& file) {
    if (const auto known = std::ranges::find(fonts_, file, &Font::file); known != fonts_.end()) {
        return *known;
    }
    TTF_Font* face = file.path.empty() ? TTF_OpenFontRW(built_in_font(), 1, 1)
                                       : TTF_OpenFontIndex(file.path.string().c_str(), 1, file.face);
    if (face != nullptr) {
        TTF_SetFontHinting(face, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return fonts_.emplace_back(Font{file, {face, TTF_CloseFont}});
}

FontStack::Font* FontStack::font_for(char32_t character) {
    for (const FontSource& source : sources_) {
        std::optional<FontFile> file = FontFile{};
        if (const auto* path = std::get_if<std::filesystem::path>(&source)) {
            file->path = font_on_this_system(*path);
        } else if (std::get<FontFallback>(source) == FontFallback::system) {
            file = system_font_for(character, FontWeight::bold);
        }
        if (Font* font = file ? &opened(*file) : nullptr; font != nullptr && font->has(character)) {
            return font;
        }
    }
    return nullptr;
}

std::vector<FontStack::Run> FontStack::runs_of(std::u32string_view line) {
    const auto is_ascii = [](char32_t character) { return character < 0x80; };
    std::vector<Run> runs;
    for (const auto* start = line.begin(); start != line.end();) {
        // A word keeps to one font if it can: a Latin font often has a few Greek letters, as symbols.
        const auto* end = is_ascii(*start) ? start + 1 : std::find_if(start, line.end(), is_ascii);
        const auto* lacking = std::find_if(start, end, [&](char32_t character) { return !main_->has(character); });
        Font* preferred = lacking == end ? main_ : font_for(*lacking);
        for (; start != end; ++start) {
            Font* font = preferred != nullptr && preferred->has(*start) ? preferred : font_for(*start);
            font = font != nullptr ? font : main_;
            if (runs.empty() || runs.back().font != font) {
                runs.push_back({font, {}});
            }
            runs.back().text += *start;
        }
    }
    return runs;
}

int FontStack::width_of(std::u32string_view line, int size) {
    if (main_ == nullptr) {
        return 0;
    }
    const auto lock = lock_the_library();
    int total = 0;
    for (const Run& run : runs_of(line)) {
        int width = 0;
        TTF_SizeUTF8(run.font->at_size(size), to_utf8(run.text).c_str(), &width, nullptr);
        total += width;
    }
    return total;
}

Image FontStack::render(std::span<const std::u32string_view> lines, int size) {
    if (main_ == nullptr || lines.empty()) {
        return {};
    }
    const auto lock = lock_the_library();
    const TTF_Font* main = main_->at_size(size);
    const int skip = TTF_FontLineSkip(main);
    const int height = std::max(TTF_FontHeight(main), skip) + skip * static_cast<int>(lines.size() - 1);
    constexpr Uint8 full = SDL_ALPHA_OPAQUE;
    std::vector<PlacedRun> placed; // From the middle of the top edge.
    int width = 0;
    int overhang = 0; // Of taller fonts. It is added above and below, so that the middle stays where it is.
    for (int baseline = TTF_FontAscent(main); const std::u32string_view line : lines) {
        const std::size_t first = placed.size();
        int left = 0;
        for (const Run& run : runs_of(line)) {
            TTF_Font* face = run.font->at_size(size);
            Image image =
                take_surface(TTF_RenderUTF8_Blended(face, to_utf8(run.text).c_str(), {full, full, full, full}));
            const int top = baseline - baseline_of(face, run.text, image);
            overhang = std::max({overhang, -top, top + image.height - height});
            placed.push_back({std::move(image), left, top});
            left += placed.back().image.width;
        }
        for (PlacedRun& run : std::span{placed}.subspan(first)) {
            run.left -= left / 2;
        }
        width = std::max(width, left);
        baseline += skip;
    }
    Image block(width, height + 2 * overhang);
    for (PlacedRun& run : placed) {
        run.left += width / 2;
        run.top += overhang;
        paste(run, block);
    }
    return block;
}

} // namespace coyote
