#include "ui/menu/items.hpp"

#include "base/text.hpp"
#include "ui/menu/level_card.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

constexpr double inset = 22;

/// A plate whose ends lean as the logo's letters do.
void paint_plate(Canvas& canvas, const Bounds& box, Colour colour) {
    constexpr double radius = 7;
    const Bounds inner = box.grown(-radius);
    const Vec2 lean{box.size().y * 0.08, 0};
    Outline corners = corners_of(inner);
    for (Vec2& corner : corners) {
        corner += corner.y > inner.centre().y ? lean : -lean;
    }
    canvas.fill(corners, colour);
    corners.push_back(corners.front());
    canvas.stroke(corners, 2 * radius, colour);
}

void paint_button(MenuPainter& painter, Canvas& canvas, const Item& item, const Bounds& box, bool chosen) {
    const InterfaceStyle& style = painter.style();
    paint_plate(canvas, box.moved({0, -4}), chosen ? mix(style.accent, Colour{0.6, 0.15, 0.25}, 0.65) : style.ink);
    paint_plate(canvas, box, chosen ? style.accent : mix(style.ink, Colour{0.62, 0.42, 0.66}, 0.36));
    painter.line(canvas, item.label, {0, 1}, std::min(27.0, box.size().y * 0.5), chosen ? style.ink : style.paper, 0.5,
                 box.size().x - inset);
}

void paint_toggle(MenuPainter& painter, Canvas& canvas, const Item& item, const Bounds& track) {
    const InterfaceStyle& style = painter.style();
    const bool on = item.share > 0;
    const Bounds slot = centred({track.max.x - 28, 0}, {56, 28});
    canvas.fill_box(slot, 14, on ? style.accent : style.paper.faded(0.2));
    canvas.fill_ellipse(slot.centre() + Vec2{on ? 14.0 : -14.0, 0}, {10, 10}, on ? style.ink : style.paper);
    painter.line(canvas, item.value, {slot.min.x - 14, 1}, 19, style.paper.faded(0.75), 1, 100);
}

void paint_slider(MenuPainter& painter, Canvas& canvas, const Item& item, const Bounds& track) {
    const InterfaceStyle& style = painter.style();
    const Vec2 knob{std::lerp(track.min.x, track.max.x, item.share), 0};
    canvas.stroke({{track.min.x, 0}, {track.max.x, 0}}, 8, style.paper.faded(0.2));
    canvas.stroke({{track.min.x, 0}, knob}, 8, style.accent);
    canvas.fill_ellipse(knob, {11, 11}, style.paper);
    painter.line(canvas, item.value, {track.min.x - 22, 1}, 19, style.paper.faded(0.75), 1, 100);
}

void paint_choice(MenuPainter& painter, Canvas& canvas, const Item& item, const Bounds& track, Colour colour) {
    painter.line(canvas, item.value, {track.centre().x, 1}, 21, colour, 0.5, track.size().x - 50);
    for (const auto& [tip, back] : {std::pair{track.min.x, 8.0}, std::pair{track.max.x, -8.0}}) {
        canvas.stroke({{tip + back, 8}, {tip, 0}, {tip + back, -8}}, 4, colour);
    }
}

void paint_row(MenuPainter& painter, Canvas& canvas, const Item& item, const Bounds& box, bool chosen) {
    const InterfaceStyle& style = painter.style();
    const Colour colour = chosen ? style.accent : style.paper;
    const Bounds track = track_of(item).moved(-item.box.centre());
    canvas.fill_box(box, 12, style.paper.faded(chosen ? 0.15 : 0.04));
    const double label_end = item.kind == ItemKind::toggle ? track.centre().x : track.min.x - 4 * inset;
    painter.line(canvas, item.label, {box.min.x + inset, 1}, 22, colour, 0,
                 item.draw_over ? 200 : label_end - box.min.x - inset / 2);
    if (item.kind == ItemKind::toggle) {
        paint_toggle(painter, canvas, item, track);
    } else if (item.kind == ItemKind::slider) {
        paint_slider(painter, canvas, item, track);
    } else if (item.kind == ItemKind::text) {
        painter.line(canvas, item.value, {box.max.x - inset, 1}, 17, style.paper.faded(0.7), 1, 180);
    } else {
        paint_choice(painter, canvas, item, track, colour);
    }
}

