#pragma once

#include "base/enum_set.hpp"
#include "gfx/spare_time.hpp"
#include "gfx/tile_store.hpp"

namespace coyote {

class HiddenArea;

/// Draws cached art from tiles, each painted once for each scale. The compositor says how to use it.
class Tiler {
public:
    static constexpr double tile_side = 128;

    explicit Tiler(SDL_Renderer* renderer) : renderer_(renderer) {}

    void begin_frame(Vec2 output_size);
    void forget_all() { tiles_.forget_all(); }
    void repaint(EnumSet<ArtKind> changed, EnumSet<ArtKind> unchanged);
    bool is_repainting() const { return repainting_; }
    std::size_t tile_count() const { return tiles_.tile_count(); }
    Worker& paint_worker() { return paint_worker_; }

    /// Turned or stretched art is one tile, however large.
    void draw(const Viewport& view, Vec2 at, const CachedDrawable& art, const SpriteTransform& how);
    void draw_scenery(std::span<const Scenery> layers);

private:
    struct Request;
    struct Grid;
    struct Wanted;

    void take_repainted();
    Grid make_ready(const Request& request, HiddenArea* hidden);
    double scale_to_show(const Request& request, TileStore::Sheet& sheet);
    bool find_or_order(const Request& request, TileStore::Sheet& sheet, Grid& grid, Worker::Need need);
    void fetch(const Request& request, TileStore::Sheet& sheet, Grid& grid, Worker::Need need);
    void show(const Request& request, const Grid& grid) const;

    SDL_Renderer* renderer_;
    bool in_software_ = is_software(renderer_);
    Worker paint_worker_;
    TileStore tiles_;
    SpareTime spare_time_;
    std::uint64_t frame_ = 0;
    bool repainting_ = false;
    std::uint64_t repainted_after_ = 0; ///< A frame.
};

} // namespace coyote
