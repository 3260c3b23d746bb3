#include "gfx/compositor.hpp"
#include "gfx/output.hpp"
#include "gfx/shapes.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <set>
#include <thread>

namespace coyote {
namespace {

constexpr Vec2 output_size{Output::width, Output::height};
constexpr int zoom_frames = 40;

/// A frame of a zoom, which is at rest before its first and after its last.
Viewport zoom_view(double from, double to, int frame) {
    const bool moving = frame > 0 && frame < zoom_frames;
    const double scale = frame < zoom_frames ? from * std::pow(to / from, 1.0 * frame / zoom_frames) : to;
    return {{0.37, 0.11}, output_size, scale, moving ? std::optional{to} : std::nullopt};
}

void draw_on_blue(Compositor& compositor, const Viewport& view, const CachedDrawable& art) {
    const Painter blue = [](Canvas& canvas) { canvas.fill(corners_of(canvas.area()), {0, 0, 1}); };
    compositor.begin_frame();
    compositor.draw_scenery(std::array{Scenery{{.size = output_size}, {}, {ArtKind::sky, 0, around({}, 1000), blue}},
                                       Scenery{view, {}, art}});
}

CachedDrawable rings_art() {
    return {ArtKind::ground, 0, around({}, 100), [](Canvas& canvas) {
                for (int radius = 1; radius < 30; ++radius) {
                    canvas.stroke(circle({}, radius), 0.2, {1, 0.5, 0});
                }
            }};
}

template <typename Check>
void on_both_renderers(const Check& check) {
    check(Output{});
    if (!OpenGlOutput::unwanted()) {
        check(OpenGlOutput{});
    }
}

TEST_CASE("a zoom paints at a few scales, and comes to rest on the picture that a cut would give") {
    on_both_renderers([](const auto& output) {
        for (const auto& [from, to] : {std::pair{13.0, 47.0}, {47.0, 13.0}}) {
            std::mutex mutex;
            std::set<double> scales;
            CachedDrawable art = rings_art();
            art.paint = [&, paint = art.paint](Canvas& canvas) {
                paint(canvas);
                const std::scoped_lock lock{mutex};
                scales.insert(canvas.pixels_per_unit());
            };
            Compositor fresh(output.renderer.get());
            draw_on_blue(fresh, zoom_view(from, to, zoom_frames), rings_art());
            const Image sharp = output.read();
            Compositor compositor(output.renderer.get());
            bool settled = false;
            for (int frame = 0; frame < 100 * zoom_frames && !settled; ++frame) {
                draw_on_blue(compositor, zoom_view(from, to, frame), art);
                settled = frame >= zoom_frames && output.read().pixels == sharp.pixels;
            }
            compositor.forget_all();
            CHECK(settled);
            CHECK(scales.size() <= 4);
        }
    });
}

TEST_CASE("after a change the old picture stands in, until another thread has painted the new") {
    const Output output;
    const Viewport view{{}, output_size, 20};
    std::atomic<int> painted_here = 0;
    const auto filled = [&, here = std::this_thread::get_id()](Colour colour) {
        return CachedDrawable{ArtKind::ground, 0, around({}, 100), [&painted_here, here, colour](Canvas& canvas) {
                                  painted_here += std::this_thread::get_id() == here ? 1 : 0;
                                  canvas.fill(corners_of(canvas.area()), colour);
                              }};
    };
    Compositor compositor(output.renderer.get());
    draw_on_blue(compositor, view, filled({1, 0, 0}));
    const Image old = output.read();
    compositor.repaint({ArtKind::ground}, {ArtKind::sky});
    painted_here = 0;
    draw_on_blue(compositor, view, filled({0, 1, 0}));
    CHECK(output.read().pixels == old.pixels);
    while (compositor.is_repainting()) {
        draw_on_blue(compositor, view, filled({0, 1, 0}));
    }
    CHECK(std::ranges::count(output.read().pixels, 0xff00ff00U) == Output::width * Output::height);
    CHECK(painted_here == 0);
    compositor.forget_all();
}

TEST_CASE("stretched tiles show no seam, and their picture's edge is where it belongs") {
    on_both_renderers([](const auto& output) {
        for (const double alpha : {1.0, 0.5}) {
            const CachedDrawable art{ArtKind::ground, 0, around({}, 100), [=](Canvas& canvas) {
                                         canvas.fill(corners_of({{-100, -100}, {100, 2}}), {1, 0, 0, alpha});
                                     }};
            Compositor compositor(output.renderer.get());
            for (int frame = 0; frame < zoom_frames; frame += 3) {
                const Viewport view = zoom_view(40, 17, frame);
                draw_on_blue(compositor, view, art);
                const Image image = output.read();
                const auto edge = static_cast<std::ptrdiff_t>(view.to_screen({0, 2}).y);
                const auto red_of = [](std::uint32_t pixel) { return (pixel >> 16U) & 0xffU; };
                const auto [least, most] =
                    std::ranges::minmax(std::span(image.pixels).subspan((edge + 4) * image.width), {}, red_of);
                CHECK(red_of(least) > 255 * alpha - 5);
                CHECK(red_of(most) < 255 * alpha + 5);
                CHECK(red_of(std::ranges::max(image.row(edge - 4), {}, red_of)) == 0);
            }
        }
    });
}

TEST_CASE("a graphics card zooms in without waiting for the paint worker" * doctest::skip(OpenGlOutput::unwanted())) {
    const OpenGlOutput output;
    Compositor compositor(output.renderer.get());
    std::atomic<int> painted = 0;
    const CachedDrawable art{ArtKind::ground, 0, around({}, 100), [&](Canvas& /*canvas*/) { ++painted; }};
    draw_on_blue(compositor, zoom_view(20, 60, 0), art);
    std::atomic<bool> busy = false;
    const auto blockage = compositor.paint_worker().order([&] {
        busy = true;
        busy.notify_all();
        busy.wait(true);
    });
    busy.wait(false);
    const int before = painted;
    for (int frame = 1; frame < 2 * zoom_frames; ++frame) {
        draw_on_blue(compositor, zoom_view(20, 60, frame), art);
    }
    CHECK(painted == before);
    busy = false;
    busy.notify_all();
}

TEST_CASE("in software no frame of a zoom depends on how fast the tiles are painted") {
    const Output quick;
    const Output slow;
    Compositor one(quick.renderer.get());
    Compositor other(slow.renderer.get());
    CachedDrawable slowly = rings_art();
    slowly.paint = [paint = slowly.paint](Canvas& canvas) {
        std::this_thread::sleep_for(std::chrono::milliseconds{3});
        paint(canvas);
    };
    for (int frame = 0; frame < zoom_frames + 10; ++frame) {
        draw_on_blue(one, zoom_view(13, 47, frame), rings_art());
        draw_on_blue(other, zoom_view(13, 47, frame), slowly);
        REQUIRE((quick.read().pixels == slow.read().pixels));
    }
}

} // namespace
} // namespace coyote
