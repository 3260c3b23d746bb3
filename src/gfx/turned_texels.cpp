#include "gfx/turned_texels.hpp"

#include "gfx/pixel_boxes.hpp"

namespace coyote {
namespace {

/// With 16 bits of each for the fraction.
struct FixedPoint {
    explicit FixedPoint(Vec2 point) : x(std::llround(point.x * 65536)), y(std::llround(point.y * 65536)) {}

    std::int64_t x;
    std::int64_t y;
};

/// A pixel's four bytes with a spare byte above each, so that one multiplication weighs them all.
constexpr std::uint64_t spread_bytes = 0x00ff00ff00ff00ffU;

std::uint64_t spread(std::uint64_t pixel) {
    return (pixel | pixel << 24U) & spread_bytes;
}

std::uint64_t mixed_bytes(std::uint64_t from, std::uint64_t to, std::int64_t place) {
    const std::uint64_t share = static_cast<std::uint64_t>(place) >> 8U & 255U;
    return (from * (256 - share) + to * share) >> 8U & spread_bytes;
}

std::uint32_t sample_at(std::span<const std::uint32_t> pixels, std::int64_t width, std::int64_t height, FixedPoint at) {
    const std::int64_t column = at.x >> 16;
    const std::int64_t row = at.y >> 16;
    if (column < 0 || row < 0 || column >= width - 1 || row >= height - 1) {
        return 0;
    }
    const auto above = pixels.subspan(row * width + column);
    const auto below = above.subspan(width);
    if (above[0] == above[1] && above[0] == below[0] && above[0] == below[1]) { // Most art is flat.
        return above[0];
    }
    const std::uint64_t bytes = mixed_bytes(mixed_bytes(spread(above[0]), spread(above[1]), at.x),
                                            mixed_bytes(spread(below[0]), spread(below[1]), at.x), at.y);
    return static_cast<std::uint32_t>(bytes | bytes >> 24U);
}

} // namespace

Outline TurnedTexels::corners() const {
    Outline all = corners_of(target.moved(-pivot));
    std::ranges::transform(all, all.begin(), [&](Vec2 corner) { return Pose{pivot, -radians}.to_world(corner); });
    return all;
}

Texels TurnedTexels::within(const Bounds& pixels) const {
    constexpr Vec2 middle{0.5, 0.5};
    const Vec2 size = source.box.size();
    const auto in_source = [&](Vec2 pixel) {
        const Vec2 upright = Pose{pivot, radians}.to_world(pixel + middle - pivot) - target.min;
        return scaled(upright, {size.x / target.size().x, size.y / target.size().y}) - middle;
    };
    const FixedPoint across{in_source({1, 0}) - in_source({})};
    Image image(static_cast<int>(pixels.size().x), static_cast<int>(pixels.size().y));
    for (int row = 0; row < image.height; ++row) {
        FixedPoint at{in_source(pixels.min + Vec2{0, 1} * row)};
        for (std::uint32_t& pixel :
             std::span{image.pixels}.subspan(static_cast<std::size_t>(row) * image.width, image.width)) {
            pixel = sample_at(source.pixels, static_cast<int>(size.x), static_cast<int>(size.y), at);
            at.x += across.x;
            at.y += across.y;
        }
    }
    return {pixels, std::move(image.pixels)};
}

} // namespace coyote
