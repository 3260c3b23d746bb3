#include "gfx/system_fonts.hpp"

#include "base/text.hpp"
#include "os/windows_fonts.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <array>
#include <mutex>

namespace coyote {
namespace {

using FileNames = std::array<std::string_view, 8>;

/// The fonts of Windows' own interface: for Europe and the Middle East, Japanese, Chinese in two forms, Korean, India,
/// Thai and symbols.
constexpr FileNames regular_files{"segoeui.ttf", "yugothm.ttc", "msyh.ttc",     "msjh.ttc",
                                  "malgun.ttf",  "nirmala.ttf", "leelawui.ttf", "seguisym.ttf"};
constexpr FileNames bold_files{"segoeuib.ttf", "yugothb.ttc",  "msyhbd.ttc",   "msjhbd.ttc",
                               "malgunbd.ttf", "nirmalab.ttf", "leelauib.ttf", "seguisym.ttf"};

/// The installed fonts, best first. Each is opened when those before it have lacked a character.
class FontList {
public:
    explicit FontList(const FileNames& preferred) : files_(registered_fonts()) {
        std::ranges::stable_sort(files_, {}, [&](const std::filesystem::path& file) {
            return std::ranges::find(preferred, folded(file.filename().string()));
        });
        FT_Init_FreeType(&library_);
    }
    ~FontList() { FT_Done_FreeType(library_); }
    FontList(const FontList&) = delete;
    FontList& operator=(const FontList&) = delete;

    std::optional<FontFile> first_with(char32_t character) {
        const std::scoped_lock lock{mutex_};
        for (std::size_t index = 0; index < files_.size(); ++index) {
            if (index == faces_.size()) {
                FT_New_Face(library_, files_[index].string().c_str(), 0, &faces_.emplace_back());
            }
            // Bitmap fonts do not scale, and colour fonts cannot be tinted.
            if (FT_Face face = faces_[index]; face != nullptr && FT_IS_SCALABLE(face) && FT_IS_SFNT(face) &&
                                              !FT_HAS_COLOR(face) && FT_Get_Char_Index(face, character) != 0) {
                return FontFile{files_[index]};
            }
        }
        return std::nullopt;
    }

private:
    std::mutex mutex_;
    std::vector<std::filesystem::path> files_;
    FT_Library library_ = nullptr;
    std::vector<FT_Face> faces_; ///< Null for a file that is no font.
};

} // namespace

std::optional<FontFile> system_font_for(char32_t character, FontWeight weight) {
    static FontList regular{regular_files};
    static FontList bold{bold_files};
    return (weight == FontWeight::bold ? bold : regular).first_with(character);
}

} // namespace coyote
