#pragma once

#include "app/options.hpp"

#include <SDL.h>

#include <chrono>
#include <memory>

namespace coyote {

/// SDL's video, a window and its renderer.
class Screen {
public:
    enum class Kind : std::uint8_t {
        window, ///< On the user's display. Without one the constructor throws InputError.
        memory, ///< Drawn in software; needs no display.
    };

    Screen(Kind kind, PixelSize size);

    SDL_Window* window() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }

    void set_full_screen(bool full) const;
    void set_vsync(bool on) const;

    /// Shows the frame, waits until the next is due, and gives the seconds since the last call returned.
    double present();

    enum class Format : std::uint8_t { png, jpeg };

    /// What has been drawn, as the bytes of a file. Throws InputError.
    std::string picture(Format format) const;

private:
    using Clock = std::chrono::steady_clock;

    struct Video {
        explicit Video(Kind kind);
        ~Video() { SDL_Quit(); }
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    Video video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_{nullptr, SDL_DestroyRenderer};
    Clock::time_point frame_start_ = Clock::now();
};

} // namespace coyote
