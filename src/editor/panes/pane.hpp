#pragma once

#include "editor/figures.hpp"
#include "workbench/panel/theme.hpp"
#include "workbench/panel/widgets.hpp"

namespace coyote::editor {

inline Ink ink_of_kind(const KindSpec& kind) {
    return static_cast<Ink>(kind.colour);
}

/// A window that fills a box of the output, in pixels. Close it with ImGui::End.
void begin_pane(const char* name, const Bounds& box, ImGuiWindowFlags flags = 0);

/// A tooltip by the pointer, for the last item. Help from the manual loses its marks for links and code.
void hint(std::string_view help);
std::string plain_help(std::string_view help);

/// A button that is lit while it is `on`. Whether it was clicked.
bool switch_button(const char* label, bool on, std::string_view help = {});

void put_heading(std::string_view text);

} // namespace coyote::editor
