#pragma once

#include "workbench/model/pointer_rest.hpp"

#include <SDL.h>

#include <deque>
#include <memory>

namespace coyote {

/// Dear ImGui on an SDL window and renderer, measured in the output's own pixels. Only one may exist at a time.
class Gui {
public:
    Gui(SDL_Window* window, SDL_Renderer* renderer);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    Gui(Gui&&) = delete;
    Gui& operator=(Gui&&) = delete;

    /// Keeps the event for a coming frame. Keys reach ImGui only while a text field is active.
    void handle(const SDL_Event& event);

    bool typing() const { return typing_; }

    /// Whether ImGui has had every event so far.
    bool caught_up() const { return pending_.empty(); }

    /// From the next frame on, the theme is at least this large.
    void set_least_scale(float scale) { least_scale_ = scale; }

    void begin_frame(double frame_seconds);

    /// Draws what was submitted since `begin_frame`.
    void end_frame();

    void forget_textures() { fonts_.reset(); }

private:
    void set_typing(bool typing);
    void fit_to_output();
    void upload_fonts();
    void feed_events();
    void feed(const SDL_Event& event);

    SDL_Window* window_;
    SDL_Renderer* renderer_;
    std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)> fonts_{nullptr, SDL_DestroyTexture};
    float density_ = 1; ///< Pixels to one of the window's points.
    float scale_ = 0;   ///< Of the theme.
    float least_scale_ = 1;
    bool typing_ = false;
    std::deque<SDL_Event> pending_;
    SDL_Point mouse_{-1, -1}; ///< In points.
    bool mouse_down_ = false;
    PointerRest rest_;
};

/// Whether the pointer rests on the last item, which should then explain itself.
bool help_wanted();

} // namespace coyote