void paint_binding(MenuPainter& painter, Canvas& canvas, const Item& item, const Bounds& box, bool chosen) {
    const InterfaceStyle& style = painter.style();
    const Colour plate = item.share > 0 ? style.paper : style.accent;
    canvas.fill_box(box, 9, chosen ? plate : style.paper.faded(item.label.empty() ? 0.04 : 0.12));
    painter.line(canvas, item.label, {0, 1}, 17, chosen ? style.ink : style.paper, 0.5, box.size().x - 14);
}

void paint_garment(MenuPainter& painter, Canvas& canvas, const Item& item, const Bounds& box, bool chosen) {
    const InterfaceStyle& style = painter.style();
    const Vec2 swatch{box.min.x + 32, 0};
    const double left = swatch.x + 32;
    canvas.fill_box(box, 12, style.paper.faded(chosen ? 0.17 : 0.05));
    canvas.fill_ellipse(swatch, {22, 22}, chosen ? style.accent : style.paper.faded(0.25));
    canvas.fill_ellipse(swatch, {19, 19}, item.colours.at(1));
    canvas.fill_ellipse(swatch + Vec2{2, 3}, {15, 15}, item.colours.at(0));
    const double rise = item.locked ? box.size().y * 0.22 : 0;
    painter.line(canvas, item.label, {left, rise + 1}, item.locked ? 19 : 22,
                 chosen ? style.accent : style.paper.faded(item.locked ? 0.7 : 1), 0, box.max.x - left - 56);
    paint_counts(painter, canvas, item.counts, {left, -rise - 1}, 15, box.max.x - left - 50);
    if (item.locked || item.share > 0) {
        painter.icon(canvas, item.locked ? "menu/lock" : "menu/tick", {box.max.x - 28, 0}, 28);
    }
}

std::string text_of(std::span<const IconCount> counts) {
    std::string text;
    for (const IconCount& count : counts) {
        text += count.icon + ' ' + count.text + ' ';
    }
    return text;
}

} // namespace

void paint_counts(MenuPainter& painter, Canvas& canvas, std::span<const IconCount> counts, Vec2 left, double size,
                  double width) {
    const double icon = painter.enlarged(size) * 1.1;
    const auto width_of = [&](const IconCount& count) { return painter.size_of(count.text, size, 1000).x; };
    double wanted = -0.6 * icon;
    for (const IconCount& count : counts) {
        wanted += 1.8 * icon + width_of(count);
    }
    const double share = std::min(1.0, width / std::max(wanted, 1.0));
    for (const IconCount& count : counts) {
        const double words = width_of(count) * share;
        painter.icon(canvas, count.icon, left + Vec2{icon * share / 2, 0}, icon * share);
        if (!count.text.empty()) {
            painter.line(canvas, count.text, left + Vec2{1.2 * icon * share, 1}, size, painter.style().paper.faded(0.9),
                         0, words + 1);
        }
        left.x += 1.8 * icon * share + words;
    }
}

void draw_totals(MenuPainter& painter, std::span<const IconCount> totals, Vec2 left) {
    constexpr double width = 420;
    painter.show("totals " + text_of(totals), left, {{-4, -24}, {width + 4, 24}},
                 [&](Canvas& canvas) { paint_counts(painter, canvas, totals, {}, 19, width); });
}

