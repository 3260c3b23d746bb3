#include "workbench/panel/widgets.hpp"

#include "base/vec2.hpp"
#include "workbench/panel/gui.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

namespace coyote {

std::optional<std::string> NumberField::draw(const std::string& shown, std::string_view unit) {
    if (!typing_) {
        text_ = shown;
    }
    ImGui::InputText("##number", &text_, ImGuiInputTextFlags_AutoSelectAll);
    ring_if_active();
    const bool finished = typing_ && !ImGui::IsItemActive();
    typing_ = ImGui::IsItemActive();

    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec2 unit_at{ImGui::GetItemRectMax().x - padding.x - width_of(unit), ImGui::GetItemRectMin().y + padding.y};
    if (ImGui::GetItemRectMin().x + padding.x + width_of(text_) < unit_at.x) {
        paint_text(unit_at, unit, Ink::faint);
    }
    return finished && text_ != shown ? std::optional{text_} : std::nullopt;
}

int pick_one(const char* id, std::initializer_list<const char*> names, int lit) {
    int picked = lit;
    ImGui::PushID(id);
    ImGui::BeginGroup();
    for (int index = 0; const char* name : names) {
        if (index > 0) {
            ImGui::SameLine(0, 1);
        }
        ImGui::PushStyleColor(ImGuiCol_Button, colour_of(index == lit ? Ink::pressed : Ink::raised));
        ImGui::PushStyleColor(ImGuiCol_Text, colour_of(index == lit ? Ink::accent : Ink::faint));
        picked = ImGui::Button(name) ? index : picked;
        ImGui::PopStyleColor(2);
        ++index;
    }
    ImGui::EndGroup();
    ImGui::PopID();
    return picked;
}

bool begin_list(const char* id, std::string_view chosen, ImGuiComboFlags flags) {
    ImDrawList& draw = *ImGui::GetWindowDrawList(); // An open list has another.
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float arrow = ImGui::GetFrameHeight();
    const ImVec4 room{corner.x, corner.y, corner.x + ImGui::CalcItemWidth() - arrow, corner.y + arrow};
    const bool open = ImGui::BeginCombo(id, "", flags);
    draw.AddText(nullptr, 0, {corner.x + padding.x, corner.y + padding.y}, colour_of(Ink::text),
                 std::string(chosen).c_str(), nullptr, 0, &room);
    return open;
}

bool list_entry(const void* item, std::string_view text, Ink ink, bool chosen, ImGuiSelectableFlags flags) {
    ImGui::BeginGroup();
    ImGui::PushID(item);
    const bool clicked = ImGui::Selectable("", chosen, flags);
    ImGui::PopID();
    ImGui::SameLine(0, 0);
    put_text(text, ink);
    ImGui::EndGroup();
    return clicked;
}

bool barred_entry(std::string_view text, Ink bar, bool stale) {
    const ImVec2 start = ImGui::GetCursorPos();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float indent = std::round(em(0.7F));
    const float width = ImGui::GetContentRegionAvail().x;
    const float height = ImGui::CalcTextSize(std::string(text).c_str(), nullptr, false, width - indent).y;
    ImGui::PushID(static_cast<int>(start.y));
    const bool clicked = ImGui::Selectable("", false, 0, {0, height});
    ImGui::PopID();
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + em(0.3F), corner.y + height},
                                              colour_of(stale ? Ink::faint : bar));
    ImGui::SetCursorPos({start.x + indent, start.y});
    put_wrapped(text, stale ? Ink::faint : Ink::text);
    return clicked;
}

bool turning_arrow_button(const char* id, Turning way, Ink ink) {
    const float side = ImGui::GetFrameHeight();
    const bool clicked = ImGui::InvisibleButton(id, {side, side});
    const ImVec2 centre{ImGui::GetItemRectMin().x + side / 2, ImGui::GetItemRectMin().y + side / 2};
    const float radius = em(0.33F);
    const float head = em(0.25F);
    const float top = centre.y - radius;
    const auto sense = static_cast<float>(way);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (ImGui::IsItemHovered()) {
        draw.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colour_of(Ink::hovered),
                           ImGui::GetStyle().FrameRounding);
    }
    draw.PathArcTo(centre, radius, static_cast<float>(to_radians(-90)),
                   static_cast<float>(to_radians(-90 - sense * 270)));
    draw.PathStroke(colour_of(ink), ImDrawFlags_None, em(0.1F));
    draw.AddTriangleFilled({centre.x + sense * head * 1.3F, top}, {centre.x, top + sense * head},
                           {centre.x, top - sense * head}, colour_of(ink));
    return clicked;
}

bool begin_dialog(const char* id, bool open, float width_ems) {
    if (open && !ImGui::IsPopupOpen(id)) {
        ImGui::OpenPopup(id);
    }
    const ImVec2 output = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({output.x / 2, output.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({em(width_ems), 0});
    return ImGui::BeginPopupModal(id, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
}

void end_dialog(bool stays_open) {
    if (!stays_open) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void explain(std::string_view help) {
    if (help_wanted() && !help.empty()) {
        begin_help();
        put_wrapped(help);
        ImGui::EndTooltip();
    }
}

void paint_text(ImVec2 top_left, std::string_view text, Ink ink) {
    ImGui::GetWindowDrawList()->AddText(top_left, colour_of(ink), std::string(text).c_str());
}

std::string milliseconds(double seconds) {
    return fmt::format("{:.0f} ms", seconds * 1000);
}

} // namespace coyote
