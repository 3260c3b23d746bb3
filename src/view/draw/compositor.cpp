#include "view/draw/compositor.hpp"

#include "view/draw/shapes.hpp"

#include <SDL_render.h>

#include <bit>
#include <ranges>

namespace coyote {
namespace {

constexpr double tile_side = 128;

/// The cache holds this many outputs' worth of tiles: the sky, the backdrop's layers, the ground, and some to spare.
constexpr double screens_kept = 8;

/// In one frame, of tiles that do not show yet.
constexpr int most_early_uploads = 3;

/// Finding the oldest tiles takes a look at all, so several go at once.
constexpr std::size_t tiles_forgotten_at_once = 12;

/// In pixels. Every renderer takes a texture of this size.
constexpr double longest_imprint = 2048;

Bounds intersection(const Bounds& a, const Bounds& b) {
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

bool has_area(const Bounds& box) {
    return box.size().x > 0 && box.size().y > 0;
}

Bounds whole_pixels(const Bounds& box) {
    return {{std::floor(box.min.x), std::floor(box.min.y)}, {std::ceil(box.max.x), std::ceil(box.max.y)}};
}

/// The whole pixels that `extent` touches.
Bounds pixels_of(const Viewport& view, const Bounds& extent) {
    const Vec2 low = view.to_screen(extent.min);
    const Vec2 high = view.to_screen(extent.max);
    return whole_pixels({{low.x, high.y}, {high.x, low.y}});
}

Image painted(const Viewport& view, const Bounds& pixels, const Painter& paint) {
    Canvas canvas({view.to_world(pixels.centre()), pixels.size(), view.pixels_per_metre});
    paint(canvas);
    return canvas.finish();
}

/// The power of two at which to paint, so that the renderer shrinks a picture by less than half and never enlarges it.
int doublings_for(double stretch) {
    return static_cast<int>(std::ceil(std::log2(stretch)));
}

Bounds scaled(const Bounds& box, Vec2 by) {
    return {scaled(box.min, by), scaled(box.max, by)};
}

} // namespace

std::size_t Compositor::TileHash::operator()(const TileKey& key) const {
    constexpr std::uint64_t odd = 0x9e3779b97f4a7c15U;
    auto hash = std::bit_cast<std::uint64_t>(key.pixels_per_unit) + key.variant;
    for (const int number : {static_cast<int>(key.kind), key.column, key.row}) {
        hash = hash * odd + static_cast<std::uint64_t>(number);
    }
    return hash;
}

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
    const double tiles_per_screen = (tiled_size_.x / tile_side + 3) * (tiled_size_.y / tile_side + 3);
    const auto bound = static_cast<std::size_t>(tiles_per_screen * screens_kept);
    if (tiles_.size() > bound) {
        forget_oldest(tiles_.size() - bound + tiles_forgotten_at_once);
    }
    ++frame_;
    uploads_this_frame_ = 0;
}

void Compositor::forget_oldest(std::size_t count) {
    std::vector<std::pair<std::uint64_t, const TileKey*>> unused;
    for (const auto& [key, tile] : tiles_) {
        if (tile.last_frame < frame_) { // Those of the last frame would only be painted again.
            unused.emplace_back(tile.last_frame, &key);
        }
    }
    const auto oldest = std::span{unused}.first(std::min(count, unused.size()));
    std::ranges::nth_element(unused, unused.begin() + std::ssize(oldest));
    for (const auto& [frame, key] : oldest) {
        tiles_.erase(tiles_.find(*key));
    }
}

std::vector<Compositor::Wanted> Compositor::tiles_wanted(const Viewport& view, Vec2 at, const StillArt& art) {
    const Vec2 origin{std::round(view.to_screen(at).x), std::round(view.to_screen(at).y)};
    const Bounds whole = pixels_of({.pixels_per_metre = view.pixels_per_metre}, art.extent);
    const Bounds shown = Bounds{{}, view.size}.moved(-origin);
    const Bounds near = intersection(whole, shown.grown(tile_side)).moved(-whole.min);
    std::vector<Wanted> wanted;
    if (!has_area(near)) {
        return wanted;
    }
    for_each_cell(near.min.y, near.max.y - 1, tile_side, [&](int row) {
        for_each_cell(near.min.x, near.max.x - 1, tile_side, [&](int column) {
            const Vec2 corner = whole.min + Vec2{column * tile_side, row * tile_side};
            const Bounds pixels = intersection(whole, {corner, corner + Vec2{tile_side, tile_side}});
            wanted.push_back({{art.kind, art.variant, view.pixels_per_metre, column, row},
                              pixels,
                              pixels.moved(origin),
                              art.opacity > 0 && has_area(intersection(pixels, shown))});
        });
    });
    return wanted;
}

void Compositor::show(Tile& tile, const Wanted& wanted, double opacity) const {
    tile.last_frame = frame_;
    if (wanted.shows) {
        tile.texture.copy_to(wanted.on_output, opacity);
    }
}

void Compositor::draw(const Viewport& view, Vec2 at, const StillArt& art) {
    const Viewport own{.pixels_per_metre = view.pixels_per_metre};
    for (const Wanted& wanted : tiles_wanted(view, at, art)) {
        auto tile = tiles_.find(wanted.key);
        // Tiles about to scroll in are painted one a frame, so that a whole column never falls due at once.
        if (tile == tiles_.end() && (wanted.shows || uploads_this_frame_ == 0)) {
            tile = tiles_.emplace(wanted.key, Tile{{renderer_, painted(own, wanted.pixels, art.paint)}}).first;
            ++uploads_this_frame_;
        }
        if (tile != tiles_.end()) {
            show(tile->second, wanted, art.opacity);
        }
    }
}

void Compositor::draw_scenery(const Viewport& view, Vec2 at, const StillArt& art) {
    const Viewport own{.pixels_per_metre = view.pixels_per_metre};
    std::vector<Wanted> all = tiles_wanted(view, at, art);
    std::ranges::partition(all, &Wanted::shows);
    for (Wanted& wanted : all) {
        const auto [tile, is_new] = tiles_.try_emplace(wanted.key);
        wanted.tile = &tile->second;
        if (is_new) {
            tile->second.order =
                studio_.order([own, pixels = wanted.pixels, paint = art.paint] { return painted(own, pixels, paint); });
        }
    }
    // Backwards, so that where many are due at once this thread and the studio's meet in the middle.
    for (const Wanted& wanted : std::views::reverse(all)) {
        Tile& tile = *wanted.tile;
        if (tile.order && (wanted.shows || (uploads_this_frame_ < most_early_uploads && tile.order->ready()))) {
            tile.texture = {renderer_, tile.order->collect()};
            tile.order.reset();
            ++uploads_this_frame_;
        }
        show(tile, wanted, art.opacity);
    }
}

void Compositor::paint_now(const Viewport& view, const Bounds& pixels, const Painter& paint) {
    if (const Bounds shown = intersection(pixels, {{}, view.size}); has_area(shown)) {
        Texture{renderer_, painted(view, shown, paint)}.copy_to(shown);
    }
}

void Compositor::draw_live(const Viewport& view, const Bounds& extent, const Painter& paint) {
    paint_now(view, pixels_of(view, extent), paint);
}

void Compositor::draw_live(const Viewport& view, const Pose& pose, const Bounds& extent, const Painter& paint) {
    Outline corners = corners_of(extent);
    for (Vec2& corner : corners) {
        corner = view.to_screen(pose.to_world(corner));
    }
    const Painter posed = [&](Canvas& canvas) { canvas.posed(pose, {1, 1}, [&] { paint(canvas); }); };
    // In bands, for a long beam at a slant covers little of the box round it.
    const Bounds all = intersection(whole_pixels(bounds_of(corners)), {{}, view.size});
    for (int band = 0; has_area(all) && band * tile_side < all.size().y; ++band) {
        const double top = all.min.y + band * tile_side;
        const Bounds strip{{all.min.x, top}, {all.max.x, top + tile_side}};
        paint_now(view, intersection(strip, whole_pixels(bounds_of(clipped_to(corners, strip)))), posed);
    }
}

void Compositor::imprint(const Viewport& view, const Imprint& how, const StillArt& art) {
    const Bounds extent = scaled(art.extent, how.stretch);
    const double reach = length(extent.centre()) + length(extent.size()) / 2;
    if (!has_area(extent) || !around(how.pose.position, reach).overlaps(view.visible())) {
        return;
    }
    const TileKey key{art.kind,
                      art.variant,
                      view.pixels_per_metre,
                      doublings_for(how.stretch.x),
                      doublings_for(how.stretch.y),
                      Texture::Use::turned};
    const auto paint_at = [&](Canvas& canvas, Vec2 scale) { canvas.posed({}, scale, [&] { art.paint(canvas); }); };
    const Vec2 kept_scale{std::exp2(key.column), std::exp2(key.row)};
    const Viewport own{.pixels_per_metre = view.pixels_per_metre};
    const Bounds pixels = pixels_of(own, scaled(art.extent, kept_scale)).grown(1);
    // The software renderer turns all of a picture, however little of it shows.
    if (length(pixels.size()) > std::min(view.size.y, longest_imprint)) {
        draw_live(view, how.pose, extent, [&](Canvas& canvas) {
            paint_at(canvas, how.stretch);
            canvas.multiply(how.tint.faded(art.opacity));
        });
        return;
    }
    auto tile = tiles_.find(key);
    if (tile == tiles_.end()) {
        Image image = painted(own, pixels, [&](Canvas& canvas) { paint_at(canvas, kept_scale); });
        tile = tiles_.emplace(key, Tile{{renderer_, std::move(image), key.use}}).first;
        ++uploads_this_frame_;
    }
    tile->second.last_frame = frame_;
    const Vec2 pivot = view.to_screen(how.pose.position);
    const Vec2 shrinking{how.stretch.x / kept_scale.x, how.stretch.y / kept_scale.y};
    tile->second.texture.turn_onto(scaled(pixels, shrinking).moved(pivot), pivot, how.pose.radians,
                                   how.tint.faded(art.opacity));
}

void Compositor::draw_turned(const Viewport& view, const Pose& pose, const StillArt& art) {
    const double pixels_turned = std::abs(pose.radians) * length(art.extent.size()) * view.pixels_per_metre;
    if (pixels_turned < 0.5) {
        draw(view, pose.position, art);
    } else {
        imprint(view, {pose}, art);
    }
}

void Compositor::glow(const Viewport& view, Vec2 centre, double radius, Colour colour) {
    imprint(view, {{centre}, {radius, radius}, colour},
            {ArtKind::glow, 0, around({}, 1), [](Canvas& canvas) { canvas.glow({}, 1, white); }});
}

void Compositor::draw(const Viewport& view, std::span<const Triangle> triangles) {
    std::vector<SDL_Vertex> vertices;
    for (const auto& [a, b, c, colour] : triangles) {
        const SDL_Color bytes{to_byte(colour.red), to_byte(colour.green), to_byte(colour.blue), to_byte(colour.alpha)};
        for (const Vec2 corner : {a, b, c}) {
            const Vec2 pixel = view.to_screen(corner);
            vertices.push_back({{static_cast<float>(pixel.x), static_cast<float>(pixel.y)}, bytes, {}});
        }
    }
    if (!vertices.empty()) {
        SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
        SDL_RenderGeometry(renderer_, nullptr, vertices.data(), static_cast<int>(vertices.size()), nullptr, 0);
    }
}

} // namespace coyote
