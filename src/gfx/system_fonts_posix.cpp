#include "gfx/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>

namespace coyote {
namespace {

using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

/// Best first.
FontSet installed_fonts(const char* description) {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(
        FcNameParse(reinterpret_cast<const FcChar8*>(description)), FcPatternDestroy);
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result = FcResultNoMatch;
    return {FcFontSort(nullptr, pattern.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
}

/// Bitmap fonts do not scale, colour fonts cannot be tinted, and Type 1 fonts are beyond the panel.
bool is_usable(const FcPattern* font) {
    FcBool outline = FcFalse;
    FcBool colour = FcFalse;
    FcChar8* format = nullptr;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(font, FC_COLOR, 0, &colour);
    return outline == FcTrue && colour == FcFalse &&
           FcPatternGetString(font, FC_FONTFORMAT, 0, &format) == FcResultMatch &&
           std::string_view{reinterpret_cast<const char*>(format)} != "Type 1";
}

} // namespace

std::optional<FontFile> system_font_for(char32_t character, FontWeight weight) {
    static const FontSet regular = installed_fonts("sans\\-serif");
    static const FontSet bold = installed_fonts("sans\\-serif:bold");
    const FontSet& fonts = weight == FontWeight::bold ? bold : regular;
    if (!fonts) {
        return std::nullopt;
    }
    for (const FcPattern* font : std::span{fonts->fonts, static_cast<std::size_t>(fonts->nfont)}) {
        FcCharSet* characters = nullptr;
        FcChar8* file = nullptr;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character) == FcTrue && is_usable(font) &&
            FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch) {
            FontFile found{reinterpret_cast<const char*>(file)};
            FcPatternGetInteger(font, FC_INDEX, 0, &found.face);
            return found;
        }
    }
    return std::nullopt;
}

} // namespace coyote
