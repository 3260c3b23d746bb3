#pragma once

#include "gfx/sprites.hpp"
#include "gfx/ui_draw_list.hpp"
#include "scene/comfort.hpp"
#include "scene/theme.hpp"
#include "ui/ui_context.hpp"

namespace coyote {

/// What the menus are painted with. Its units are those of a Page.
class MenuPainter {
public:
    /// Throws InputError for a missing or bad asset.
    MenuPainter(SDL_Renderer* renderer, const std::filesystem::path& assets);

    void begin_frame() { compositor_.begin_frame(); }

    /// The whole sheet shows, in the middle of an output of any shape.
    Viewport view() const;

    void set_comfort(const Comfort& comfort);
    const Comfort& comfort() const { return comfort_; }

    /// How large text of this size is drawn. Headings are large enough as they are.
    double enlarged(double size) const { return std::max(size, std::min(size * comfort_.text_size, 31.0)); }

    const InterfaceStyle& style() const { return style_; }
    const Themes& themes() const { return themes_; }
    Compositor& compositor() { return compositor_; }

    /// For drawing on a page what the boards draw over a scene.
    UiContext context(const Prompts& prompts) { return {compositor_, text_renderer_, style(), prompts, view()}; }

    /// `paint` is called only when no picture of this `name` and extent is kept.
    void show(const std::string& name, Vec2 at, const Bounds& extent, const Painter& paint);

    /// Dims the whole output.
    void veil(double opacity);

    /// On one line, made smaller or cut short until it fits. `anchor` 0 sets it to the right of `at`.
    void line(Canvas& canvas, std::string text, Vec2 at, double size, Colour colour, double anchor, double width);
    void paragraph(Canvas& canvas, const std::string& text, Vec2 at, double size, Colour colour, double width);
    Vec2 size_of(const std::string& text, double size, double width);

    void icon(Canvas& canvas, const std::string& sprite, Vec2 centre, double height);

private:
    Vec2 exact_size_of(const std::string& text, double size, double width);

    Themes themes_;
    Comfort comfort_;
    InterfaceStyle style_ = themes_.usual().ui;
    Compositor compositor_;
    TextRenderer text_renderer_;
    Sprites sprites_;
};

/// From 0 to 1 as `share` goes from 0 to 1, fast at first.
double eased(double share);

/// The same, going a little past 1 on the way.
double sprung(double share);

} // namespace coyote
