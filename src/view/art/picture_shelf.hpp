#pragma once

#include "level/pictures.hpp"
#include "view/draw/canvas.hpp"

#include <map>
#include <tuple>

namespace coyote {

/// The picture files of a map, and their parts as cut out, tinted and shrunk for drawing.
class PictureShelf {
public:
    /// Reads every file now. One that is missing or damaged is drawn as a placeholder.
    explicit PictureShelf(const Pictures& pictures);

    /// In pixels; none for a placeholder.
    std::optional<Vec2> size_of(std::uint32_t file) const;

    /// Stretches a part of a file between `corners`. Given an area, it repeats the part to fill that instead.
    void paint(Canvas& canvas, std::uint32_t file, PicturePart part, const Tint& tint, const PictureCorners& corners,
               const std::optional<Bounds>& repeated_over = {});

private:
    using PartKey = std::tuple<std::uint32_t, int, int, int, int, Tint>;

    std::vector<Image> files_;
    std::map<PartKey, std::vector<Image>> parts_; ///< Each at full size, then halved again and again as needed.
    bool pixel_art_;
};

} // namespace coyote
