#pragma once

#include "base/geometry.hpp"
#include "view/draw/image.hpp"

#include <SDL_render.h>

#include <memory>

namespace coyote {

/// An image made ready for a renderer, which any thread may do.
struct Texels {
    enum class Use : std::uint8_t {
        copied, ///< Pixel for pixel.
        turned  ///< The renderer blends neighbouring pixels, so the image needs a clear border.
    };

    Texels(Image image, Use how);

    Use use;
    int width;
    int height;
    bool opaque = false;
    std::vector<std::uint32_t> pixels; ///< With straight alpha. None if all are clear.
};

/// An image that has been handed to a renderer. Its places are in the output's pixels, with y down.
class Texture {
public:
    /// It shows nothing.
    Texture() = default;
    Texture(SDL_Renderer* renderer, const Texels& texels);

    void copy_to(const Bounds& pixels, double opacity = 1) const;

    /// Stretched over `pixels`, and then turned anticlockwise about the point `pivot`.
    void turn_onto(const Bounds& pixels, Vec2 pivot, double radians, Colour tint) const;

    void map_onto(std::span<const SDL_Vertex> vertices, std::span<const int> indices) const;

private:
    struct Deleter {
        void operator()(SDL_Texture* texture) const;
    };

    SDL_Renderer* renderer_ = nullptr;
    std::unique_ptr<SDL_Texture, Deleter> texture_;
};

/// Triangles with no texture. With no indices, each three vertices make one.
void draw_flat(SDL_Renderer* renderer, std::span<const SDL_Vertex> vertices, std::span<const int> indices = {});

bool is_software(SDL_Renderer* renderer);

SDL_FPoint point_of(Vec2 point);
SDL_Color bytes_of(Colour colour);

} // namespace coyote
