#pragma once

#include "view/draw/placard.hpp"
#include "view/practice/practice.hpp"
#include "view/theme.hpp"

// What a practice level draws over its scene, in units of a 720th of the output's height.

namespace coyote {

/// Where the boards go, and what they are drawn with.
struct Easel {
    Compositor& compositor;
    Lettering& lettering;
    const InterfaceStyle& style;
    const Prompts& prompts;
    Viewport view;    ///< With its origin at the bottom left.
    double width = 0; ///< That no panel covers.

    static constexpr double height = 720;
    static constexpr double margin = 20;
    static constexpr double lowest = 82; ///< Above the player's bars.
    static constexpr Colour good{0.55, 0.89, 0.6};
    static constexpr Colour bad{1, 0.45, 0.42};
    static constexpr Colour cool{0.5, 0.76, 1};

    Colour faint() const { return mix(style.ink, style.paper, 0.68); }

    Colour colour_of(Button button) const;

    /// Centred words on a dark card, with "{jump}" and the like shown as on the device in use.
    void hint(Placard& card, std::string_view words, Vec2 at, double size, Colour colour, double wrap = 600) const;

    /// A placard on a dark card. Its words must keep within that.
    Placard card(const Bounds& box, double opacity = 0.86) const;
    void show(const Placard& placard, Vec2 at) const { placard.show(compositor, view, at); }
    void veil(double opacity) const;

    // Each of these starts at `left`, and returns its width.
    double direction(Placard& placard, Vec2 left, Numpad direction) const;
    double button(Placard& placard, Vec2 left, Button button) const;
    double control(Placard& placard, Vec2 left, Button button) const;
};

void draw_training_boards(const Easel& easel, const Practice& practice, const Session& session);
void draw_parry_boards(const Easel& easel, const Practice& practice, const Session& session);

/// Or, while it is closed, how to open it.
void draw_practice_menu(const Easel& easel, const Practice& practice, const Session& session);

/// A click or a tap on the open menu, at `shares` of the window from its top left. One beside the menu closes it.
void touch_practice_menu(Practice& practice, Session& session, Vec2 shares, Vec2 window_size);

/// In the world, with the scene's viewport.
void draw_fight_boxes(Compositor& compositor, const Viewport& view, const Session& session, double blend);

/// All of the above that the level asks for.
void draw_practice(const Easel& easel, const Practice& practice, const Session& session);

} // namespace coyote
