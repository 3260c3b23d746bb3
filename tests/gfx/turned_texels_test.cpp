#include "gfx/pixel_boxes.hpp"
#include "gfx/turned_texels.hpp"

#include <doctest/doctest.h>

namespace coyote {
namespace {

TEST_CASE("a picture turns anticlockwise about its pivot, and is blended between pixels") {
    constexpr std::uint32_t left = 0xff102030;
    constexpr std::uint32_t right = 0xff305070;
    const Texels source{pixel_box(0, 0, 4, 3), {0, 0, 0, 0, 0, left, right, 0, 0, 0, 0, 0}};
    const auto pixels = [&](Vec2 shift, double degrees, const Bounds& box) {
        return TurnedTexels{source, source.box.moved(shift), to_radians(degrees), {}}.within(box).pixels;
    };
    CHECK(pixels({}, 90, pixel_box(1, -3, 1, 2)) == std::vector{right, left});
    CHECK(pixels({0.5, 0}, 0, pixel_box(2, 1, 1, 1)) == std::vector{0xff203850U});
    CHECK(pixels({}, 45, pixel_box(-50, 50, 2, 1)) == std::vector{0U, 0U});
}

} // namespace
} // namespace coyote
