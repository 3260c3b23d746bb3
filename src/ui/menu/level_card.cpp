#include "ui/menu/level_card.hpp"
#include "gfx/shapes.hpp"
#include "ui/menu/items.hpp"

namespace coyote {
namespace {

constexpr double corner = 11;

Outline rounded(const Bounds& box, double radius) {
    constexpr int steps = 6;
    Outline outline;
    for (int quarter = 0; const Vec2 centre : corners_of(box.grown(-radius))) {
        for (int step = 0; step <= steps; ++step) {
            outline.push_back(centre + rotated({-radius, 0}, to_radians(90.0 * quarter + 90.0 * step / steps)));
        }
        ++quarter;
    }
    return outline;
}

void paint_sketch(Canvas& canvas, const LevelCard& level, const Theme& theme, const Bounds& box) {
    canvas.fill_gradient(corners_of(box), box.max.y + 10, box.min.y, theme.sky.colours);
    const Vec2 sun =
        box.centre() + Vec2{box.size().x * (0.2 + 0.18 * ripple(static_cast<double>(level.hash % 97), 1)), 6};
    canvas.glow(sun, 50, theme.sky.glow);
    if (theme.sky.orb != Orb::none) {
        canvas.fill_ellipse(sun, {11, 11}, theme.sky.sun);
    }
    const double scale = std::clamp(box.size().y / 17, 3.2, 4.6); // Of a metre.
    const auto paint_level = [&] {
        const Bounds near = canvas.area();
        const auto paint_rock = [&] {
            canvas.fill_gradient(corners_of(near), 4, -10,
                                 std::array{mix(theme.rock.light, theme.rock.shade, 0.6), theme.rock.core});
            for (const Outline& ring : level.ground) {
                for (const Segment& edge : edges_near(ring, Ends::joined, near)) {
                    const bool top = edge.outward().y > 0.5;
                    canvas.stroke({edge.from, edge.to}, top ? 1.1 : 0.5, top ? theme.rock.sand : theme.rock.core);
                }
            }
        };
        canvas.clipped(level.ground, paint_rock);
        for (const Outline& ledge : level.ledges) {
            canvas.stroke(ledge, 0.5, theme.wood.shade);
        }
        for (const Vec2 coin : level.coin_places) {
            canvas.fill_ellipse(coin, {0.4, 0.4}, theme.ui.accent);
        }
    };
    canvas.posed({{box.centre().x - 30, box.min.y + box.size().y * 0.27}}, {scale, scale}, paint_level);
}

void paint_card_badge(MenuPainter& painter, Canvas& canvas, const std::string& text, Vec2 top_left) {
    const Vec2 size = painter.size_of(text, 15, 200);
    const Bounds plate{top_left - upward * (size.y + 4), top_left + Vec2{std::max(size.x + 14, size.y + 4), 0}};
    canvas.fill_box(plate, plate.size().y / 2, painter.style().ink.faded(0.85));
    painter.line(canvas, text, plate.centre() + upward, 15, painter.style().paper, 0.5, 200);
}

} // namespace

void paint_level(MenuPainter& painter, Canvas& canvas, const Item& item, const Bounds& box, bool chosen) {
    const InterfaceStyle& style = painter.style();
    const LevelCard& level = *item.level;
    const double text_size = painter.comfort().text_size;
    const Bounds strip{box.min, {box.max.x, box.min.y + 6 + 38 * text_size}};
    const Bounds picture{{box.min.x, strip.max.y}, box.max};
    const double rim = chosen ? 5 : 2;
    canvas.fill_box(box.grown(rim).moved({0, -3}), corner + rim, style.ink.faded(0.6));
    canvas.fill_box(box.grown(rim), corner + rim, chosen ? style.accent : mix(style.ink, style.paper, 0.22));
    canvas.clipped(std::array{rounded(box, corner)}, [&] {
        paint_sketch(canvas, level, painter.themes().of(level.region, level.own_theme), picture);
        canvas.fill(corners_of(strip), style.ink);
        if (item.locked || !level.error.empty()) {
            canvas.fill(corners_of(picture), style.ink.faded(0.66));
        }
    });
    std::vector<IconCount> counts = item.counts;
    if (!item.locked && !item.value.empty()) {
        counts.insert(counts.begin(), {"props/clock", item.value});
    }
    const Vec2 left{strip.min.x + 9, strip.centre().y};
    painter.line(canvas, item.label, left + upward * (counts.empty() ? 1 : 10 * text_size), 17,
                 chosen ? style.accent : style.paper.faded(item.locked ? 0.6 : 1), 0, strip.size().x - 18);
    paint_counts(painter, canvas, counts, left - upward * 10 * text_size, 14, strip.size().x - 18);
    if (!item.badge.empty()) {
        paint_card_badge(painter, canvas, item.badge, {picture.min.x + 5, picture.max.y - 5});
    }
    if (!level.error.empty()) {
        painter.line(canvas, "Cannot be played", picture.centre() - upward * 8, 19, warning_colour, 0.5,
                     picture.size().x - 20);
    } else if (item.locked) {
        painter.icon(canvas, "menu/lock", picture.centre(), 30);
    } else if (!item.award.empty()) {
        painter.icon(canvas, item.award, picture.max - Vec2{21, 21}, 34);
    }
}

} // namespace coyote
