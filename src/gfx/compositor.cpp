#include "gfx/compositor.hpp"

#include "gfx/pixel_boxes.hpp"
#include "gfx/shapes.hpp"

namespace coyote {
namespace {

/// In pixels. A larger one would take too much memory.
constexpr int longest_sprite = 4096;

} // namespace

Vec2 Compositor::size() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_, &width, &height);
    return {std::max<double>(width, 1), std::max<double>(height, 1)};
}

void Compositor::begin_frame() {
    if (size() != tiled_size_) {
        tiled_size_ = size();
        forget_all();
    }
    tiler_.begin_frame(tiled_size_);
    std::erase_if(labels_, [](const auto& entry) { return !entry.second.used; });
    for (auto& [name, label] : labels_) {
        label.used = false;
    }
}

void Compositor::forget_all() {
    tiler_.forget_all();
    labels_.clear();
    mesh_renderer_.forget_all();
}

void Compositor::draw(const Viewport& view, Vec2 at, const CachedDrawable& art, const SpriteTransform& how) {
    const Bounds extent = scaled(art.extent, how.stretch);
    if (!has_area(extent)) {
        return;
    }
    if (how.upright(view, art.extent) || can_turn(view, extent.size())) {
        tiler_.draw(view, at, art, how);
        return;
    }
    paint_now(view, {at, how.radians}, extent, [&](Canvas& canvas) {
        canvas.posed({}, how.stretch, [&] { art.paint(canvas); });
        canvas.multiply(how.tint.faded(art.opacity));
    });
}

void Compositor::sketch(const Viewport& view, const Bounds& extent, const Sketch& draw, double opacity) {
    has_zoomed_ = has_zoomed_ || view.zooming_to;
    if (!extent.overlaps(view.visible())) {
        return;
    }
    if (in_software_) {
        paint_now(view, {}, extent, [&](Canvas& canvas) {
            draw(canvas);
            canvas.multiply(white.faded(opacity));
        });
    } else {
        Mesh mesh(view, has_zoomed_ ? &paint_worker() : nullptr);
        draw(mesh);
        if (opacity < 1) {
            mesh_renderer_.draw_faded(mesh, intersection(pixels_of(view, extent).grown(1), {{}, view.size}), opacity);
        } else {
            mesh_renderer_.draw(mesh);
        }
    }
}

void Compositor::sketch_label(const Viewport& view, Vec2 at, std::uint64_t name, const Bounds& extent,
                              const Sketch& draw) {
    if (in_software_) {
        this->draw(view, at, {ArtKind::label, name, extent, draw});
        return;
    }
    Label& label = labels_[name];
    if (const Vec2 pixel = nearest_pixel(view, at); !label.mesh || label.pixel != pixel) {
        label = {pixel, std::make_unique<Mesh>(view)};
        label.mesh->posed({view.to_world(pixel)}, {1, 1}, [&] { draw(*label.mesh); });
    }
    label.used = true;
    mesh_renderer_.draw(*label.mesh);
}

void Compositor::paint_now(const Viewport& view, const Pose& pose, const Bounds& extent, const Painter& paint) {
    Outline corners = corners_of(extent);
    for (Vec2& corner : corners) {
        corner = view.to_screen(pose.to_world(corner));
    }
    const Painter posed = [&](Canvas& canvas) { canvas.posed(pose, {1, 1}, [&] { paint(canvas); }); };
    for_each_band(corners, view.size, Tiler::tile_side, [&](const Bounds& pixels) {
        const Texture texture(renderer_, painted(view, pixels, posed));
        texture.draw(texture.box(), texture.box());
    });
}

bool Compositor::can_turn(const Viewport& view, Vec2 metres) const {
    const Vec2 pixels = metres * view.pixels_per_metre;
    if (in_software_) { // A larger picture takes several frames to paint.
        return pixels.x * pixels.y <= view.size.x * view.size.y;
    }
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_, &info);
    // It may be painted at up to twice the size that it shows, and twice again in a zoom.
    return std::max(pixels.x, pixels.y) <=
           std::min({longest_sprite, info.max_texture_width / 4, info.max_texture_height / 4});
}

void Compositor::draw(const Viewport& view, std::span<const Triangle> triangles) {
    std::vector<SDL_Vertex> vertices;
    for (const auto& [a, b, c, colour] : triangles) {
        for (const Vec2 corner : {a, b, c}) {
            vertices.push_back({point_of(view.to_screen(corner)), bytes_of(colour)});
        }
    }
    draw_flat(renderer_, vertices);
}

void draw_glow(Compositor& compositor, const Viewport& view, Vec2 centre, double radius, Colour colour) {
    compositor.draw(view, centre, {ArtKind::glow, 0, around({}, 1), [](Canvas& canvas) { canvas.glow({}, 1, white); }},
                    {.stretch = {radius, radius}, .tint = colour});
}

} // namespace coyote
