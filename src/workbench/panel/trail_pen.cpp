#include "workbench/panel/trail_pen.hpp"

namespace coyote {
namespace {

constexpr double player_margin = 0.1;
constexpr Vec2 nose_and_ears{0.2, 0.3}; ///< How far the drawing stands out of the box.
constexpr float shadow_opacity = 0.55F;
constexpr float reach_ems = 8;
constexpr float bar_room_ems = 2.25F; ///< For the timeline, at the foot of the window.

bool near_sight(Vec2 pixel, const Bounds& open) {
    return open.grown(em(reach_ems)).contains({pixel, pixel});
}

Vec2 label_padding() {
    return {em(0.375F), em(0.125F)};
}

void stroke_run(const std::vector<ImVec2>& run, Ink ink, TrailPen::Stroke stroke) {
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    if (stroke == TrailPen::Stroke::dotted) {
        for (const ImVec2 dot : run) {
            constexpr int sides = 6;
            draw.AddCircleFilled(dot, em(0.19F), colour_of(Ink::panel, shadow_opacity), sides);
            draw.AddCircleFilled(dot, em(0.12F), colour_of(ink), sides);
        }
    } else if (run.size() > 1) {
        const float width = em(stroke == TrailPen::Stroke::bold ? 0.31F : 0.14F);
        const int count = static_cast<int>(run.size());
        draw.AddPolyline(run.data(), count, colour_of(Ink::panel, shadow_opacity), 0, width + em(0.14F));
        draw.AddPolyline(run.data(), count, colour_of(ink), 0, width);
    }
}

} // namespace

TrailPen::TrailPen(const Viewport& viewport, double open_width, const Bounds& player)
    : viewport_(viewport), open_{{}, {open_width, viewport.size.y - em(bar_room_ems)}},
      player_(player.grown(player_margin).moved({0, player_margin})) {}

ImVec2 TrailPen::at(Vec2 world) const {
    return as_point(viewport_.to_screen(world));
}

ImVec2 TrailPen::within_reach(Vec2 world) const {
    const Vec2 pixel = viewport_.to_screen(world);
    if (!near_sight(pixel, open_)) {
        return as_point(pixel);
    }
    return as_point({std::min(pixel.x, open_.max.x - em(1)), std::max<double>(pixel.y, em(1))});
}

void TrailPen::path(const Outline& points, Ink ink, Stroke stroke) const {
    const Bounds in_sight = viewport_.visible().grown(1);
    const double spacing = em(0.5F) / viewport_.pixels_per_metre;
    std::vector<ImVec2> run;
    Vec2 last;
    for (const Vec2& point : points) {
        if (!in_sight.contains({point, point}) || is_on_the_player(point)) {
            stroke_run(run, ink, stroke);
            run.clear();
        } else if (run.empty() || length(point - last) >= spacing || (&point == &points.back() && point != last)) {
            run.push_back(at(point));
            last = point;
        }
    }
    stroke_run(run, ink, stroke);
}

void TrailPen::end_mark(Vec2 world, Ink ink, bool died) const {
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    const auto [x, y] = at(world);
    const float reach = em(0.3F);
    if (died) {
        draw.AddLine({x - reach, y - reach}, {x + reach, y + reach}, colour_of(Ink::red), em(0.15F));
        draw.AddLine({x - reach, y + reach}, {x + reach, y - reach}, colour_of(Ink::red), em(0.15F));
    } else if (!is_on_the_player(world)) {
        draw.AddCircleFilled({x, y}, reach, colour_of(Ink::panel, shadow_opacity));
        draw.AddCircleFilled({x, y}, reach * 0.7F, colour_of(ink));
    }
}

void TrailPen::label(Vec2 world, std::string_view text, Ink ink) {
    const Vec2 anchor = viewport_.to_screen(world);
    if (!near_sight(anchor, open_)) {
        return;
    }
    const Vec2 size = Vec2{width_of(text), em(1)} + label_padding() * 2;
    const auto within = [](double wanted, double least, double most) {
        return std::round(std::max(std::min(wanted, most - em(0.25F)), least + em(0.25F)));
    };
    const Vec2 corner{within(anchor.x - size.x / 2, open_.min.x, open_.max.x - size.x),
                      within(anchor.y - size.y - em(0.7F), open_.min.y, open_.max.y - size.y)};
    const Bounds figure = player_ ? bounds_of(std::array{viewport_.to_screen(player_->min),
                                                         viewport_.to_screen(player_->max + nose_and_ears)})
                                  : Bounds{};
    const auto first_free = [&](Vec2 step) {
        Bounds place{corner, corner + size};
        while (figure.overlaps(place) ||
               std::ranges::any_of(labels_, [&](const Label& other) { return other.box.overlaps(place); })) {
            place = place.moved(step);
        }
        return place;
    };
    const Bounds above = first_free({0, -2});
    labels_.push_back({above.min.y >= open_.min.y ? above : first_free({0, 2}), std::string(text), ink});
}

void TrailPen::paint_labels() const {
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    for (const auto& [box, text, ink] : labels_) {
        draw.AddRectFilled(as_point(box.min), as_point(box.max), colour_of(Ink::panel, 0.9F), em(0.25F));
        draw.AddText(as_point(box.min + label_padding()), colour_of(ink), text.c_str());
    }
}

} // namespace coyote
