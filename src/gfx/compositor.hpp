#pragma once

#include "gfx/mesh_renderer.hpp"
#include "gfx/tiler.hpp"

#include <map>

namespace coyote {

struct Triangle {
    Vec2 a;
    Vec2 b;
    Vec2 c;
    Colour colour;
};

inline void add_box(std::vector<Triangle>& triangles, const Bounds& box, Colour colour) {
    triangles.push_back({box.min, {box.max.x, box.min.y}, box.max, colour});
    triangles.push_back({box.min, box.max, {box.min.x, box.max.y}, colour});
}

/// Puts pictures on a renderer's output, at any scale.
class Compositor {
public:
    explicit Compositor(SDL_Renderer* renderer) : renderer_(renderer), tiler_(renderer), mesh_renderer_(renderer) {}

    Vec2 size() const;

    /// The thread that paints ahead.
    Worker& paint_worker() { return tiler_.paint_worker(); }

    /// Drops the tiles that have gone longest unused, down to a bound that follows the output's size.
    void begin_frame();
    void forget_all();

    /// For when what is drawn has been replaced. Art of the `changed` kinds that is painted ahead is painted again on
    /// the other thread, and shows as it was until all that is in view is ready. Of the rest, only the `unchanged`
    /// kinds are kept.
    void repaint(EnumSet<ArtKind> changed, EnumSet<ArtKind> unchanged) { tiler_.repaint(changed, unchanged); }
    bool is_repainting() const { return tiler_.is_repainting(); }
    std::size_t tile_count() const { return tiler_.tile_count(); }

    /// For what keeps its shape. It is painted once, and the renderer moves, turns, stretches and tints it. Upright
    /// and at a steady zoom it is copied pixel for pixel, so `at` is then rounded to a pixel.
    void draw(const Viewport& view, Vec2 at, const CachedDrawable& art, const SpriteTransform& how = {});

    /// The same for different large pictures, from back to front. All are painted ahead, and what the nearer ones hide
    /// is neither waited for nor drawn.
    void draw_scenery(std::span<const Scenery> layers) { tiler_.draw_scenery(layers); }

    /// For what changes its shape, within `extent`. A graphics card gets it as triangles. In software, or to fade as
    /// one piece, it is painted afresh, which is slow.
    void sketch(const Viewport& view, const Bounds& extent, const Sketch& draw, double opacity = 1);

    /// The same for a label that often stays as it is: it is made again only when `name` changes.
    /// `at` is rounded to a pixel.
    void sketch_label(const Viewport& view, Vec2 at, std::uint64_t name, const Bounds& extent, const Sketch& draw);

    /// One batch of flat triangles with hard edges.
    void draw(const Viewport& view, std::span<const Triangle> triangles);

private:
    /// A label's triangles, and what they were made for.
    struct Label {
        Vec2 pixel;
        std::unique_ptr<Mesh> mesh;
        bool used = false; ///< Since the frame began.
    };

    bool can_turn(const Viewport& view, Vec2 metres) const;
    void paint_now(const Viewport& view, const Pose& pose, const Bounds& extent, const Painter& paint);

    SDL_Renderer* renderer_;
    bool in_software_ = is_software(renderer_);
    Tiler tiler_;
    MeshRenderer mesh_renderer_;
    std::map<std::uint64_t, Label> labels_; ///< By name.
    Vec2 tiled_size_;
    bool has_zoomed_ = false; ///< From then on, a sketch's images of another size may stand in.
};

/// Light that fades to nothing at `radius`.
void draw_glow(Compositor& compositor, const Viewport& view, Vec2 centre, double radius, Colour colour);

} // namespace coyote
