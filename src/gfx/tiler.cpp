#include "gfx/tiler.hpp"

#include "gfx/hidden_area.hpp"
#include "gfx/pixel_boxes.hpp"
#include "gfx/shapes.hpp"
#include "gfx/turned_texels.hpp"

#include <utility>

namespace coyote {
namespace {

/// The store holds this many outputs' worth of tiles: the sky, the backdrop's layers, the ground, and some to spare.
constexpr double screens_kept = 8;

/// Finding the oldest tiles takes a look at all, so several go at once.
constexpr std::size_t tiles_forgotten_at_once = 12;

/// How far tiles of another scale are stretched to stand in. Any smaller, and too many would be needed.
constexpr double least_stretch = 0.5;
constexpr double most_stretch = 8;

/// In software a stand-in lasts for a count of frames, so that a screenshot never depends on timing.
constexpr std::uint64_t software_stand_in_frames = 5;

/// Stretched tiles meet on steps of this many pixels, which floats add exactly, so that no crack shows.
constexpr double finest_step = 1.0 / 16;

constexpr double turned_band_height = 32;

constexpr SpriteTransform as_painted;

Bounds on_steps(const Bounds& box, double step) {
    const auto rounded = [&](Vec2 at) { return Vec2{std::floor(at.x / step + 0.5), std::floor(at.y / step + 0.5)}; };
    return {rounded(box.min) * step, rounded(box.max) * step};
}

/// Software would cut the fractions off, which shifts and shrinks a picture.
Bounds rounded_about(Vec2 pivot, const Bounds& box) {
    const Vec2 size{std::max(std::round(box.size().x), 1.0), std::max(std::round(box.size().y), 1.0)};
    const Vec2 corner = pivot + scaled(box.min - pivot, {size.x / box.size().x, size.y / box.size().y});
    return on_steps({corner, corner + size}, 1);
}

/// The power of two at which to paint, so that the renderer shrinks a picture by less than half and never enlarges it.
Vec2 painted_stretch(Vec2 stretch) {
    const auto doubled = [](double by) { return by == 1 ? 1 : std::exp2(std::ceil(std::log2(by))); };
    return {doubled(stretch.x), doubled(stretch.y)};
}

} // namespace

struct Tiler::Request {
    const Viewport& view;
    Vec2 at;
    const CachedDrawable& art;
    const SpriteTransform& how = as_painted;
    bool ahead = true;
    bool is_scenery = false; ///< Its tiles are counted from its origin, so that they stay put if its extent changes.
    bool whole = !how.upright(view, art.extent);
    Vec2 stretch = painted_stretch(how.stretch);

    bool is_near() const {
        const Bounds reach = whole ? reach_of({at}, scaled(art.extent, how.stretch)) : art.extent.moved(at);
        return reach.grown(tile_side / view.pixels_per_metre).overlaps(view.visible());
    }

    /// With a border, so that the renderer can blend across the tile's edge.
    auto painting_of(const Bounds& pixels, double scale) const {
        return [pixels, scale, stretch = stretch, paint = art.paint] {
            return painted({.pixels_per_metre = scale}, pixels.grown(1),
                           [&](Canvas& canvas) { canvas.posed({}, stretch, [&] { paint(canvas); }); });
        };
    }
};

/// A tile in or near the view.
struct Tiler::Wanted {
    TileStore::Place place;
    Bounds pixels; ///< About the art's own origin.
    Bounds shown;  ///< The part that shows, on the output.
    TileStore::Tile* tile = nullptr;

    bool shows() const { return has_area(shown); }
};

/// A picture's tiles at one scale, and where they go on the output.
struct Tiler::Grid {
    Vec2 origin;
    Vec2 zoom{1, 1}; ///< Pixels of the output to each that was painted.
    std::vector<Wanted> tiles;

    Grid() = default;
    Grid(const Request& request, double scale);

