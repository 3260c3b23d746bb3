#include "view/draw/lettering.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <mutex>

namespace coyote {
namespace {

constexpr std::size_t most_kept = 256;
constexpr std::size_t longest_text_bytes = 600;

/// SDL_ttf's fonts share one FreeType library, and it promises nothing about threads.
std::unique_lock<std::mutex> lock_the_library() {
    static std::mutex mutex;
    return std::unique_lock{mutex};
}

std::string shortened(const std::string& text) {
    if (text.size() <= longest_text_bytes) {
        return text;
    }
    std::size_t end = longest_text_bytes;
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xc0U) == 0x80U) {
        --end; // Not in the middle of a character.
    }
    return text.substr(0, end) + "...";
}

/// SDL_ttf makes wrapped text as wide as the limit, whatever its lines need.
Image without_side_margins(const Image& image) {
    const Bounds ink = inked_part(image);
    return ink.empty() ? Image{} : cut_to(image, {{ink.min.x, 0}, {ink.max.x, image.size().y}});
}

} // namespace

struct Lettering::Font {
    std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> face;
    int size = 0;
};

Lettering::Lettering(const std::vector<std::filesystem::path>& fonts) {
    const auto lock = lock_the_library();
    if (TTF_Init() != 0) {
        return;
    }
    for (const std::filesystem::path& file : fonts) {
        if (TTF_Font* face = TTF_OpenFont(file.string().c_str(), 1)) {
            TTF_SetFontWrappedAlign(face, TTF_WRAPPED_ALIGN_CENTER);
            TTF_SetFontHinting(face, TTF_HINTING_LIGHT_SUBPIXEL);
            font_ = std::make_unique<Font>(Font{{face, TTF_CloseFont}});
            return;
        }
    }
    TTF_Quit();
}

Lettering::~Lettering() {
    if (font_) {
        const auto lock = lock_the_library();
        font_.reset();
        TTF_Quit();
    }
}

std::shared_ptr<const Image> Lettering::set(const std::string& text, double size, double wrap, Colour colour) {
    const int points = std::max(1, static_cast<int>(std::lround(size)));
    const int width = std::max(2 * points, static_cast<int>(wrap));
    const std::string shown = shortened(text);
    if (recent_.size() >= most_kept) {
        recent_.clear();
    }
    std::shared_ptr<const Image>& image = recent_[{shown, points, width, to_pixel(colour)}];
    if (!image) {
        image = std::make_shared<const Image>(render(shown, points, width, colour));
    }
    return image;
}

Image Lettering::render(const std::string& text, int size, int wrap, Colour colour) {
    if (!font_ || text.empty()) {
        return {};
    }
    const auto lock = lock_the_library();
    if (font_->size != size) {
        font_->size = size;
        TTF_SetFontSize(font_->face.get(), size);
    }
    constexpr Uint8 full = SDL_ALPHA_OPAQUE;
    Image image = without_side_margins(
        take_surface(TTF_RenderUTF8_Blended_Wrapped(font_->face.get(), text.c_str(), {full, full, full, full}, wrap)));
    multiply(image, colour);
    return image;
}

} // namespace coyote
