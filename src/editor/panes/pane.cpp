#include "editor/panes/pane.hpp"

#include "workbench/panel/gui.hpp"

namespace coyote::editor {

void begin_pane(const char* name, const Bounds& box, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(as_point(box.min));
    ImGui::SetNextWindowSize(as_point(box.size()));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
}

std::string plain_help(std::string_view help) {
    std::string text;
    for (std::size_t at = 0; at < help.size(); ++at) {
        if (help.substr(at).starts_with("](")) {
            at = std::min(help.find(')', at), help.size());
        } else if (help[at] != '[') {
            text += help[at] == '`' ? '\'' : help[at];
        }
    }
    return text;
}

void hint(std::string_view help) {
    if (help_wanted() && !help.empty()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(em(19));
        put_text(plain_help(help));
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

bool switch_button(const char* label, bool on, std::string_view help) {
    ImGui::PushStyleColor(ImGuiCol_Button, colour_of(on ? Ink::pressed : Ink::raised));
    ImGui::PushStyleColor(ImGuiCol_Text, colour_of(on ? Ink::accent : Ink::text));
    const bool clicked = ImGui::Button(label);
    ImGui::PopStyleColor(2);
    hint(help);
    return clicked;
}

void put_heading(std::string_view text) {
    ImGui::Spacing();
    put_bold(text, Ink::faint);
}

} // namespace coyote::editor
