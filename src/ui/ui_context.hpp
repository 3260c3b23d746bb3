#pragma once

#include "gfx/prompts.hpp"
#include "gfx/ui_draw_list.hpp"
#include "input/input.hpp"
#include "input/motions.hpp"
#include "scene/theme.hpp"

namespace coyote {

/// What boards and buttons are drawn over the scene with. Its unit is a 720th of the output's height.
struct UiContext {
    Compositor& compositor;
    TextRenderer& text_renderer;
    const InterfaceStyle& style;
    const Prompts& prompts;
    Viewport view;    ///< With its origin at the bottom left.
    double width = 0; ///< That no panel covers.
    double floor = 0; ///< The top of any bar along the bottom.
    double text_size = 1;

    static constexpr double height = 720;
    static constexpr double margin = 20;
    static constexpr Colour good{0.55, 0.89, 0.6};
    static constexpr Colour bad{1, 0.45, 0.42};
    static constexpr Colour cool{0.5, 0.76, 1};

    /// Above the player's bars.
    double lowest() const { return floor + 82 * text_size; }

    Colour faint() const { return mix(style.ink, style.paper, 0.68); }

    Colour colour_of(Button button) const;

    /// Centred words on a dark card, with "{jump}" and the like shown as on the device in use.
    void hint(UiDrawList& card, std::string_view words, Vec2 at, double size, Colour colour, double wrap = 600) const;

    /// A draw list on a dark card. Its words must keep within that.
    UiDrawList card(const Bounds& box, double opacity = 0.86) const;
    void show(const UiDrawList& draw_list, Vec2 at) const { draw_list.show(compositor, view, at); }
    void veil(double opacity) const;

    // Each of these starts at `left`, and returns its width.
    double direction(UiDrawList& draw_list, Vec2 left, Numpad direction) const;
    double button(UiDrawList& draw_list, Vec2 left, Button button) const;
    double control(UiDrawList& draw_list, Vec2 left, Button button) const;
};

} // namespace coyote
