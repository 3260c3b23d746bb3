#include "workbench/panel/note_box.hpp"

#include "base/text.hpp"
#include "pack/play_record.hpp"
#include "workbench/panel/theme.hpp"
#include "workbench/panel/widgets.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>

namespace coyote {
namespace {

constexpr float note_box_ems = 31;
constexpr float note_box_lines = 6;

/// This ImGui does not wrap what is typed. Spaces and line ends change places, so the cursor keeps its own.
int wrap_typed_text(ImGuiInputTextCallbackData* field) {
    const std::string_view typed{field->Buf, static_cast<std::size_t>(field->BufTextLen)};
    std::string text{typed};
    std::ranges::replace(text, '\n', ' ');
    for (std::size_t line = 0, space = text.find(' '); space != std::string::npos;) {
        const std::size_t next = text.find(' ', space + 1);
        if (width_of(std::string_view{text}.substr(0, next).substr(line)) > em(note_box_ems - 4)) {
            text[space] = '\n';
            line = space + 1;
        }
        space = next;
    }
    field->BufDirty = text != typed;
    std::ranges::copy(text, field->Buf);
    return 0;
}

} // namespace

float NoteBox::scale_for(Vec2 output) const {
    constexpr Vec2 output_at_scale_1{854, 480};
    return text_size_ * static_cast<float>(std::min(output.x / output_at_scale_1.x, output.y / output_at_scale_1.y));
}

void NoteBox::draw() {
    if (!begin_dialog("Note", open_, note_box_ems)) {
        return;
    }
    put_bold("Leave a note at this spot");
    put_wrapped("The designer reads it once you export your plays and send them the file.", Ink::faint);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        ImGui::SetKeyboardFocusHere();
    }
    constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_EnterReturnsTrue |
                                          ImGuiInputTextFlags_CtrlEnterForNewLine | ImGuiInputTextFlags_CallbackAlways;
    const bool entered =
        ImGui::InputTextMultiline("##note", &text_, {-1, em(note_box_lines + 0.5F)}, flags, wrap_typed_text);
    ring_if_active();
    const bool fits = text_.size() <= pack::longest_note;
    if (!fits) {
        put_text(fmt::format("That is {} letters too long.", text_.size() - pack::longest_note), Ink::red);
    }
    if ((ImGui::Button("Keep (Enter)") || entered) && fits) {
        std::ranges::replace(text_, '\n', ' ');
        note_ = trimmed(text_).empty() ? std::nullopt : std::optional{text_};
        open_ = false;
    }
    ImGui::SameLine();
    // ImGui may take several frames over one frame's keys, so only it knows whether Enter came first.
    open_ = !ImGui::Button("Cancel (Esc)") && !ImGui::IsKeyPressed(ImGuiKey_Escape) && open_;
    end_dialog(open_);
}

} // namespace coyote
