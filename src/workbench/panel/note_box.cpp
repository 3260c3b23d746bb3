#include "workbench/panel/note_box.hpp"

#include "base/text.hpp"
#include "pack/play_record.hpp"
#include "workbench/panel/theme.hpp"
#include "workbench/panel/widgets.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

namespace coyote {

void NoteBox::draw() {
    if (!begin_dialog("Note", open_, 31)) {
        return;
    }
    put_bold("Leave a note at this spot");
    put_wrapped("The designer reads it once you export your plays and send them the file.", Ink::faint);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    const bool entered = ImGui::InputText("##note", &text_, ImGuiInputTextFlags_EnterReturnsTrue);
    ring_if_active();
    const bool fits = text_.size() <= pack::longest_note;
    if (!fits) {
        put_text(fmt::format("That is {} letters too long.", text_.size() - pack::longest_note), Ink::red);
    }
    if ((ImGui::Button("Keep (Enter)") || entered) && fits) {
        note_ = trimmed(text_).empty() ? std::nullopt : std::optional{text_};
        open_ = false;
    }
    ImGui::SameLine();
    open_ = !ImGui::Button("Cancel (Esc)") && open_;
    end_dialog(open_);
}

} // namespace coyote
