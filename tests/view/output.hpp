#pragma once

#include "view/draw/image.hpp"

#include <SDL_render.h>

#include <cstring>
#include <memory>

namespace coyote {

/// A software renderer whose pixels can be read.
struct Output {
    static constexpr int width = 480;
    static constexpr int height = 270;
    std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface{
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888), SDL_FreeSurface};
    std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer{SDL_CreateSoftwareRenderer(surface.get()),
                                                                           SDL_DestroyRenderer};

    Image read() const {
        Image image(width, height);
        SDL_RenderFlush(renderer.get());
        std::memcpy(image.pixels.data(), surface->pixels, image.pixels.size() * sizeof(std::uint32_t));
        return image;
    }
};

} // namespace coyote
