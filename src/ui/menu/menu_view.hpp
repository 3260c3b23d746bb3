#pragma once

#include "ui/menu/menu_painter.hpp"
#include "ui/menu/page.hpp"

namespace coyote {

/// Draws the menus, and all else that the game shows over a scene: a level's name, notices and the wipe.
class MenuView {
public:
    MenuView(SDL_Renderer* renderer, const std::filesystem::path& assets) : painter_(renderer, assets) {}

    const Themes& themes() const { return painter_.themes(); }

    void set_comfort(const Comfort& comfort) { painter_.set_comfort(comfort); }

    /// Call first in each frame, with the wall clock's seconds since the last.
    void begin_frame(double seconds);

    /// A page that was not there in the last frame slides in. `hint` says which buttons do what.
    void draw(const Page& page, std::size_t cursor, const std::string& hint);

    /// Shows how far a held key has come, from 0 to 1.
    void draw_hold(const std::string& text, double progress);

    /// Shakes the item under the cursor.
    void refuse() { refused_at_ = now_; }

    /// Each shows for about as long as it takes to read. Notices wait their turn.
    void announce(std::string title);
    void notify(std::string notice);

    /// Call last. `wipe` goes from -1 to 1, and covers all at 0.
    void end_frame(double wipe);

    void forget_textures() { painter_.compositor().forget_all(); }

    /// Where a point of the output, given as shares of its size from the top left, lies on a page.
    Vec2 point_on_page(Vec2 shares) const;

private:
    void draw_letterbox();
    void draw_panel(const Page& page, Vec2 offset);
    void draw_heading(const std::string& heading, Vec2 at, double size);
    void draw_items(const Page& page, std::size_t cursor, Vec2 offset);
    void draw_note(const std::string& text, Vec2 bottom, double size, Colour plate, Colour colour);
    double age() const { return now_ - opened_at_; }

    MenuPainter painter_;
    double now_ = 0;
    std::optional<PageKind> shown_;
    std::optional<PageKind> shown_before_; ///< In the last frame.
    double opened_at_ = 0;
    double veil_ = 0;
    double frame_seconds_ = 0;
    std::size_t cursor_ = 0;
    double moved_at_ = 0;
    double refused_at_ = -1;
    std::string title_;
    double title_at_ = 0;
    std::vector<std::string> notices_;
    double notice_at_ = 0;
};

} // namespace coyote
