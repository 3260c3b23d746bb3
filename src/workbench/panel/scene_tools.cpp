#include "workbench/panel/scene_tools.hpp"

#include "level/kinds.hpp"
#include "workbench/panel/theme.hpp"

#include <fmt/core.h>

#include <utility>

namespace coyote {
namespace {

constexpr double highest_view_metres = 130;

constexpr float snap_ems = 0.6F;

/// The nearest corner of the ground, if one is close on the screen.
Vec2 snapped(Vec2 point, const Level& level, const Viewport& view) {
    Vec2 best = point;
    double reach = em(snap_ems) / view.pixels_per_metre;
    const auto consider = [&](const Outline& corners) {
        for (const Vec2 corner : corners) {
            if (const double distance = length(corner - point); distance < reach) {
                reach = distance;
                best = corner;
            }
        }
    };
    for (const Terrain& terrain : level.terrain) {
        consider(terrain.outline);
        std::ranges::for_each(terrain.holes, consider);
    }
    for (const Ledge& ledge : level.ledges) {
        consider(ledge.points);
    }
    for (const Entity& entity : level.entities) {
        if (is_block(entity)) {
            consider(entity.outline);
        }
    }
    return best;
}

} // namespace

void SceneTools::handle(const SDL_Event& event) {
    if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
        event.button.button != SDL_BUTTON_LEFT) {
        pan_button_down_ = event.type == SDL_MOUSEBUTTONDOWN;
    }
}

void SceneTools::draw(const Level& level, const Viewport& view, BenchCommands& commands) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool over_game = !io.WantCaptureMouse && !io.WantTextInput && !ImGui::IsAnyItemActive();
    if (gesture_ == Gesture::none && over_game) {
        begin_gesture(view);
    } else if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && !pan_button_down_) {
        end_gesture(commands);
    }
    if (gesture_ == Gesture::click && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        gesture_ = Gesture::measure;
    }
    if (gesture_ == Gesture::measure) {
        ruler_ = {snapped(grabbed_, level, view), snapped(view.to_world(mouse_pixel()), level, view)};
    } else if (gesture_ == Gesture::pan) {
        if (!free_view_) {
            toggle_free_view(view);
        }
        free_view_->centre = view.centre + grabbed_ - view.to_world(mouse_pixel());
    } else if (over_game) {
        zoom(view, wheel_.take_notches(io.MouseWheel));
    }
    if (free_view_) {
        free_view_->size = view.size;
        wheel_.glide(*free_view_, io.DeltaTime);
    }
    draw_ruler(view);
}

void SceneTools::toggle_free_view(const Viewport& view) {
    free_view_ = free_view_ ? std::nullopt : std::optional{Viewport{view.centre, view.size, view.pixels_per_metre}};
}

void SceneTools::begin_gesture(const Viewport& view) {
    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (pan_button_down_ || (clicked && (SDL_GetModState() & KMOD_CTRL) != 0)) {
        gesture_ = Gesture::pan;
    } else if (clicked) {
        gesture_ = Gesture::click;
    }
    grabbed_ = view.to_world(mouse_pixel());
}

void SceneTools::end_gesture(BenchCommands& commands) {
    if (std::exchange(gesture_, Gesture::none) != Gesture::click) {
        return;
    }
    if (ruler_) {
        clear_ruler();
    } else if (click_teleports_) {
        commands.emplace_back(Teleport{grabbed_});
        follow_player();
    }
}

void SceneTools::zoom(const Viewport& view, double notches) {
    if (notches == 0) {
        return;
    }
    if (!free_view_) {
        toggle_free_view(view);
    }
    free_view_->size = view.size;
    wheel_.zoom(*free_view_, notches, mouse_pixel(), highest_view_metres);
}

void SceneTools::draw_ruler(const Viewport& view) const {
    if (!ruler_) {
        return;
    }
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const ImVec2 from = as_point(view.to_screen(ruler_->from));
    const ImVec2 to = as_point(view.to_screen(ruler_->to));
    list.AddLine(from, {to.x, from.y}, colour_of(Ink::text, 0.6F));
    list.AddLine({to.x, from.y}, to, colour_of(Ink::text, 0.6F));
    for (const auto& [ink, thickness] : {std::pair{Ink::panel, em(0.28F)}, std::pair{Ink::text, em(0.125F)}}) {
        list.AddLine(from, to, colour_of(ink), thickness);
        list.AddCircleFilled(from, thickness / 2 + em(0.18F), colour_of(ink));
        list.AddCircleFilled(to, thickness / 2 + em(0.18F), colour_of(ink));
    }
    const Vec2 span = ruler_->to - ruler_->from;
    const std::string label = fmt::format("{:.2f} m across, {:.2f} m {}\n{:.2f} m long, at {:.1f}°", std::abs(span.x),
                                          std::abs(span.y), span.y < 0 ? "down" : "up", length(span),
                                          to_degrees(std::atan2(std::abs(span.y), std::abs(span.x))));
    const ImVec2 size = ImGui::CalcTextSize(label.c_str());
    const ImVec2 corner{std::round((from.x + to.x - size.x) / 2), std::round(std::max(from.y, to.y) + em(1))};
    const float pad = em(0.4F);
    list.AddRectFilled({corner.x - pad, corner.y - pad}, {corner.x + size.x + pad, corner.y + size.y + pad},
                       colour_of(Ink::panel, 0.9F), em(0.25F));
    list.AddText(corner, colour_of(Ink::text), label.c_str());
}

void SceneTools::draw_switches(const Viewport& view) {
    ImGui::Checkbox("Click teleports", &click_teleports_);
    ImGui::SameLine(0, em(1));
    if (bool free = free_view_.has_value(); ImGui::Checkbox("Free camera (F)", &free)) {
        toggle_free_view(view);
    }
    put_wrapped("Drag to measure. Right-drag or Ctrl+drag pans, and the wheel zooms.", Ink::faint);
}

} // namespace coyote
