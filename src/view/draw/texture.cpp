#include "view/draw/texture.hpp"

#include <stdexcept>
#include <string>

namespace coyote {
namespace {

/// Clear pixels take the colour of their most solid neighbour, or blending with them would darken every edge.
void bleed_colours(std::vector<std::uint32_t>& pixels, std::size_t width) {
    constexpr std::uint32_t colour_bits = 0x00ffffffU;
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        if (pixels[index] != 0) {
            continue;
        }
        std::uint32_t most_solid = 0; // Alpha is the highest byte.
        for (const std::size_t middle : {index - width, index, index + width}) {
            for (const std::size_t other : {middle - 1, middle, middle + 1}) {
                most_solid = other < pixels.size() ? std::max(most_solid, pixels[other]) : most_solid;
            }
        }
        pixels[index] = alpha_of(most_solid) > 0 ? most_solid & colour_bits : 0;
    }
}

void draw_triangles(SDL_Renderer* renderer, SDL_Texture* texture, std::span<const SDL_Vertex> vertices,
                    std::span<const int> indices) {
    if (!vertices.empty()) {
        SDL_RenderGeometry(renderer, texture, vertices.data(), static_cast<int>(vertices.size()),
                           indices.empty() ? nullptr : indices.data(), static_cast<int>(indices.size()));
    }
}

} // namespace

void draw_flat(SDL_Renderer* renderer, std::span<const SDL_Vertex> vertices, std::span<const int> indices) {
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    draw_triangles(renderer, nullptr, vertices, indices);
}

bool is_software(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

SDL_FPoint point_of(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

SDL_Color bytes_of(Colour colour) {
    return {to_byte(colour.red), to_byte(colour.green), to_byte(colour.blue), to_byte(colour.alpha)};
}

Texels::Texels(Image image, Use how) : use(how), width(image.width), height(image.height) {
    std::uint32_t in_any = 0;
    std::uint32_t in_all = ~in_any;
    for (const std::uint32_t pixel : image.pixels) {
        in_any |= pixel;
        in_all &= pixel;
    }
    if (in_any == 0) {
        return;
    }
    opaque = alpha_of(in_all) == SDL_ALPHA_OPAQUE && use == Use::copied;
    pixels = opaque ? std::move(image.pixels) : straight_pixels(std::move(image));
    if (use == Use::turned) {
        bleed_colours(pixels, width);
    }
}

void Texture::Deleter::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

Texture::Texture(SDL_Renderer* renderer, const Texels& texels) : renderer_(renderer) {
    if (texels.pixels.empty()) {
        return;
    }
    constexpr auto format = SDL_PIXELFORMAT_ARGB8888;
    const int pitch = texels.width * SDL_BYTESPERPIXEL(format);
    texture_.reset(SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STATIC, texels.width, texels.height));
    if (!texture_ || SDL_UpdateTexture(texture_.get(), nullptr, texels.pixels.data(), pitch) != 0) {
        throw std::runtime_error(std::string("cannot make a texture: ") + SDL_GetError());
    }
    if (texels.use == Texels::Use::turned) {
        SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
    }
    SDL_SetTextureBlendMode(texture_.get(), texels.opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
}

void Texture::copy_to(const Bounds& pixels, double opacity) const {
    if (!texture_) {
        return;
    }
    const SDL_Rect target{static_cast<int>(pixels.min.x), static_cast<int>(pixels.min.y),
                          static_cast<int>(pixels.size().x), static_cast<int>(pixels.size().y)};
    if (opacity < 1) {
        SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
    }
    SDL_SetTextureAlphaMod(texture_.get(), to_byte(opacity));
    SDL_RenderCopy(renderer_, texture_.get(), nullptr, &target);
}

void Texture::turn_onto(const Bounds& pixels, Vec2 pivot, double radians, Colour tint) const {
    if (!texture_) {
        return;
    }
    Vec2 size = pixels.size();
    Vec2 arm = pivot - pixels.min;
    Vec2 corner = pixels.min;
    if (is_software(renderer_)) { // It would cut the fractions off, which shifts and shrinks the picture.
        size = {std::max(std::round(size.x), 1.0), std::max(std::round(size.y), 1.0)};
        arm = {arm.x * size.x / pixels.size().x, arm.y * size.y / pixels.size().y};
        corner = {std::round(pivot.x - arm.x), std::round(pivot.y - arm.y)};
    }
    const SDL_FRect target{point_of(corner).x, point_of(corner).y, point_of(size).x, point_of(size).y};
    const SDL_FPoint centre = point_of(arm);
    SDL_SetTextureColorMod(texture_.get(), to_byte(tint.red), to_byte(tint.green), to_byte(tint.blue));
    SDL_SetTextureAlphaMod(texture_.get(), to_byte(tint.alpha));
    // SDL turns clockwise, and in floats, which lose the fractions of many turns.
    const double degrees = std::remainder(-to_degrees(radians), 360);
    SDL_RenderCopyExF(renderer_, texture_.get(), nullptr, &target, degrees, &centre, SDL_FLIP_NONE);
}

void Texture::map_onto(std::span<const SDL_Vertex> vertices, std::span<const int> indices) const {
    if (texture_) {
        draw_triangles(renderer_, texture_.get(), vertices, indices);
    }
}

} // namespace coyote
