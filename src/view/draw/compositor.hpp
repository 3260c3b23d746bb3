#pragma once

#include "view/draw/canvas.hpp"
#include "view/draw/mesh_press.hpp"
#include "view/draw/tile_store.hpp"

#include <map>

namespace coyote {

/// A picture that looks the same every frame, and so is painted once.
struct StillArt {
    ArtKind kind = ArtKind::ground;
    std::uint64_t variant = 0; ///< With `kind`, names the picture.
    Bounds extent;             ///< All that `paint` may touch, about the picture's own origin.
    Painter paint;
    double opacity = 1; ///< It may change from frame to frame.
};

/// How a picture that was painted once is put down.
struct Imprint {
    Pose pose;
    Vec2 stretch{1, 1};  ///< Along the picture's own axes.
    Colour tint = white; ///< It multiplies the picture's colours.
};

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

/// Puts pictures on a renderer's output. Most are painted at the size they are shown and copied pixel for pixel, which
/// is fast on the software renderer and looks the same on every other.
class Compositor {
public:
    explicit Compositor(SDL_Renderer* renderer) : renderer_(renderer), press_(renderer) {}

    Vec2 size() const;

    /// The thread that paints ahead.
    Worker& studio() { return studio_; }

    /// Drops the tiles that have gone longest unused, down to a bound that follows the output's size.
    void begin_frame();
    void forget_all();
    std::size_t tile_count() const { return tiles_.tile_count(); }

    /// Paints the tiles that show if they are not yet kept, and a few ahead of need. `at` is rounded to a pixel.
    void draw(const Viewport& view, Vec2 at, const StillArt& art);

    /// The same for large art, whose tiles are painted ahead on another thread. So its painter must be safe to call
    /// from two at once, and all that it refers to must stay as it is until `forget_all` or the compositor's end.
    /// With no opacity, it is only made ready.
    void draw_scenery(const Viewport& view, Vec2 at, const StillArt& art);

    /// For what changes its shape, within `extent`. A graphics card gets it as triangles. The software renderer cannot
    /// smooth those, so there it is painted afresh.
    void sketch(const Viewport& view, const Bounds& extent, const Sketch& draw);

    /// The same, with `extent` and `draw` in the coordinates of a body at `pose`.
    void sketch(const Viewport& view, const Pose& pose, const Bounds& extent, const Sketch& draw);

    /// The same, for a label that often stays as it is: it is made again only when `name` changes.
    /// `at` is rounded to a pixel.
    void sketch_label(const Viewport& view, Vec2 at, std::uint64_t name, const Bounds& extent, const Sketch& draw);

    /// Paints `extent` afresh on any renderer, which is slow.
    void draw_live(const Viewport& view, const Bounds& extent, const Painter& paint);

    /// The same, with `extent` and `paint` in the coordinates of a body at `pose`.
    void draw_live(const Viewport& view, const Pose& pose, const Bounds& extent, const Painter& paint);

    /// Paints small art whole and keeps it, for the renderer to turn, stretch and tint. Large art is painted afresh.
    void imprint(const Viewport& view, const Imprint& how, const StillArt& art);

    /// Copied while it is upright, and imprinted while it is not.
    void draw_turned(const Viewport& view, const Pose& pose, const StillArt& art);

    /// Light that fades to nothing at `radius`.
    void glow(const Viewport& view, Vec2 centre, double radius, Colour colour);

    /// One batch of flat triangles, for small, short-lived things.
    void draw(const Viewport& view, std::span<const Triangle> triangles);

private:
    using Tile = TileStore::Tile;

    /// A tile in or near the view.
    struct Wanted {
        TileStore::Place place;
        Bounds pixels; ///< About the art's own origin.
        bool shows = false;
    };

    /// A label's triangles, and what they were made for.
    struct Label {
        Vec2 pixel;
        std::unique_ptr<Mesh> mesh;
        std::uint64_t last_frame = 0;
    };

    static std::vector<Wanted> tiles_wanted(const Viewport& view, Vec2 origin, const StillArt& art);
    void show(Tile& tile, const Wanted& wanted, Vec2 origin, double opacity) const;
    Texture upload(const Texels& texels);
    void paint_now(const Viewport& view, const Bounds& pixels, const Painter& paint);

    SDL_Renderer* renderer_;
    bool in_software_ = is_software(renderer_);
    MeshPress press_;
    Worker studio_;
    TileStore tiles_;
    std::map<std::uint64_t, Label> labels_; ///< By name.
    Vec2 tiled_size_;
    std::uint64_t frame_ = 0;
    int uploads_this_frame_ = 0;
};

} // namespace coyote
