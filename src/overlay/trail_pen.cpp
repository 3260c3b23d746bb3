#include "overlay/trail_pen.hpp"

#include <string>

namespace coyote {
namespace {

constexpr double player_margin = 0.1;
constexpr float shadow_opacity = 0.55F;

ImVec2 as_point(Vec2 pixel) {
    return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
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

TrailPen::TrailPen(const Viewport& viewport, const Bounds& player)
    : viewport_(viewport), player_(player.grown(player_margin).moved({0, player_margin})),
      taken_{Bounds{}.including(viewport.to_screen(player_.min)).including(viewport.to_screen(player_.max))} {}

ImVec2 TrailPen::at(Vec2 world) const {
    return as_point(viewport_.to_screen(world));
}

void TrailPen::path(const Outline& points, Ink ink, Stroke stroke) const {
    const Bounds in_sight = viewport_.visible().grown(1);
    const double spacing = em(0.5F) / viewport_.pixels_per_metre;
    std::vector<ImVec2> run;
    Vec2 last;
    for (const Vec2& point : points) {
        if (!in_sight.contains({point, point}) || player_.contains({point, point})) {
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
    } else if (!player_.contains({world, world})) {
        draw.AddCircleFilled({x, y}, reach, colour_of(Ink::panel, shadow_opacity));
        draw.AddCircleFilled({x, y}, reach * 0.7F, colour_of(ink));
    }
}

void TrailPen::label(Vec2 world, std::string_view text, Ink ink) {
    const Vec2 padding{em(0.375F), em(0.125F)};
    const Vec2 size = Vec2{width_of(text), em(1)} + padding * 2;
    const Vec2 anchor = viewport_.to_screen(world);
    const Vec2 corner{std::round(anchor.x - size.x / 2), std::round(anchor.y - size.y - em(0.7F))};
    Bounds box{corner, corner + size};
    while (std::ranges::any_of(taken_, [&](const Bounds& other) { return other.overlaps(box); })) {
        box = box.moved({0, -2});
    }
    taken_.push_back(box);
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    draw.AddRectFilled(as_point(box.min), as_point(box.max), colour_of(Ink::panel, 0.85F), em(0.25F));
    draw.AddText(as_point(box.min + padding), colour_of(ink), std::string(text).c_str());
}

} // namespace coyote
