#include "view/draw/compositor.hpp"

#include "view/draw/shapes.hpp"

#include <SDL_render.h>

#include <ranges>
#include <stdexcept>
#include <string>

namespace coyote {
namespace {

constexpr double tile_side = 128;

/// The cache holds this many outputs' worth of tiles: the sky, the backdrop's layers, the ground, and some to spare.
constexpr double screens_kept = 8;

/// In one frame, of tiles that do not show yet.
constexpr int most_early_uploads = 3;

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

Uint8 to_byte(double share) {
    return static_cast<Uint8>(std::lround(share * SDL_ALPHA_OPAQUE));
}

} // namespace

void Compositor::TextureDeleter::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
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
    while (tiles_.size() > bound) {
        const auto oldest = std::ranges::min_element(
            tiles_, [](const auto& a, const auto& b) { return a.second.last_frame < b.second.last_frame; });
        if (oldest->second.last_frame == frame_) {
            break; // All the rest were in the last frame, and would only be painted again.
        }
        tiles_.erase(oldest);
    }
    ++frame_;
    uploads_this_frame_ = 0;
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
                              has_area(intersection(pixels, shown))});
        });
    });
    return wanted;
}

void Compositor::show(Tile& tile, const Wanted& wanted, double opacity) {
    tile.last_frame = frame_;
    if (wanted.shows) {
        copy(tile.texture, wanted.on_output, opacity);
    }
}

void Compositor::draw(const Viewport& view, Vec2 at, const StillArt& art) {
    const Viewport own{.pixels_per_metre = view.pixels_per_metre};
    for (const Wanted& wanted : tiles_wanted(view, at, art)) {
        auto tile = tiles_.find(wanted.key);
        // Tiles about to scroll in are painted one a frame, so that a whole column never falls due at once.
        if (tile == tiles_.end() && (wanted.shows || uploads_this_frame_ == 0)) {
            tile = tiles_.emplace(wanted.key, Tile{upload(painted(own, wanted.pixels, art.paint))}).first;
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
            tile.texture = upload(tile.order->collect());
            tile.order.reset();
            ++uploads_this_frame_;
        }
        show(tile, wanted, art.opacity);
    }
}

void Compositor::paint_now(const Viewport& view, const Bounds& pixels, const Painter& paint) {
    if (const Bounds shown = intersection(pixels, {{}, view.size}); has_area(shown)) {
        copy(upload(painted(view, shown, paint)), shown);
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

void Compositor::draw_turned(const Viewport& view, const Pose& pose, const StillArt& art) {
    const double pixels_turned = std::abs(pose.radians) * length(art.extent.size()) * view.pixels_per_metre;
    if (pixels_turned < 0.5) {
        draw(view, pose.position, art);
    } else {
        draw_live(view, pose, art.extent, art.paint);
    }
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

Compositor::Texture Compositor::upload(Image image) {
    std::uint32_t in_any = 0;
    std::uint32_t in_all = ~in_any;
    for (const std::uint32_t pixel : image.pixels) {
        in_any |= pixel;
        in_all &= pixel;
    }
    if (in_any == 0) {
        return {};
    }
    const bool opaque = alpha_of(in_all) == SDL_ALPHA_OPAQUE;
    constexpr auto format = SDL_PIXELFORMAT_ARGB8888;
    Texture texture(SDL_CreateTexture(renderer_, format, SDL_TEXTUREACCESS_STATIC, image.width, image.height));
    const int pitch = image.width * SDL_BYTESPERPIXEL(format);
    const std::vector<std::uint32_t> pixels = opaque ? std::move(image.pixels) : straight_pixels(std::move(image));
    if (!texture || SDL_UpdateTexture(texture.get(), nullptr, pixels.data(), pitch) != 0) {
        throw std::runtime_error(std::string("cannot make a texture: ") + SDL_GetError());
    }
    SDL_SetTextureBlendMode(texture.get(), opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return texture;
}

void Compositor::copy(const Texture& texture, const Bounds& pixels, double opacity) {
    if (texture) {
        const SDL_Rect target{static_cast<int>(pixels.min.x), static_cast<int>(pixels.min.y),
                              static_cast<int>(pixels.size().x), static_cast<int>(pixels.size().y)};
        if (opacity < 1) {
            SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
        }
        SDL_SetTextureAlphaMod(texture.get(), to_byte(opacity));
        SDL_RenderCopy(renderer_, texture.get(), nullptr, &target);
    }
}

} // namespace coyote
