#pragma once

#include "base/geometry.hpp"
#include "view/draw/image.hpp"

#include <memory>

struct SDL_Renderer;
struct SDL_Texture;

namespace coyote {

/// An image that has been handed to a renderer. Its places are in the output's pixels, with y down.
class Texture {
public:
    enum class Use : std::uint8_t {
        copied, ///< Pixel for pixel.
        turned  ///< The renderer blends neighbouring pixels, so the image needs a clear border.
    };

    /// It shows nothing.
    Texture() = default;
    Texture(SDL_Renderer* renderer, Image image, Use use = Use::copied);

    void copy_to(const Bounds& pixels, double opacity = 1) const;

    /// Stretched over `pixels`, and then turned anticlockwise about the point `pivot`.
    void turn_onto(const Bounds& pixels, Vec2 pivot, double radians, Colour tint) const;

private:
    struct Deleter {
        void operator()(SDL_Texture* texture) const;
    };

    SDL_Renderer* renderer_ = nullptr;
    std::unique_ptr<SDL_Texture, Deleter> texture_;
};

} // namespace coyote
