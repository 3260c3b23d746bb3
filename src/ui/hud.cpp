#include "ui/hud.hpp"

#include "base/text.hpp"
#include "gfx/number_text.hpp"
#include "gfx/shapes.hpp"
#include "ui/ui_context.hpp"

#include <fmt/core.h>

#include <utility>

namespace coyote {
namespace {

constexpr double margin = UiContext::margin;
constexpr const char* gauge_emblem = "fights/paw";
constexpr double row_radius = 21;
constexpr double dial_radius = 21;

/// A level line, filled between two shares of its length.
struct Bar {
    Vec2 left;
    double length = 0;
    double thickness = 0;

    Bounds box() const { return {left - upward * thickness / 2, left + Vec2{length, thickness / 2}}; }

    void fill(Pen& pen, double from, double to, Colour colour) const {
        if (to > from) {
            const Bounds part{left + Vec2{length * from, -thickness / 2}, left + Vec2{length * to, thickness / 2}};
            pen.fill_box(part, std::min(thickness, part.size().x) / 2, colour);
        }
    }
};

void paint_health(Pen& pen, const Bar& bar, const Vitals& vitals, Colour colour, Colour paper) {
    bar.fill(pen, 0, 1, paper.faded(0.16));
    bar.fill(pen, 0, vitals.health_before, vitals.health_before > vitals.health ? paper : colour);
    bar.fill(pen, 0, vitals.health, colour);
}

/// It grows from the middle, and breaks when it reaches the ends.
void paint_strain(Pen& pen, const Bar& bar, double strain, Colour colour, Colour paper) {
    bar.fill(pen, 0, 1, paper.faded(0.16));
    bar.fill(pen, (1 - strain) / 2, (1 + strain) / 2, strain < 1 ? colour : paper);
    const Vec2 middle = bar.left + Vec2{bar.length / 2, 0};
    const double tip = bar.thickness;
    pen.fill({middle + Vec2{tip, 0}, middle + Vec2{0, tip}, middle - Vec2{tip, 0}, middle - Vec2{0, tip}}, colour);
}

/// A dial in quarters, each of which lights up once it can be spent.
void paint_gauge(Pen& pen, double gauge, Colour colour, Colour paper) {
    constexpr int quarters = 4;
    for (int quarter = 0; quarter < quarters; ++quarter) {
        const auto arc = [&](double share, Colour ink) {
            Outline line;
            for (int point = 0; point <= 8 && share > 0; ++point) {
                line.push_back(rotated(upward * dial_radius, -to_radians(90 * quarter + 12 + 66 * share * point / 8)));
            }
            pen.stroke(line, 5, ink);
        };
        const double filled = std::min(gauge * quarters - quarter, 1.0);
        arc(1, paper.faded(0.16));
        arc(filled, colour.faded(filled < 1 ? 0.5 : 1));
    }
}

std::uint64_t name_of(const Vitals& vitals, double width) {
    return hash_bytes(fmt::format("vitals {} {} {:.3f} {:.3f} {:.2f} {:.3f} {:.2f}", vitals.title, width, vitals.health,
                                  vitals.health_before, vitals.stamina, vitals.strain, vitals.gauge));
}

} // namespace

std::string clock_text(double seconds) {
    const auto tenths = static_cast<long long>(seconds * 10 + 1e-6);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

Hud::Hud(Compositor& compositor, Sprites& sprites, InterfaceStyle style)
    : compositor_(&compositor), sprites_(&sprites), style_(std::move(style)), text_renderer_(style_.fonts) {
    sprites.size_of(gauge_emblem); // Reported now if it is missing, not when a fight begins.
}

Viewport Hud::view() const {
    const Vec2 size = compositor_->size();
    const double scale = size.y / UiContext::height * text_size_;
    return {size / 2 / scale, size, scale};
}

UiContext Hud::ui() {
    const Viewport own = view();
    return {*compositor_,
            text_renderer_,
            style_,
            prompts_,
            {own.centre * text_size_, own.size, own.pixels_per_metre / text_size_},
            free_width() * text_size_,
            free_floor() * text_size_,
            text_size_};
}

Vec2 Hud::start_of_row(int row) const {
    return {margin + row_radius, top() - 2 * margin - (row + 1) * (2 * row_radius + 7)};
}

double Hud::free_width() const {
    return view().visible().size().x * (1 - covered_share_);
}

std::shared_ptr<const Image> Hud::set(const std::string& text, double size, double wrap, Colour colour) {
    const double scale = view().pixels_per_metre;
    return text_renderer_.set(text, size * scale, wrap * scale, colour);
}

Vec2 Hud::size_of(const Image& text) const {
    return text.size() / view().pixels_per_metre;
}

double Hud::draw_tally(Vec2 left_middle, const std::string& icon, const std::string& text) {
    constexpr double radius = 19;
    constexpr double icon_height = 26;
    constexpr double text_size = 21;
    const double scale = view().pixels_per_metre;
    const NumberText figures(text_renderer_, text, text_size * scale, style_.paper);
    const double width = text.empty() ? 2 * radius + 2 : 3 * radius + figures.pixels_wide() / scale;
    const Bounds pill{{0, -radius}, {width, radius}};
    const auto paint = [&](Pen& pen) {
        pen.fill_box(pill, radius, style_.ink.faded(0.75));
        sprites_->draw(pen, icon, {.at = {radius + 1, 0}, .anchor = {0.5, 0.5}},
                       icon_height / sprites_->size_of(icon).y);
        figures.write_at(pen, {2 * radius + 3, 0});
    };
    compositor_->sketch_label(view(), left_middle, hash_bytes(icon + text), pill, paint);
    return width;
}

void Hud::draw_score(CollectedCount coins, CollectedCount secrets, std::optional<double> seconds) {
    Vec2 at{margin, top() - 2 * margin};
    if (coins.all > 0) {
        const std::string count = fmt::format("{} / {}", coins.found, coins.all);
        at.x += draw_tally(at, "props/coin", count) + margin / 2;
    }
    if (secrets.all > 0) {
        const std::string count = secrets.all > 1 ? fmt::format("{} / {}", secrets.found, secrets.all) : "";
        at.x += draw_tally(at, secrets.found > 0 ? "props/secret" : "props/secret_missing", count) + margin / 2;
    }
    if (seconds) {
        draw_tally(at, "props/clock", clock_text(*seconds));
    }
}

Emblem Hud::emblem_of(const std::string& sprite) const {
    return {sprite, [sprite, sprites = sprites_](Pen& pen) {
                sprites->draw(pen, sprite, {.anchor = {0.5, 0.5}}, 1.7 * row_radius / sprites->size_of(sprite).y);
            }};
}

void Hud::draw_emblems(int row, std::span<const Emblem> emblems) {
    constexpr double pitch = 38;
    const Bounds pill{{-row_radius, -row_radius},
                      {row_radius + 8 + pitch * static_cast<double>(emblems.size() - 1), row_radius}};
    std::uint64_t name = hash_bytes("emblems");
    for (const Emblem& emblem : emblems) {
        name = hash_bytes(emblem.name, name);
    }
    compositor_->sketch_label(view(), start_of_row(row), name, pill, [&](Pen& pen) {
        pen.fill_box(pill, row_radius, style_.ink.faded(0.75));
        Vec2 at{5, 0};
        for (const Emblem& emblem : emblems) {
            pen.posed({at}, {1, 1}, [&] { emblem.paint(pen); });
            at.x += pitch;
        }
    });
}

void Hud::draw_row(int row, const Emblem& emblem, const std::string& name, Colour colour,
                   std::optional<Countdown> left) {
    constexpr double radius = row_radius;
    constexpr double text_size = 17;
    constexpr double wrap = 400;
    constexpr double gap = 8;
    const std::shared_ptr<const Image> title = set(name, text_size, wrap, style_.paper);
    const double time_width = name.empty() ? 70 : 36;
    const double bar = size_of(*title).x + (left ? time_width : 0);
    const Bounds pill{{-radius, -radius}, {bar > 0 ? radius + bar + 20 : radius, radius}};
    const std::string time = left ? fmt::format("{:.1f}", std::max(0.0, left->seconds)) : "";
    const long filled = left ? std::lround(bar * std::clamp(left->share, 0.0, 1.0)) : 0;
    const auto paint = [&](Pen& pen) {
        pen.fill_box(pill, radius, style_.ink.faded(0.75));
        emblem.paint(pen);
        const Vec2 start{radius + 4, -10};
        const Vec2 words{start.x - 2, left ? 6.0 : 1.0};
        write(pen, title, words, {0, 0.5});
        if (left) {
            NumberText(text_renderer_, time, text_size * pen.pixels_per_unit(), style_.paper)
                .write_at(pen, words + Vec2{name.empty() ? 0 : size_of(*title).x + gap, 0});
            pen.stroke({start, start + Vec2{bar, 0}}, 6, style_.paper.faded(0.2));
            pen.stroke({start, start + Vec2{static_cast<double>(filled), 0}}, 6, colour);
        }
    };
    compositor_->sketch_label(view(), start_of_row(row),
                              hash_bytes(fmt::format("{} {} {} {}", emblem.name, name, time, filled)), pill, paint);
}

void Hud::draw_vitals(const Vitals& vitals, const BarColours& colours, const MeterGuide& meters) {
    constexpr double radius = 29;
    constexpr double length = 170;
    constexpr double start = radius + 3;
    const Meters shown = meters.known();
    if (shown.empty()) {
        return;
    }
    // The bars that show share the middle.
    const double stamina_room = shown.has(Meter::stamina) ? 15 : 0;
    const double posture_room = shown.has(Meter::posture) ? 13 : 0;
    const Bar health{{start, (stamina_room + posture_room) * 0.43}, length, 11};
    const Bar stamina{health.left - upward * 15, length, 5};
    const Bar posture{health.left - upward * (std::max(stamina_room, 3.0) + 12), length, 5};
    const std::optional<Meter> fresh = meters.introduced();
    const Bounds pill{{-radius, -radius}, {start + length + 22, radius}};
    const auto paint = [&](Pen& pen) {
        pen.fill_box(pill, radius, style_.ink.faded(0.75));
        if (fresh) {
            const Bounds ring = std::array{health.box(), stamina.box(), posture.box(), around({}, dial_radius + 2)}.at(
                static_cast<std::size_t>(*fresh));
            pen.fill_box(ring.grown(4), ring.size().y / 2 + 4, style_.paper);
            pen.fill_box(ring.grown(2), ring.size().y / 2 + 2, style_.ink);
        }
        paint_health(pen, health, vitals, colours.health, style_.paper);
        if (shown.has(Meter::stamina)) {
            stamina.fill(pen, 0, 1, style_.paper.faded(0.16));
            stamina.fill(pen, 0, vitals.stamina, colours.stamina);
        }
        if (shown.has(Meter::posture)) {
            paint_strain(pen, posture, vitals.strain, colours.posture, style_.paper);
        }
        if (shown.has(Meter::gauge)) {
            paint_gauge(pen, vitals.gauge, colours.gauge, style_.paper);
        }
        sprites_->draw(pen, gauge_emblem, {.anchor = {0.5, 0.5}},
                       dial_radius * 1.1 / sprites_->size_of(gauge_emblem).y);
    };
    const Vec2 at{margin + radius, margin + radius + free_floor()};
    const std::string layout = fmt::format("{} {} {} {}", stamina_room, posture_room, shown.has(Meter::gauge),
                                           fresh ? static_cast<int>(*fresh) : -1);
    compositor_->sketch_label(view(), at, hash_bytes(layout, name_of(vitals, 0)), pill, paint);
    if (fresh) {
        const std::array colour_of{colours.health, colours.stamina, colours.posture, colours.gauge};
        draw_meter_note(*fresh, colour_of.at(static_cast<std::size_t>(*fresh)), at + Vec2{pill.max.x + 2, 0});
    }
}

void Hud::draw_meter_note(Meter meter, Colour colour, Vec2 tip) {
    constexpr double tail = 12;
    constexpr double padding = 16;
    const MeterNote& note = meter_notes.at(static_cast<std::size_t>(meter));
    const double wrap = std::max(160.0, free_width() - tip.x - tail - 2 * padding - margin);
    const auto name = set(std::string{note.name}, 19, wrap, colour);
    const auto words = set(std::string{note.words}, 17, wrap, style_.paper);
    const Bounds card{{tail, -29}, {tail + size_of(*words).x + 2 * padding, size_of(*words).y + 9}};
    compositor_->sketch_label(view(), tip, hash_bytes(note.name), card.grown(tail), [&](Pen& pen) {
        pen.fill_box(card, 14, style_.ink);
        pen.fill({{}, {tail + 1, -tail}, {tail + 1, tail}}, style_.ink);
        write(pen, name, {tail + padding, card.max.y - 17}, {0, 0.5});
        write(pen, words, {tail + padding, card.min.y + 7}, {0, 0});
    });
}

void Hud::draw_boss(const Vitals& vitals, const BarColours& colours) {
    constexpr double score_width = 340;
    const double half = std::clamp(free_width() - score_width - 3 * margin, 160.0, 460.0) / 2;
    const Bounds pill{{-half - margin, -50}, {half + margin, 19}};
    const auto paint = [&](Pen& pen) {
        pen.fill_box(pill, 19, style_.ink.faded(0.75));
        write(pen, set(vitals.title, 19, 2 * half, style_.paper), {0, 2}, {0.5, 0.5});
        paint_health(pen, {{-half, -20}, 2 * half, 11}, vitals, colours.health, style_.paper);
        paint_strain(pen, {{-half * 0.7, -37}, 1.4 * half, 6}, vitals.strain, colours.posture, style_.paper);
    };
    compositor_->sketch_label(view(), {std::max(free_width() / 2, score_width + margin + half), top() - 2 * margin},
                              name_of(vitals, half), pill, paint);
}

void Hud::draw_banner(const std::string& heading, const std::string& detail) {
    constexpr Vec2 padding{64, 26};
    constexpr double gap = 10;
    const double wrap = free_width() - 2 * (margin + padding.x);
    const auto title = set(heading, 52, wrap, style_.accent);
    const auto line = set(detail, 23, wrap, style_.paper);
    if (title->pixels.empty() && line->pixels.empty()) {
        return;
    }
    const Vec2 text{std::max(size_of(*title).x, size_of(*line).x),
                    size_of(*title).y + (line->pixels.empty() ? 0 : gap + size_of(*line).y)};
    const Vec2 half = text / 2 + padding;
    const auto paint = [&](Canvas& canvas) {
        canvas.fill_box({-half, half}, 22, style_.ink.faded(0.92));
        for (const double y : {-half.y, half.y}) {
            canvas.stroke({{-half.x + padding.x, y}, {half.x - padding.x, y}}, 2, style_.accent);
            canvas.fill({{-12, y}, {0, y - 8}, {12, y}, {0, y + 8}}, style_.accent);
        }
        write(canvas, title, {0, text.y / 2 + 2}, {0.5, 1});
        write(canvas, line, {0, -text.y / 2 + 2}, {0.5, 0});
    };
    const std::uint64_t name = hash_bytes(fmt::format("banner {} {}\n{}", wrap, heading, detail));
    compositor_->draw(view(), {free_width() / 2, top() * 0.73},
                      {ArtKind::label, name, Bounds{-half, half}.grown(margin), paint});
}

} // namespace coyote
