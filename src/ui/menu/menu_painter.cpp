#include "ui/menu/menu_painter.hpp"

#include "base/text.hpp"
#include "ui/high_contrast.hpp"
#include "ui/menu/page.hpp"

#include <fmt/core.h>

namespace coyote {

MenuPainter::MenuPainter(SDL_Renderer* renderer, const std::filesystem::path& assets)
    : themes_(assets), compositor_(renderer), text_renderer_(style().fonts), sprites_(assets / "sprites") {
    sprites_.load_all(); // So that a file broken later cannot fail a menu.
}

void MenuPainter::set_comfort(const Comfort& comfort) {
    comfort_ = comfort;
    style_ = comfort.high_contrast ? in_high_contrast(themes_.usual().ui) : themes_.usual().ui;
    compositor_.forget_all();
}

Viewport MenuPainter::view() const {
    const Vec2 size = compositor_.size();
    return {{}, size, std::min(size.x / sheet_size.x, size.y / sheet_size.y)};
}

void MenuPainter::show(const std::string& name, Vec2 at, const Bounds& extent, const Painter& paint) {
    const std::uint64_t variant = hash_bytes(fmt::format("{} {} {}", extent.size().x, extent.size().y, name));
    compositor_.draw(view(), at, {ArtKind::label, variant, extent, paint});
}

void MenuPainter::veil(double opacity) {
    const Viewport pixels{compositor_.size() / 2, compositor_.size(), 1};
    const Outline corners = corners_of(pixels.visible());
    const Colour colour = style().ink.faded(opacity);
    compositor_.draw(pixels, std::array{Triangle{corners[0], corners[1], corners[2], colour},
                                        Triangle{corners[0], corners[2], corners[3], colour}});
}

void MenuPainter::line(Canvas& canvas, std::string text, Vec2 at, double size, Colour colour, double anchor,
                       double width) {
    constexpr double endless = 2000;
    const double smallest_share = 0.7 * size / enlarged(size);
    size = enlarged(size);
    colour.alpha = comfort_.high_contrast ? 1 : colour.alpha;
    std::ranges::replace(text, '\n', ' ');
    const double share = std::min(1.0, width / std::max(1.0, exact_size_of(text, size, endless).x));
    if (share < smallest_share) {
        auto end = static_cast<std::size_t>(static_cast<double>(text.size()) * share / smallest_share);
        for (end = std::min<std::size_t>(end - std::min<std::size_t>(end, 2), 80); end > 0; --end) {
            if ((static_cast<unsigned char>(text[end]) & 0xc0U) != 0x80U) {
                break; // Not in the middle of a character.
            }
        }
        text = text.substr(0, end) + "…";
    }
    const double scale = canvas.pixels_per_unit();
    write(canvas, text_renderer_.set(text, size * std::max(share, smallest_share) * scale, endless * scale, colour), at,
          {anchor, 0.5});
}

void MenuPainter::paragraph(Canvas& canvas, const std::string& text, Vec2 at, double size, Colour colour,
                            double width) {
    const double scale = canvas.pixels_per_unit();
    write(canvas, text_renderer_.set(text, enlarged(size) * scale, width * scale, colour), at, {0.5, 0.5});
}

Vec2 MenuPainter::size_of(const std::string& text, double size, double width) {
    return exact_size_of(text, enlarged(size), width);
}

Vec2 MenuPainter::exact_size_of(const std::string& text, double size, double width) {
    const double scale = view().pixels_per_metre;
    return text_renderer_.set(text, size * scale, width * scale, style().paper)->size() / scale;
}

void MenuPainter::icon(Canvas& canvas, const std::string& sprite, Vec2 centre, double height) {
    sprites_.draw(canvas, sprite, {.at = centre, .anchor = {0.5, 0.5}}, height / sprites_.size_of(sprite).y);
}

double eased(double share) {
    return 1 - std::pow(1 - std::clamp(share, 0.0, 1.0), 3);
}

double sprung(double share) {
    constexpr double overshoot = 1.4;
    const double left = std::clamp(share, 0.0, 1.0) - 1;
    return 1 + left * left * ((overshoot + 1) * left + overshoot);
}

} // namespace coyote
