#include "ui/menu/menu_view.hpp"

#include "scene/effects/effects.hpp"
#include "ui/menu/items.hpp"

#include <numbers>
#include <utility>

namespace coyote {
namespace {

// Seconds.
constexpr double slide_time = 0.28;
constexpr double stagger = 0.016;
constexpr double tally_stagger = 0.12;
constexpr double hop_time = 0.16;
constexpr double shake_time = 0.3;
constexpr double title_time = 2.8;

constexpr double note_width = 1200;
constexpr double notice_size = 19;
constexpr Vec2 foot_of_page{0, 12 - sheet_size.y / 2};
constexpr Vec2 logo_at{-215, 178};
constexpr double logo_height = 222;

double veil_for(PageKind kind) {
    if (kind == PageKind::title || kind == PageKind::ending || kind == PageKind::wardrobe || kind == PageKind::scene) {
        return 0;
    }
    return kind == PageKind::levels || kind == PageKind::own_levels || kind == PageKind::pack ? 0.66 : 0.45;
}

double reading_time(const std::string& text) {
    return 2.5 + 0.05 * static_cast<double>(std::min<std::size_t>(text.size(), 240));
}

/// 1 while something of this age shows, and 0 before and after.
double presence(double age, double life) {
    return std::min(eased(age / slide_time), eased((life - age) / slide_time));
}

} // namespace

void MenuView::begin_frame(double seconds) {
    now_ += seconds;
    frame_seconds_ = seconds;
    shown_before_ = std::exchange(shown_, std::nullopt);
    veil_ = shown_before_ ? veil_ : 0;
    painter_.begin_frame();
}

void MenuView::draw(const Page& page, std::size_t cursor, const std::string& hint) {
    const InterfaceStyle& style = painter_.style();
    shown_ = page.kind;
    title_.clear();
    opened_at_ = shown_ == shown_before_ ? opened_at_ : now_;
    moved_at_ = std::exchange(cursor_, cursor) == cursor ? moved_at_ : now_;
    veil_ = std::lerp(veil_for(page.kind), veil_, std::exp(-frame_seconds_ * 16));
    if (veil_ > 0.01) {
        painter_.veil(veil_);
    }

    const Vec2 offset = page.panel.empty() ? Vec2{} : upward * 46 * (sprung(age() / slide_time) - 1);
    if (page.kind == PageKind::title) {
        const double rise = 340 * (1 - sprung(age() / (2 * slide_time))) + 4 * std::sin(now_ * 1.3);
        painter_.show("logo", logo_at + upward * rise, centred({}, {3.4 * logo_height, logo_height + 4}),
                      [&](Canvas& canvas) { painter_.icon(canvas, "menu/logo", {}, logo_height); });
    } else if (page.kind == PageKind::scene) {
        draw_letterbox();
    } else if (page.panel.empty()) {
        draw_heading(page.heading, {0, 322 + 90 * (1 - eased(age() / slide_time))}, 40);
    } else {
        draw_panel(page, offset);
    }
    for (const Caption& caption : page.captions) {
        if (page.list.shows(caption.row)) {
            draw_caption(painter_, caption, offset);
        }
    }
    if (!page.totals.empty()) {
        draw_totals(painter_, page.totals, {190, 320});
    }
    if (page.list.hidden() > 0) {
        draw_scroll_bar(painter_, page.list, offset);
    }
    for (double due = tally_stagger; const Tally& tally : page.tallies) {
        if (age() > due) {
            draw_tally(painter_, tally, offset + Vec2{26 * (sprung((age() - due) / slide_time) - 1), 0});
        }
        due += tally_stagger;
    }
    draw_items(page, cursor, offset);

    const std::string& help = page.items.at(cursor).help;
    if (notices_.empty()) {
        draw_note(help.empty() ? hint : help, foot_of_page, 17, style.ink.faded(help.empty() ? 0.7 : 1), style.paper);
    }
}

void MenuView::draw_letterbox() {
    const Viewport view = painter_.view();
    const Bounds all = view.visible().grown(1);
    const double edge = sheet_size.y / 2 - 64;
    std::vector<Triangle> bars;
    add_box(bars, {all.min, {all.max.x, -edge}}, painter_.style().ink);
    add_box(bars, {{all.min.x, edge}, all.max}, painter_.style().ink);
    painter_.compositor().draw(view, bars);
}

void MenuView::draw_panel(const Page& page, Vec2 offset) {
    const InterfaceStyle& style = painter_.style();
    const Bounds box = page.panel.moved(-page.panel.centre());
    painter_.show("panel", page.panel.centre() + offset, box.grown(14), [&](Canvas& canvas) {
        canvas.fill_box(box.grown(2).moved({0, -8}), 26, style.ink.faded(0.4));
        canvas.fill_box(box.grown(2), 26, mix(style.ink, style.accent, 0.4));
        canvas.fill_box(box, 24, style.ink);
        const double y = box.max.y - 84;
        for (const double side : {-1.0, 1.0}) {
            canvas.stroke({{side * 40, y}, {side * (box.max.x - 44), y}}, 2, style.accent.faded(0.45));
            canvas.fill({{side * 16, y}, {side * 22, y - 4}, {side * 28, y}, {side * 22, y + 4}}, style.accent);
        }
        canvas.fill({{-10, y}, {0, y - 7}, {10, y}, {0, y + 7}}, style.accent);
    });
    painter_.show("heading " + page.heading, Vec2{page.panel.centre().x, page.panel.max.y - 44} + offset,
                  centred({}, {box.size().x, 60}), [&](Canvas& canvas) {
                      painter_.line(canvas, page.heading, {}, 40, style.accent, 0.5, box.size().x - 60);
                  });
}

void MenuView::draw_heading(const std::string& heading, Vec2 at, double size) {
    constexpr double width = 620;
    painter_.show("free heading " + heading, at, centred({}, {width + 20, 2 * size}), [&](Canvas& canvas) {
        for (int turn = 0; turn < 12; ++turn) {
            const Vec2 edge = rotated({3.5, 0}, to_radians(30.0 * turn)) - upward * 1.5;
            painter_.line(canvas, heading, edge, size, painter_.style().ink, 0.5, width);
        }
        painter_.line(canvas, heading, {}, size, painter_.style().accent, 0.5, width);
    });
}

void MenuView::draw_items(const Page& page, std::size_t cursor, Vec2 offset) {
    for (std::size_t index = 0, drawn = 0; index < page.items.size(); ++index) {
        if (!page.list.shows(page.items[index].row)) {
            continue;
        }
        Vec2 shift = offset;
        const auto order = static_cast<double>(drawn++);
        if (page.kind == PageKind::title) {
            shift.x -= 620 * (1 - eased((age() - 3 * stagger * order) / slide_time));
        } else if (page.panel.empty()) {
            shift.y -= 70 * (1 - sprung((age() - stagger * order) / slide_time));
        }
        const bool chosen = index == cursor;
        if (chosen) {
            const double shaking = std::max(0.0, 1 - (now_ - refused_at_) / shake_time);
            shift.x += 9 * shaking * std::sin(shaking * 20);
            shift.y += 4 * std::sin(std::numbers::pi * std::min(1.0, (now_ - moved_at_) / hop_time));
            shift.x += page.kind == PageKind::title ? 22 * eased((now_ - moved_at_) / hop_time) : 0;
        }
        if (!page.panel.empty() || age() >= stagger * order) {
            draw_item(painter_, page.items[index], chosen, shift);
        }
    }
}

void MenuView::draw_note(const std::string& text, Vec2 bottom, double size, Colour plate, Colour colour) {
    if (text.empty()) {
        return;
    }
    const Bounds box = centred({}, painter_.size_of(text, size, note_width) + Vec2{40, 14});
    painter_.show("note " + text, bottom + upward * box.max.y, box.grown(1), [&](Canvas& canvas) {
        canvas.fill_box(box, 16, plate);
        painter_.paragraph(canvas, text, upward, size, colour, note_width);
    });
}

void MenuView::draw_hold(const std::string& text, double progress) {
    constexpr double half_track = 100;
    const InterfaceStyle& style = painter_.style();
    const Bounds box = centred({}, {2 * half_track + 56, 72});
    const long filled = std::lround(2 * half_track * progress);
    const Vec2 start{-half_track, -18};
    const Vec2 at{0, painter_.view().visible().min.y + 86};
    painter_.show("hold " + text + std::to_string(filled), at, box.grown(3), [&](Canvas& canvas) {
        canvas.fill_box(box.grown(2), 20, mix(style.ink, style.accent, 0.4));
        canvas.fill_box(box, 18, style.ink);
        painter_.line(canvas, text, {0, 11}, 24, style.paper, 0.5, 2 * half_track);
        canvas.stroke({start, start + Vec2{2 * half_track, 0}}, 8, style.paper.faded(0.2));
        if (filled > 0) {
            canvas.stroke({start, start + Vec2{static_cast<double>(filled), 0}}, 8, style.accent);
        }
    });
}

void MenuView::announce(std::string title) {
    title_ = std::move(title);
    title_at_ = now_;
}

void MenuView::notify(std::string notice) {
    if (std::ranges::find(notices_, notice) == notices_.end()) {
        notice_at_ = notices_.empty() ? now_ : notice_at_;
        notices_.push_back(std::move(notice));
    }
}

/// A notice covers no title: on a page it takes the place of the help, and in play it pushes the level's name down.
void MenuView::end_frame(double wipe) {
    const InterfaceStyle& style = painter_.style();
    if (!notices_.empty() && now_ > notice_at_ + reading_time(notices_.front())) {
        notices_.erase(notices_.begin());
        notice_at_ = now_;
    }
    const std::string notice = notices_.empty() ? "" : notices_.front();
    const double room = notice.empty() ? 0 : painter_.size_of(notice, notice_size, note_width).y + 30;
    const double share_in = presence(now_ - notice_at_, reading_time(notice));
    const double top = painter_.view().visible().max.y - room * share_in;
    if (!title_.empty() && now_ < title_at_ + title_time) {
        const double raised = (room + 190) * (1 - presence(now_ - title_at_, title_time));
        draw_heading(title_, {0, top - 130 + raised}, 46);
    }
    draw_wipe(painter_.compositor(), wipe, style.ink);
    draw_note(notice, shown_ ? foot_of_page - upward * room * (1 - share_in) : Vec2{0, top}, notice_size, style.paper,
              style.ink);
}

Vec2 MenuView::point_on_page(Vec2 shares) const {
    const Viewport view = painter_.view();
    return view.to_world(scaled(shares, view.size));
}

} // namespace coyote
