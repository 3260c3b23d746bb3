#include "gfx/sprites.hpp"

#include "base/error.hpp"
#include "os/asset_names.hpp"
#include "os/files.hpp"

#include <SDL_image.h>

#include <algorithm>

namespace coyote {
namespace {

constexpr double svg_pixels_per_unit = 100;

/// Zooming and resizing the window ask for ever new sizes.
constexpr std::size_t most_sizes_kept = 12;

/// A height of 0 is the file's own.
Image rasterised(const std::string& svg, int height) {
    SDL_RWops* source = SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size()));
    if (source == nullptr) {
        return {};
    }
    Image image = take_surface(IMG_LoadSizedSVG_RW(source, 0, height));
    SDL_RWclose(source);
    return image;
}

/// An image of the picture's own size. Where the opening tag gives that, nothing is painted.
Image measured(const std::string& svg) {
    const std::size_t tag_end = svg.find('>', svg.find("<svg"));
    Image blank = tag_end == std::string::npos ? Image{} : rasterised(svg.substr(0, tag_end + 1) + "</svg>", 0);
    return blank.pixels.empty() ? rasterised(svg, 0) : std::move(blank);
}

std::string recoloured(std::string svg, const ColourSwaps& swaps) {
    constexpr std::size_t code_length = 7;
    for (std::size_t at = 0; !swaps.empty() && (at = svg.find('#', at)) != std::string::npos; ++at) {
        if (const auto swap = swaps.find(std::string_view{svg}.substr(at, code_length)); swap != swaps.end()) {
            svg.replace(at, code_length, swap->second);
        }
    }
    return svg;
}

} // namespace

void Sprites::draw(Pen& pen, const std::string& name, const Placement& placement, double scale) {
    if (const Sized sized = image_of(name, scale * pen.pixels_per_unit(), pen.worker()); sized.image) {
        pen.draw(sized.image, {placement.at, placement.anchor, placement.stretch * sized.stretch, placement.radians});
    }
}

Sprites::Sized Sprites::image_of(const std::string& name, double pixels_per_unit, Worker* worker) {
    std::unique_lock lock{*mutex_};
    Sprite& sprite = find(name);
    const int height = static_cast<int>(std::lround(sprite.size.y * pixels_per_unit));
    if (height < 1) {
        return {};
    }
    if (const auto kept = sprite.by_height.find(height); kept != sprite.by_height.end()) {
        return {kept->second};
    }
    std::shared_ptr<const Image> image;
    if (worker != nullptr && !sprite.by_height.empty()) {
        auto& order = sprite.ordered[height];
        if (!order) {
            order = worker->order([svg = sprite.svg, height] { return rasterised(svg, height); });
        }
        if (!order->ready()) {
            const auto& [nearest, stand_in] = *std::ranges::min_element(
                sprite.by_height, {}, [&](const auto& kept) { return std::abs(kept.first - height); });
            return {stand_in, static_cast<double>(height) / nearest};
        }
        image = std::make_shared<const Image>(order->collect());
        sprite.ordered.erase(height);
    } else {
        lock.unlock(); // A sprite's text never changes, and this is slow.
        image = std::make_shared<const Image>(rasterised(sprite.svg, height));
        lock.lock();
    }
    if (sprite.by_height.size() >= most_sizes_kept) {
        sprite.by_height.clear();
        sprite.ordered.clear();
    }
    return {sprite.by_height[height] = std::move(image)};
}

Vec2 Sprites::size_of(const std::string& name) {
    const std::scoped_lock lock{*mutex_};
    return find(name).size;
}

void Sprites::load_all() {
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder_, error), end; entry != end;
         entry.increment(error)) {
        const std::filesystem::path& file = entry->path();
        if (file.extension() == ".svg" && !file.filename().string().starts_with('.')) {
            size_of(file.lexically_relative(folder_).replace_extension().generic_string());
        }
    }
}

Sprites::Sprite& Sprites::find(const std::string& name) {
    if (const auto known = sprites_.find(name); known != sprites_.end()) {
        return known->second;
    }
    const std::filesystem::path file = asset_in(folder_, name + ".svg");
    std::string svg = read_text(file, mebibyte);
    if (svg.find("<svg") != std::string::npos && svg.find("</svg") == std::string::npos) {
        // SDL draws as much of an SVG as there is, so it would take a half-written one.
        throw InputError(file.string(), std::ranges::count(svg, '\n') + 1, "the picture ends before </svg>");
    }
    const Image image = measured(svg);
    if (image.pixels.empty()) {
        throw InputError(file.string(), "not an SVG picture with a width and a height");
    }
    return sprites_[name] = {recoloured(std::move(svg), swaps_), image.size() / svg_pixels_per_unit};
}

} // namespace coyote