void draw_item(MenuPainter& painter, const Item& item, bool chosen, Vec2 offset) {
    const Bounds box = item.box.moved(-item.box.centre());
    const std::string name =
        fmt::format("item {} {} {} {} {} {} {} {} {} {}", static_cast<int>(item.kind), item.label, item.value,
                    item.share, text_of(item.counts), item.locked, item.badge, item.award, chosen,
                    item.level == nullptr ? 0 : hash_bytes(item.level->region, item.level->hash));
    painter.show(name, item.box.centre() + offset, box.grown(10), [&](Canvas& canvas) {
        switch (item.kind) {
        case ItemKind::button:
            paint_button(painter, canvas, item, box, chosen);
            return;
        case ItemKind::binding:
            paint_binding(painter, canvas, item, box, chosen);
            return;
        case ItemKind::level:
            paint_level(painter, canvas, item, box, chosen);
            return;
        case ItemKind::garment:
            paint_garment(painter, canvas, item, box, chosen);
            return;
        default:
            paint_row(painter, canvas, item, box, chosen);
            return;
        }
    });
    if (item.draw_over) {
        item.draw_over(painter, item.box.centre() + offset);
    }
}

void draw_scroll_bar(MenuPainter& painter, const ScrollList& list, Vec2 offset) {
    constexpr double half_width = 4;
    const double each = list.height() / static_cast<double>(list.rows);
    const Bounds track{{-half_width, -list.height()}, {half_width, 0}};
    const Bounds thumb{{-half_width, -each * static_cast<double>(list.first + list.shown)},
                       {half_width, -each * static_cast<double>(list.first)}};
    painter.show(fmt::format("scroll bar {} {}", list.first, list.rows), list.bar_top + offset, track.grown(2),
                 [&](Canvas& canvas) {
                     canvas.fill_box(track, half_width, painter.style().paper.faded(0.2));
                     canvas.fill_box(thumb, half_width, painter.style().accent);
                 });
}

void draw_caption(MenuPainter& painter, const Caption& caption, Vec2 offset) {
    const InterfaceStyle& style = painter.style();
    const auto index = static_cast<std::size_t>(caption.style);
    const double size = std::array{21.0, 17.0, 25.0, 19.0}.at(index);
    const Colour colour = std::array{style.paper, style.paper.faded(0.7), style.accent, style.accent}.at(index);
    const double half = painter.enlarged(size);
    const Bounds extent{{-caption.anchor * caption.width, -half}, {(1 - caption.anchor) * caption.width, half}};
    painter.show(
        fmt::format("caption {} {} {}", index, caption.anchor, caption.text), caption.at + offset, extent.grown(4),
        [&](Canvas& canvas) { painter.line(canvas, caption.text, {}, size, colour, caption.anchor, caption.width); });
}

void draw_tally(MenuPainter& painter, const Tally& tally, Vec2 offset) {
    const InterfaceStyle& style = painter.style();
    const Bounds box = tally.box.moved(-tally.box.centre());
    const auto paint = [&](Canvas& canvas) {
        canvas.fill_box(box, 12, style.paper.faded(0.06));
        painter.icon(canvas, tally.icon, {box.min.x + 30, 0}, 28);
        painter.line(canvas, tally.label, {box.min.x + 58, 1}, 22, style.paper.faded(0.8), 0,
                     tally.praise.empty() ? 200 : 140);
        painter.line(canvas, tally.value, {box.max.x - inset, 1}, 27, style.paper, 1, tally.praise.empty() ? 190 : 140);
        if (!tally.praise.empty()) {
            const Bounds badge =
                centred({20, 0}, {painter.size_of(tally.praise, 17, 400).x + 30, painter.enlarged(17) + 11});
            paint_plate(canvas, badge, style.accent);
            painter.line(canvas, tally.praise, badge.centre() + upward, 17, style.ink, 0.5, 400);
        }
    };
    painter.show(fmt::format("tally {} {} {} {}", tally.icon, tally.label, tally.value, tally.praise),
                 tally.box.centre() + offset, box.grown(2), paint);
}

} // namespace coyote
