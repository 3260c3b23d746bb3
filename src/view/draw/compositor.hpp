#pragma once

#include "view/draw/canvas.hpp"
#include "view/draw/studio.hpp"
#include "view/draw/texture.hpp"

#include <unordered_map>

namespace coyote {

enum class ArtKind : std::uint8_t {
    sky,
    backdrop,
    ground,
    backwall,
    cover,
    map_background,
    map_sheet,
    map_tile,
    platform,
    coin,
    secret,
    checkpoint,
    chevron,
    spring,
    pickup,
    crumble,
    prop,
    bridge_post,
    gate,
    glow,
    particle,
    mote,
    label
};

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
    explicit Compositor(SDL_Renderer* renderer) : renderer_(renderer) {}

    Vec2 size() const;

    /// Drops the tiles that have gone longest unused, down to a bound that follows the output's size.
    void begin_frame();
    void forget_all() { tiles_.clear(); }
    std::size_t tile_count() const { return tiles_.size(); }

    /// Paints the tiles that show if they are not yet kept, and a few ahead of need. `at` is rounded to a pixel.
    void draw(const Viewport& view, Vec2 at, const StillArt& art);

    /// The same for large art, whose tiles are painted ahead on another thread. So its painter must be safe to call
    /// from two at once, and all that it refers to must stay as it is until `forget_all` or the compositor's end.
    /// With no opacity, it is only made ready.
    void draw_scenery(const Viewport& view, Vec2 at, const StillArt& art);

    /// Paints `extent` afresh, for what changes its shape.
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
    struct TileKey {
        ArtKind kind = ArtKind::ground;
        std::uint64_t variant = 0;
        double pixels_per_unit = 0;
        int column = 0; ///< Of turned art, which is one tile: how often its width was doubled.
        int row = 0;    ///< Likewise its height.
        Texture::Use use = Texture::Use::copied;

        bool operator==(const TileKey&) const = default;
    };
    struct TileHash {
        std::size_t operator()(const TileKey& key) const;
    };
    struct Tile {
        Texture texture;
        std::unique_ptr<Studio::Order> order; ///< Until it has been painted and uploaded.
        std::uint64_t last_frame = 0;
    };
    /// A tile in or near the view.
    struct Wanted {
        TileKey key;
        Bounds pixels; ///< About the art's own origin.
        Bounds on_output;
        bool shows = false;
        Tile* tile = nullptr; ///< Once it has been looked up.
    };

    static std::vector<Wanted> tiles_wanted(const Viewport& view, Vec2 at, const StillArt& art);
    void show(Tile& tile, const Wanted& wanted, double opacity) const;
    void paint_now(const Viewport& view, const Bounds& pixels, const Painter& paint);
    void forget_oldest(std::size_t count);

    SDL_Renderer* renderer_;
    Studio studio_;
    std::unordered_map<TileKey, Tile, TileHash> tiles_;
    Vec2 tiled_size_;
    std::uint64_t frame_ = 0;
    int uploads_this_frame_ = 0;
};

} // namespace coyote
