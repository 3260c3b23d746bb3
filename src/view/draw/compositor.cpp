#include "view/draw/compositor.hpp"

#include "view/draw/shapes.hpp"

#include <ranges>

namespace coyote {
namespace {

constexpr double tile_side = 128;

/// The cache holds this many outputs' worth of tiles: the sky, the backdrop's layers, the ground, and some to spare.
constexpr double screens_kept = 8;

/// In one frame, of tiles that do not show yet.
constexpr int most_early_uploads = 2;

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

Texels painted(const Viewport& view, const Bounds& pixels, const Painter& paint,
               Texels::Use use = Texels::Use::copied) {
    Canvas canvas({view.to_world(pixels.centre()), pixels.size(), view.pixels_per_metre});
    paint(canvas);
    return {canvas.finish(), use};
}

Vec2 nearest_pixel(const Viewport& view, Vec2 at) {
    return {std::round(view.to_screen(at).x), std::round(view.to_screen(at).y)};
}

/// The power of two at which to paint, so that the renderer shrinks a picture by less than half and never enlarges it.
int doublings_for(double stretch) {
    return static_cast<int>(std::ceil(std::log2(stretch)));
}

Bounds scaled(const Bounds& box, Vec2 by) {
    return {scaled(box.min, by), scaled(box.max, by)};
}

/// All that a body's `extent` could touch, however it is turned.
Bounds reach_of(const Pose& pose, const Bounds& extent) {
    return around(pose.position, length(extent.centre()) + length(extent.size()) / 2);
}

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
    const double tiles_per_screen = (tiled_size_.x / tile_side + 3) * (tiled_size_.y / tile_side + 3);
    const auto bound = static_cast<std::size_t>(tiles_per_screen * screens_kept);
    if (const std::size_t kept = tiles_.tile_count(); kept > bound) {
        // Those of the last frame would only be painted again.
        tiles_.forget_oldest(kept - bound + tiles_forgotten_at_once, frame_);
    }
    std::erase_if(labels_, [&](const auto& entry) { return entry.second.last_frame < frame_; });
    ++frame_;
    uploads_this_frame_ = 0;
}

void Compositor::forget_all() {
    tiles_.forget_all();
    labels_.clear();
    press_.forget_all();
}

std::vector<Compositor::Wanted> Compositor::tiles_wanted(const Viewport& view, Vec2 origin, const StillArt& art) {
    const Bounds whole = pixels_of({.pixels_per_metre = view.pixels_per_metre}, art.extent);
    const Bounds shown = Bounds{{}, view.size}.moved(-origin);
    const Bounds near = intersection(whole, shown.grown(tile_side)).moved(-whole.min);
    std::vector<Wanted> wanted;
    if (!has_area(near)) {
        return wanted;
    }
    wanted.reserve(static_cast<std::size_t>((near.size().x / tile_side + 2) * (near.size().y / tile_side + 2)));
    for_each_cell(near.min.y, near.max.y - 1, tile_side, [&](int row) {
        for_each_cell(near.min.x, near.max.x - 1, tile_side, [&](int column) {
            const Vec2 corner = whole.min + Vec2{column * tile_side, row * tile_side};
            const Bounds pixels = intersection(whole, {corner, corner + Vec2{tile_side, tile_side}});
            wanted.push_back({{row, column}, pixels, art.opacity > 0 && has_area(intersection(pixels, shown))});
        });
    });
    return wanted;
}

void Compositor::show(Tile& tile, const Wanted& wanted, Vec2 origin, double opacity) const {
    tile.last_frame = frame_;
    if (wanted.shows) {
        tile.texture.copy_to(wanted.pixels.moved(origin), opacity);
    }
}

Texture Compositor::upload(const Texels& texels) {
    uploads_this_frame_ += texels.pixels.empty() ? 0 : 1;
    return {renderer_, texels};
}

void Compositor::draw(const Viewport& view, Vec2 at, const StillArt& art) {
    const Viewport own{.pixels_per_metre = view.pixels_per_metre};
    const Vec2 origin = nearest_pixel(view, at);
    for (const Wanted& wanted : tiles_wanted(view, origin, art)) {
        TileStore::Sheet& sheet = tiles_.sheet({art.kind, art.variant, view.pixels_per_metre});
        Tile* tile = sheet.find(wanted.place);
        // Tiles about to scroll in are painted one a frame, so that a whole column never falls due at once.
        if (tile == nullptr && (wanted.shows || uploads_this_frame_ == 0)) {
            tile = &sheet.add({.place = wanted.place, .texture = {renderer_, painted(own, wanted.pixels, art.paint)}});
            ++uploads_this_frame_;
        }
        if (tile != nullptr) {
            show(*tile, wanted, origin, art.opacity);
        }
    }
}

void Compositor::draw_scenery(const Viewport& view, Vec2 at, const StillArt& art) {
    const Viewport own{.pixels_per_metre = view.pixels_per_metre};
    const Vec2 origin = nearest_pixel(view, at);
    std::vector<Wanted> all = tiles_wanted(view, origin, art);
    if (all.empty()) {
        return;
    }
    std::ranges::partition(all, &Wanted::shows);
    TileStore::Sheet& sheet = tiles_.sheet({art.kind, art.variant, view.pixels_per_metre});
    for (const Wanted& wanted : all) {
        if (sheet.find(wanted.place) == nullptr) {
            auto work = [own, pixels = wanted.pixels, paint = art.paint] { return painted(own, pixels, paint); };
            sheet.add({.place = wanted.place, .order = studio_.order(std::move(work))});
        }
    }
    // Backwards, so that where many are due at once this thread and the studio's meet in the middle.
    for (const Wanted& wanted : std::views::reverse(all)) {
        Tile& tile = *sheet.find(wanted.place);
        if (tile.order && (wanted.shows || (uploads_this_frame_ < most_early_uploads && tile.order->ready()))) {
            tile.texture = upload(tile.order->collect());
            tile.order.reset();
        }
        show(tile, wanted, origin, art.opacity);
    }
}

void Compositor::paint_now(const Viewport& view, const Bounds& pixels, const Painter& paint) {
    if (const Bounds shown = intersection(pixels, {{}, view.size}); has_area(shown)) {
        Texture{renderer_, painted(view, shown, paint)}.copy_to(shown);
    }
}

void Compositor::sketch(const Viewport& view, const Bounds& extent, const Sketch& draw) {
    if (in_software_) {
        draw_live(view, extent, draw);
    } else if (extent.overlaps(view.visible())) {
        Mesh mesh(view);
        draw(mesh);
        press_.print(mesh);
    }
}

void Compositor::sketch(const Viewport& view, const Pose& pose, const Bounds& extent, const Sketch& draw) {
    if (in_software_) {
        draw_live(view, pose, extent, draw);
    } else {
        sketch(view, reach_of(pose, extent), [&](Pen& pen) { pen.posed(pose, {1, 1}, [&] { draw(pen); }); });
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
    label.last_frame = frame_;
    press_.print(*label.mesh);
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
    if (!has_area(extent) || !reach_of(how.pose, extent).overlaps(view.visible())) {
        return;
    }
    // Turned art is one tile, whose place says how often its height and its width were doubled.
    const TileStore::Place doublings{doublings_for(how.stretch.y), doublings_for(how.stretch.x)};
    const auto paint_at = [&](Canvas& canvas, Vec2 scale) { canvas.posed({}, scale, [&] { art.paint(canvas); }); };
    const Vec2 kept_scale{std::exp2(doublings.column), std::exp2(doublings.row)};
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
    constexpr auto use = Texels::Use::turned;
    TileStore::Sheet& sheet = tiles_.sheet({art.kind, art.variant, view.pixels_per_metre, use});
    Tile* tile = sheet.find(doublings);
    if (tile == nullptr) {
        const auto paint = [&](Canvas& canvas) { paint_at(canvas, kept_scale); };
        tile = &sheet.add({.place = doublings, .texture = upload(painted(own, pixels, paint, use))});
    }
    tile->last_frame = frame_;
    const Vec2 pivot = view.to_screen(how.pose.position);
    const Vec2 shrinking{how.stretch.x / kept_scale.x, how.stretch.y / kept_scale.y};
    tile->texture.turn_onto(scaled(pixels, shrinking).moved(pivot), pivot, how.pose.radians,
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
        for (const Vec2 corner : {a, b, c}) {
            vertices.push_back({point_of(view.to_screen(corner)), bytes_of(colour)});
        }
    }
    draw_flat(renderer_, vertices);
}

} // namespace coyote
