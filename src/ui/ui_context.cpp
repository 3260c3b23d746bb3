#include "ui/ui_context.hpp"

#include "gfx/text_layout.hpp"

namespace coyote {

UiDrawList UiContext::card(const Bounds& box, double opacity) const {
    UiDrawList draw_list{text_renderer};
    draw_list.box(box, std::min(16.0, box.size().y / 2), style.ink.faded(opacity));
    return draw_list;
}

Colour UiContext::colour_of(Button button) const {
    Colour colour = style.paper;
    colour = button == Button::attack ? style.accent : colour;
    colour = button == Button::heavy ? bad : colour;
    colour = button == Button::lasso ? good : colour;
    return button == Button::guard ? cool : colour;
}

void UiContext::hint(UiDrawList& card, std::string_view words, Vec2 at, double size, Colour colour, double wrap) const {
    card.phrase(with_prompts(words, prompts), at, size, colour, style.ink, Align::centre, wrap);
}

void UiContext::veil(double opacity) const {
    std::vector<Triangle> triangles;
    add_box(triangles, view.visible(), mix(style.ink, {}, 0.4).faded(opacity));
    compositor.draw(view, triangles);
}

double UiContext::direction(UiDrawList& draw_list, Vec2 left, Numpad direction) const {
    constexpr double size = 21;
    Outline arrow{{9, 0}, {0, 8}, {0, 3}, {-8, 3}, {-8, -3}, {0, -3}, {0, -8}};
    const Pose pose{left + Vec2{size / 2, 0}, std::atan2(y_of(direction), x_of(direction))};
    for (Vec2& corner : arrow) {
        corner = pose.to_world(corner);
    }
    if (direction != neutral) {
        draw_list.polygon(arrow, style.paper);
    }
    return direction != neutral ? size : 0;
}

double UiContext::button(UiDrawList& draw_list, Vec2 left, Button button) const {
    constexpr double size = 62;
    draw_list.box({left + Vec2{2, -10}, left + Vec2{size - 2, 10}}, 10, colour_of(button));
    draw_list.text(readable_name(button_names[static_cast<std::size_t>(button)]), left + Vec2{size / 2, 0.5}, 14,
                   style.ink, Align::centre);
    return size;
}

double UiContext::control(UiDrawList& draw_list, Vec2 left, Button button) const {
    const std::vector<Glyph>& glyphs = prompts[static_cast<Prompt>(button)];
    if (glyphs.empty()) {
        return this->button(draw_list, left, button);
    }
    const Glyph& glyph = glyphs.front();
    const double size =
        21 + 8 * static_cast<double>(glyph.mark == Glyph::Mark::label ? shown_characters(glyph.label).size() : 1);
    draw_list.phrase({glyph}, left + Vec2{1, 0}, 18, colour_of(button), style.ink);
    return size;
}

} // namespace coyote
