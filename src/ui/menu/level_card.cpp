#include "ui/menu/level_card.hpp"
#include "gfx/shapes.hpp"
#include "ui/menu/items.hpp"

namespace coyote {
namespace {

constexpr double corner = 13;
constexpr double strip_height = 52;
constexpr double units_per_metre = 4.6;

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
    canvas.posed({{box.centre().x - 30, box.min.y + 24}}, {units_per_metre, units_per_metre}, paint_level);
}

void paint_record(MenuPainter& painter, Canvas& canvas, const Item& item, const Bounds& strip) {
    const Colour colour = painter.style().paper.faded(0.85);
    const double y = strip.min.y + 15;
    painter.icon(canvas, "props/clock", {strip.min.x + 19, y}, 16);
    painter.line(canvas, item.value, {strip.min.x + 32, y + 1}, 15, colour, 0, strip.size().x * 0.32);
    if (!item.coins.empty()) {
        painter.icon(canvas, "props/coin", {strip.centre().x + 6, y}, 16);
        painter.line(canvas, item.coins, {strip.centre().x + 19, y + 1}, 15, colour, 0, strip.size().x / 2 - 48);
    }
    if (item.level->secrets > 0) {
        painter.icon(canvas, item.secret_found ? "props/secret" : "props/secret_missing", {strip.max.x - 19, y}, 18);
    }
}

} // namespace

void paint_level(MenuPainter& painter, Canvas& canvas, const Item& item, const Bounds& box, bool chosen) {
    const InterfaceStyle& style = painter.style();
    const LevelCard& level = *item.level;
    const Bounds strip{box.min, {box.max.x, box.min.y + strip_height}};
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
    const bool with_record = !item.value.empty();
    painter.line(canvas, item.label, {strip.min.x + 12, strip.centre().y + (with_record ? 11 : 1)}, 18,
                 chosen ? style.accent : style.paper.faded(item.locked ? 0.55 : 1), 0, strip.size().x - 24);
    if (with_record) {
        paint_record(painter, canvas, item, strip);
    }
    if (!level.error.empty()) {
        painter.line(canvas, "Cannot be played", picture.centre(), 19, warning_colour, 0.5, picture.size().x - 20);
    } else if (item.locked) {
        painter.icon(canvas, "menu/lock", picture.centre(), 32);
    } else if (item.finished) {
        canvas.fill_ellipse(picture.max - Vec2{19, 19}, {13, 13}, style.ink);
        painter.icon(canvas, "menu/star", picture.max - Vec2{19, 18.5}, 18);
    }
}

} // namespace coyote
