#include "workbench/panel/tunable_row.hpp"

#include "workbench/panel/gui.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace coyote {
namespace {

constexpr float editor_ems = 6;
constexpr float range_end_ems = 1.9F;
constexpr float range_opacity = 0.8F;

bool is_number(const Tunable& tunable) {
    return tunable.kind == ValueKind::real || tunable.kind == ValueKind::whole;
}

std::string number_text(double value) {
    return fmt::format("{:.6g}", value);
}

std::string with_unit(const Tunable& tunable, double value) {
    const std::string_view unit = symbol_of(tunable.unit);
    return value_text({&tunable, value}) + (unit.empty() ? "" : " ") + std::string(unit);
}

/// The mark of an unsaved value.
bool dot_button() {
    const ImVec2 size{em(1), ImGui::GetFrameHeight()};
    const bool clicked = ImGui::InvisibleButton("unsaved", size);
    const ImVec2 centre{ImGui::GetItemRectMin().x + size.x / 2, ImGui::GetItemRectMin().y + size.y / 2};
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, em(ImGui::IsItemHovered() ? 0.3F : 0.2F), colour_of(Ink::blue));
    return clicked;
}

/// Ends at `right`, over the end of a long label, so that no row moves as the player walks into a zone.
void paint_zone_tag(const Setting& setting, ImVec2 top_right) {
    const std::string text = "zone " + (is_number(*setting.tunable) ? number_text(setting.value) : value_text(setting));
    const float padding = em(0.35F);
    const float left = std::round(top_right.x - width_of(text) - 2 * padding);
    const float text_y = top_right.y + ImGui::GetStyle().FramePadding.y;
    ImGui::GetWindowDrawList()->AddRectFilled({left, text_y - 1}, {top_right.x, text_y + em(1) + 1},
                                              colour_of(Ink::violet), padding);
    paint_text({std::round(left + padding), text_y}, text, Ink::panel);
}

/// A slider's groove, in pixels.
struct SliderTrack {
    float left = 0;
    float right = 0;
    float y = 0;

    float x_at(double share) const { return std::round(left + (right - left) * static_cast<float>(share)); }
    double share_at(float x) const { return (x - left) / std::max(right - left, 1.0F); }
};

void paint_slider(const SliderTrack& track, float knob, float shipped, bool lit) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const float half = std::round(em(0.125F));
    draw.AddRectFilled({track.left, track.y - half}, {track.right, track.y + half}, colour_of(Ink::track));
    draw.AddRectFilled({track.left, track.y - half}, {knob, track.y + half}, colour_of(Ink::accent));
    draw.AddRectFilled({shipped - 1, track.y - 2 * half}, {shipped + 1, track.y + 2 * half}, colour_of(Ink::faint));
    draw.AddCircleFilled({knob, track.y}, em(lit ? 0.45F : 0.38F), colour_of(lit ? Ink::text : Ink::accent));
}

void paint_range(const SliderTrack& track, const Tunable& tunable) {
    const auto print = [&](const std::string& text, float x) {
        ImGui::GetWindowDrawList()->AddText(nullptr, 0, {x, track.y - em(0.5F)}, colour_of(Ink::faint, range_opacity),
                                            text.c_str());
    };
    const std::string greatest = number_text(tunable.max);
    print(number_text(tunable.min), track.left - em(range_end_ems + 0.5F));
    print(greatest, track.right + em(range_end_ems + 0.5F) - width_of(greatest));
}

} // namespace

TunableRow::TunableRow(const Tunable& tunable) : tunable_(&tunable), scale_(tunable) {}