    bool exact() const { return zoom == Vec2{1, 1}; }
    Bounds on_output(const Bounds& pixels) const { return scaled(pixels, zoom).moved(origin); }
};

Tiler::Grid::Grid(const Request& request, double scale) {
    const Viewport& view = request.view;
    const Vec2 stretch = request.stretch;
    zoom = Vec2{request.how.stretch.x / stretch.x, request.how.stretch.y / stretch.y} * (view.pixels_per_metre / scale);
    origin = exact() && !request.whole ? nearest_pixel(view, request.at) : view.to_screen(request.at);
    const Bounds all = pixels_of({.pixels_per_metre = scale}, scaled(request.art.extent, stretch));
    const Bounds output = request.art.opacity > 0 ? Bounds{{}, view.size} : Bounds{};
    if (request.whole) {
        tiles.push_back({{scale}, all, intersection(reach_of({origin}, scaled(all, zoom)), output)});
        return;
    }
    const Bounds about = Bounds{{}, view.size}.grown(tile_side).moved(-origin);
    Bounds wanted{about.min / zoom.x, about.max / zoom.x};
    const bool widening = view.zooming_to == scale && zoom.x > 1;
    if (widening) { // All that a zoom out will come to show.
        wanted = Bounds{-view.size / 2, view.size / 2}.grown(tile_side).moved(wanted.centre());
    }
    const Vec2 first_corner = request.is_scenery ? Vec2{} : all.min;
    const Bounds near = intersection(all, whole_pixels(wanted)).moved(-first_corner);
    if (!has_area(near)) {
        return;
    }
    tiles.reserve(static_cast<std::size_t>((near.size().x / tile_side + 2) * (near.size().y / tile_side + 2)));
    for_each_cell(near.min.y, near.max.y - 1, tile_side, [&](int row) {
        for_each_cell(near.min.x, near.max.x - 1, tile_side, [&](int column) {
            const Vec2 corner = first_corner + Vec2{column * tile_side, row * tile_side};
            const Bounds pixels = intersection(all, {corner, corner + Vec2{tile_side, tile_side}});
            const Bounds covered = exact() ? pixels.moved(origin) : whole_pixels(on_output(pixels));
            tiles.push_back({{scale, row, column}, pixels, intersection(covered, output)});
        });
    });
    if (widening) { // In the order in which they will show.
        std::ranges::sort(tiles, {}, [&](const Wanted& each) {
            const Vec2 away = each.pixels.centre() - wanted.centre();
            return std::max(std::abs(away.x) - tile_side / 2,
                            (std::abs(away.y) - tile_side / 2) * view.size.x / view.size.y);
        });
    }
}

void Tiler::begin_frame(Vec2 output_size) {
    const double tiles_per_screen = (output_size.x / tile_side + 3) * (output_size.y / tile_side + 3);
    const auto bound = static_cast<std::size_t>(tiles_per_screen * screens_kept);
    if (const std::size_t kept = tiles_.tile_count(); kept > bound) {
        // Those of the last frame would only be painted again.
        tiles_.forget_oldest(std::min(kept - bound, 2 * tiles_forgotten_at_once) + tiles_forgotten_at_once, frame_);
    }
    if (repainting_ && frame_ > repainted_after_) { // A frame has ordered the new tiles.
        take_repainted();
    }
    ++frame_;
    spare_time_.begin_frame();
}

void Tiler::repaint(EnumSet<ArtKind> changed, EnumSet<ArtKind> unchanged) {
    tiles_.keep_if([&](const TileStore::Name& name, TileStore::Tile& tile) {
        tile.order.reset(); // It would paint from what has gone.
        tile.stale = changed.has(name.kind);
        return tile.texture && (unchanged.has(name.kind) || (tile.stale && tile.last_frame == frame_));
    });
    repainting_ = true;
    repainted_after_ = frame_;
}

/// All at once, so that no seam shows between the old picture and the new.
void Tiler::take_repainted() {
    repainting_ = false;
    tiles_.keep_if([&](const TileStore::Name& /*name*/, const TileStore::Tile& tile) {
        const bool wanted = !tile.stale || (tile.order && tile.last_frame == frame_);
        repainting_ = repainting_ || (wanted && tile.stale && !tile.order->ready());
        return wanted;
    });
    tiles_.keep_if([&](const TileStore::Name& /*name*/, TileStore::Tile& tile) {
        if (!repainting_ && std::exchange(tile.stale, false)) {
            tile.texture.emplace(renderer_, std::exchange(tile.order, nullptr)->collect());
        }
        return true;
    });
}

void Tiler::draw(const Viewport& view, Vec2 at, const CachedDrawable& art, const SpriteTransform& how) {
    const Request request{view, at, art, how, art.ahead};
    show(request, make_ready(request, nullptr));
}

void Tiler::draw_scenery(std::span<const Scenery> layers) {
    const auto request_for = [&](std::size_t index) {
        return Request{
            .view = layers[index].view, .at = layers[index].at, .art = layers[index].art, .is_scenery = true};
    };
    HiddenArea hidden;
    std::vector<Grid> grids(layers.size());
    for (std::size_t index = layers.size(); index-- > 0;) {
        grids[index] = make_ready(request_for(index), &hidden);
    }
    for (std::size_t index = 0; index < layers.size(); ++index) {
        show(request_for(index), grids[index]);
        if (layers[index].then) {
            layers[index].then();
        }
    }
}

/// Leaves out what is `hidden`, and adds to that what this picture hides.
Tiler::Grid Tiler::make_ready(const Request& request, HiddenArea* hidden) {
    if (!request.is_near()) {
        return {};
    }
    TileStore::Sheet& sheet = tiles_.sheet({request.art.kind, request.art.variant, request.stretch, request.whole});
    if (request.view.zooming_to && *request.view.zooming_to < request.view.pixels_per_metre) {
        spare_time_.extend();
    }
    Grid grid(request, scale_to_show(request, sheet));
    if (sheet.shown().next > 0 && sheet.shown().next < sheet.shown().scale) { // The time is better spent on the next.
        std::erase_if(grid.tiles, std::not_fn(&Wanted::shows));
    }
    for (Wanted& wanted : grid.tiles) {
        // A graphics card draws a hidden tile in less time than it takes to ask.
        if (hidden != nullptr && wanted.shows() && (in_software_ || !sheet.has_texture(wanted.place))) {
            wanted.shown = hidden->unhidden(wanted.shown);
        }
    }
    fetch(request, sheet, grid, Worker::Need::now);
    if (hidden == nullptr || request.art.opacity < 1) {
        return grid;
    }
    for (const Wanted& wanted : grid.tiles) {
        for (const Bounds& solid : wanted.shows() ? wanted.tile->texture->solid() : std::span<const Bounds>{}) {
            hidden->add(on_steps(grid.on_output(solid.grown(-1)), 1)); // Its edge may blend with what is beside it.
        }
    }
    return grid;
}

/// In a zoom, the tiles that were showing stand in until those of the new scale are ready.
double Tiler::scale_to_show(const Request& request, TileStore::Sheet& sheet) {
    const double scale = request.view.paint_scale();
    TileStore::Shown& shown = sheet.shown();
    const double pixels_per_metre = request.view.pixels_per_metre;
    bool stands_in = shown.scale != scale && shown.frame + 1 >= frame_ && (request.view.zooming_to || shown.next > 0) &&
                     pixels_per_metre >= shown.scale * least_stretch && pixels_per_metre <= shown.scale * most_stretch;
    if (stands_in) {
        if (const double unwanted = std::exchange(shown.next, scale); unwanted != scale) {
            shown.next_since = frame_;
            sheet.forget_if([&](TileStore::Place place, const TileStore::Tile& tile) {
                return place.scale == unwanted && !tile.texture;
            });
        }
        Grid next(request, scale);
        fetch(request, sheet, next, Worker::Need::soon);
        const bool any_shows = std::ranges::any_of(next.tiles, &Wanted::shows);
        const auto lacking = [&](const Wanted& each) { return !each.tile->texture && (each.shows() || !any_shows); };
        stands_in = in_software_ ? frame_ < shown.next_since + software_stand_in_frames
                                 : std::ranges::any_of(next.tiles, lacking);
    }
    if (!stands_in) {
        shown = {.scale = scale};
    }
    shown.frame = frame_;
    return shown.scale;
}

/// Finds each tile, and orders those that are missing. Returns whether any was, which may have moved the others.
bool Tiler::find_or_order(const Request& request, TileStore::Sheet& sheet, Grid& grid, Worker::Need need) {
    const bool stand_in = need == Worker::Need::now && sheet.shown().next > 0; // It must not queue behind the next.
    bool added = false;
    for (Wanted& wanted : grid.tiles) {
        if (wanted.tile = sheet.find(wanted.place); wanted.tile == nullptr) {
            const Worker::Need turn = wanted.shows() || stand_in ? Worker::Need::now : Worker::Need::soon;
            TileStore::Tile& tile = sheet.add(wanted.place);
            if (request.ahead) {
                tile.order = paint_worker_.order(request.painting_of(wanted.pixels, wanted.place.scale), turn);
            }
            added = true;
        } else if (wanted.tile->stale && !request.ahead) {
            *wanted.tile = {};
        } else if (wanted.tile->stale && !wanted.tile->order && wanted.shows()) {
            wanted.tile->order =
                paint_worker_.order(request.painting_of(wanted.pixels, wanted.place.scale), Worker::Need::now);
        }
    }
    return added;
}

/// Tiles that show and are needed now get their textures, and others if there is time.
void Tiler::fetch(const Request& request, TileStore::Sheet& sheet, Grid& grid, Worker::Need need) {
    const auto due = [&](const Wanted& wanted) { return need == Worker::Need::now && wanted.shows(); };
    const bool only_shown = need == Worker::Need::soon && std::ranges::any_of(grid.tiles, &Wanted::shows);
    const bool added = find_or_order(request, sheet, grid, need);
    // Where many are due at once, the paint worker begins with the last, and the two threads meet in the middle.
    for (Wanted& wanted : grid.tiles) {
        TileStore::Tile& tile = *(wanted.tile = added ? sheet.find(wanted.place) : wanted.tile);
        tile.last_frame = frame_;
        const auto take = [&](const Texels& texels) {
            tile.texture.emplace(renderer_, texels);
            tile.texels = in_software_ && request.whole ? std::make_unique<Texels>(texels) : nullptr;
        };
        const auto upload = [&] {
            tile.order ? take(tile.order->collect()) : take(request.painting_of(wanted.pixels, wanted.place.scale)());
            tile.order.reset();
        };
        if (!tile.texture && due(wanted)) {
            upload();
        } else if (!tile.texture && spare_time_.any_left() && (wanted.shows() || !only_shown) &&
                   (!tile.order || tile.order->ready())) {
            spare_time_.spend_on(upload);
        }
    }
}

void Tiler::show(const Request& request, const Grid& grid) const {
    const Colour tint = request.how.tint.faded(request.art.opacity);
    for (const Wanted& wanted : grid.tiles) {
        if (!wanted.shows()) {
            continue;
        }
        const Texture& texture = *wanted.tile->texture;
        if (wanted.tile->texels && request.how.radians != 0 && has_area(texture.box())) {
            // SDL would turn all of the picture, however little of it shows, and several times as slowly.
            const TurnedTexels turned{*wanted.tile->texels, grid.on_output(texture.box()), request.how.radians,
                                      grid.origin};
            for_each_band(turned.corners(), request.view.size, turned_band_height, [&](const Bounds& pixels) {
                Texture(renderer_, turned.within(pixels)).draw(pixels, pixels, tint);
            });
        } else if (request.whole) {
            const Bounds target = grid.on_output(texture.box());
            texture.draw(texture.box(), in_software_ ? rounded_about(grid.origin, target) : target, tint,
                         request.how.radians, grid.origin);
        } else if (grid.exact()) {
            const Bounds part = intersection(texture.box(), wanted.shown.moved(-grid.origin));
            texture.draw(part, part.moved(grid.origin), tint);
        } else {
            const Bounds part = intersection(texture.box(), wanted.pixels);
            texture.draw(part, on_steps(grid.on_output(part), in_software_ ? 1 : finest_step), tint);
        }
    }
}

} // namespace coyote
