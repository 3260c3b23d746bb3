#pragma once

#include "workbench/panel/theme.hpp"

#include <initializer_list>
#include <optional>
#include <string>

namespace coyote {

/// A box that shows a number and its unit, and takes typed text.
class NumberField {
public:
    /// Gives the text, once, when the user has changed it and left the box.
    std::optional<std::string> draw(const std::string& shown, std::string_view unit);

private:
    std::string text_;
    bool typing_ = false;
};

/// Joined buttons of which one is lit. Gives the index of that one.
int pick_one(const char* id, std::initializer_list<const char*> names, int lit);

template <typename Choice>
void pick_one(const char* id, std::initializer_list<const char*> names, Choice* choice) {
    *choice = static_cast<Choice>(pick_one(id, names, static_cast<int>(*choice)));
}

// ImGui would cut a label at a "##", and take two of one name for the same. These show a user's text as it is.

/// As ImGui::BeginCombo.
bool begin_list(const char* id, std::string_view chosen, ImGuiComboFlags flags = 0);

/// Whether it was clicked. `item` tells it from the others.
bool list_entry(const void* item, std::string_view text, Ink ink, bool chosen, ImGuiSelectableFlags flags = 0);

/// Wrapped text beside a coloured bar, all grey if it is stale. Whether it was clicked.
bool barred_entry(std::string_view text, Ink bar, bool stale);

enum class Turning : std::int8_t { back = -1, forth = 1 };

/// A square button with an arrow that turns on itself.
bool turning_arrow_button(const char* id, Turning way, Ink ink);

/// A modal window in the middle of the output. If it gives true, fill it and call `end_dialog`.
bool begin_dialog(const char* id, bool open, float width_ems);
void end_dialog(bool stays_open);

/// A tooltip for the last item.
void explain(std::string_view help);

/// Text at a place of its own in the window, which takes no room in the layout.
void paint_text(ImVec2 top_left, std::string_view text, Ink ink);

std::string milliseconds(double seconds);

} // namespace coyote