double TunableRow::draw(double value, double saved, std::optional<double> in_zone) {
    const double shipped = shipped_value(*tunable_);
    const float editor_x = ImGui::GetContentRegionAvail().x - em(editor_ems);
    ImGui::PushID(tunable_);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::BeginGroup();
    ImGui::AlignTextToFramePadding();
    put_text(tunable_->label);
    if (value != saved) {
        ImGui::SameLine(0, em(0.125F));
        value = dot_button() ? saved : value;
    }
    if (in_zone) {
        const float reset_width = value != shipped ? ImGui::GetFrameHeight() : 0;
        paint_zone_tag({tunable_, *in_zone}, {corner.x + editor_x - reset_width - em(0.5F), corner.y});
    }
    if (value != shipped) {
        ImGui::SameLine(editor_x - ImGui::GetFrameHeight() - em(0.25F));
        value = turning_arrow_button("reset", Turning::back, Ink::accent) ? shipped : value;
    }
    ImGui::SameLine(editor_x);
    ImGui::SetNextItemWidth(em(editor_ems));
    value = draw_editor(value);
    if (is_number(*tunable_)) {
        value = draw_slider(value, in_zone);
    }
    ImGui::EndGroup();
    if (help_wanted()) {
        draw_help(value != saved ? std::optional{saved} : std::nullopt, in_zone);
    }
    ImGui::PopID();
    return value;
}

double TunableRow::draw_editor(double value) {
    if (tunable_->kind == ValueKind::toggle) {
        bool on = value != 0;
        ImGui::Checkbox("##on", &on);
        return on ? 1 : 0;
    }
    return is_number(*tunable_) ? draw_number_field(value) : draw_choice(value);
}

double TunableRow::draw_number_field(double value) {
    const std::optional<std::string> typed = field_.draw(number_text(value), symbol_of(tunable_->unit));
    return typed ? typed_value(*tunable_, *typed).value_or(value) : value;
}

double TunableRow::draw_choice(double value) const {
    const auto present = static_cast<std::size_t>(value);
    if (ImGui::BeginCombo("##choice", std::string(tunable_->choices[present]).c_str())) {
        for (std::size_t index = 0; index < tunable_->choices.size(); ++index) {
            if (ImGui::Selectable(std::string(tunable_->choices[index]).c_str(), index == present)) {
                value = static_cast<double>(index);
            }
        }
        ImGui::EndCombo();
    }
    return value;
}

double TunableRow::draw_slider(double value, std::optional<double> in_zone) const {
    ImGui::SetCursorPos({ImGui::GetCursorPosX() + em(range_end_ems), ImGui::GetCursorPosY() - em(0.125F)});
    ImGui::InvisibleButton("slider", {std::max(ImGui::GetContentRegionAvail().x - em(range_end_ems), em(2)), em(1)});
    const float reach = em(0.5F);
    const SliderTrack track{std::round(ImGui::GetItemRectMin().x + reach),
                            std::round(ImGui::GetItemRectMax().x - reach),
                            std::round(ImGui::GetItemRectMin().y + reach)};

    // Taking hold of the knob does not move it.
    const float mouse = ImGui::GetMousePos().x;
    const bool clicked_beside =
        ImGui::IsItemActivated() && std::abs(mouse - track.x_at(scale_.share_of(value))) > reach;
    if (clicked_beside || (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1))) {
        value = scale_.value_at(track.share_at(mouse));
    }
    paint_slider(track, track.x_at(scale_.share_of(value)), track.x_at(scale_.share_of(shipped_value(*tunable_))),
                 ImGui::IsItemHovered() || ImGui::IsItemActive());
    if (in_zone) {
        ImGui::GetWindowDrawList()->AddNgonFilled({track.x_at(scale_.share_of(*in_zone)), track.y}, em(0.42F),
                                                  colour_of(Ink::violet), 4);
    }
    paint_range(track, *tunable_);
    return value;
}

void TunableRow::draw_help(std::optional<double> saved, std::optional<double> in_zone) const {
    begin_help();
    put_bold(tunable_->key, Ink::accent);
    put_wrapped(tunable_->help);
    const std::string range =
        is_number(*tunable_) ? fmt::format("From {} to {}. ", tunable_->min, with_unit(*tunable_, tunable_->max)) : "";
    put_wrapped(fmt::format("{}Resets to {}.", range, with_unit(*tunable_, shipped_value(*tunable_))), Ink::faint);
    if (saved) {
        put_wrapped(fmt::format("Unsaved. The dot goes back to {}.", with_unit(*tunable_, *saved)), Ink::blue);
    }
    if (in_zone) {
        put_wrapped(fmt::format("The player is in a tuning zone that makes this {}. Your value acts outside it.",
                                with_unit(*tunable_, *in_zone)),
                    Ink::violet);
    }
    ImGui::EndTooltip();
}

} // namespace coyote
