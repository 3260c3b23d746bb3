#include "editor/panes/bars.hpp"

#include "editor/panes/pane.hpp"

#include <fmt/format.h>

namespace coyote::editor {
namespace {

void command_button(Workspace& workspace, const char* label, Command command, std::string_view help,
                    bool enabled = true) {
    ImGui::BeginDisabled(!enabled);
    if (switch_button(label, false, help)) {
        workspace.asked.commands.push_back(command);
    }
    ImGui::EndDisabled();
    ImGui::SameLine(0, em(0.15F));
}

void tool_button(Workspace& workspace, const char* label, Tool tool, std::string_view help) {
    workspace.tool = switch_button(label, workspace.tool == tool, help) ? tool : workspace.tool;
    ImGui::SameLine(0, em(0.15F));
}

void end_group() {
    ImGui::SameLine(0, em(0.9F));
}

std::string_view advice_for(const LevelDocument& document, const Workspace& workspace) {
    switch (workspace.tool) {
    case Tool::select:
        if (const std::optional<ObjectRef> only = document.selection().only();
            only && has_corners(object_at(document.map(), *only))) {
            return "Drag a corner or an edge. A small dot adds a corner, and Delete removes one.";
        }
        return document.selection().objects.empty()
                   ? "Click or drag a box to select. Right-drag pans, and the wheel zooms."
                   : "Drag to move; Ctrl stops snapping. Double-click an edge to add a corner.";
    case Tool::link:
        return "Drag from a key or a switch to what it works. Drag again to unlink.";
    case Tool::place:
        return "Click to place it, or drag out its size. Hold Shift to place several.";
    case Tool::pick:
        return "Click a tile to paint with it.";
    default:
        return "This works on the chosen tile layer, or else the topmost.";
    }
}

void draw_snapping(Snapping& snapping) {
    const auto text_of = [](double grid) { return grid > 0 ? fmt::format("Grid {} m", grid) : "No grid"; };
    static constexpr std::array grids{0.0, 0.1, 0.25, 0.5, 1.0};
    ImGui::SetNextItemWidth(em(7.4F));
    if (begin_list("##grid", text_of(snapping.grid))) {
        for (const double& grid : grids) {
            snapping.grid = list_entry(&grid, text_of(grid), Ink::text, grid == snapping.grid) ? grid : snapping.grid;
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    ImGui::Checkbox("Corners", &snapping.to_corners);
    hint("Snap to the corners of other objects, and things that stand to the ground.");
}

} // namespace

void draw_toolbar(const Bounds& box, const LevelDocument& document, Workspace& workspace) {
    using enum Command;
    begin_pane("Toolbar", box);
    command_button(workspace, "New", new_level, "Start another level (Ctrl+N)");
    command_button(workspace, "Open", open, "Ctrl+O");
    command_button(workspace, "Save", save, "Ctrl+S");
    command_button(workspace, "Save as", save_as, "Ctrl+Shift+S");
    command_button(workspace, "Pack", make_pack, "Zip this folder's levels with the panel's tuning, for testers");
    end_group();
    command_button(workspace, "Undo", undo, "Ctrl+Z", document.can_undo());
    command_button(workspace, "Redo", redo, "Ctrl+Y", document.can_redo());
    end_group();
    tool_button(workspace, "Select", Tool::select, "Select, move and reshape objects (V)");
    tool_button(workspace, "Link", Tool::link, "Drag from one thing to another to link them (L)");
    tool_button(workspace, "Paint", Tool::paint, "Paint tiles (B)");
    tool_button(workspace, "Fill", Tool::fill, "Fill with tiles (G)");
    tool_button(workspace, "Erase", Tool::erase, "Erase tiles (E)");
    tool_button(workspace, "Pick", Tool::pick, "Take a tile from the level (I)");
    end_group();
    command_button(workspace, "Whole level", show_level, "Home. F shows the selection, and Tab hides the panes.");
    end_group();
    const float right = static_cast<float>(box.max.x) - em(13.6F);
    if (const std::string name = document.file().filename().string() + (document.has_changes() ? " *" : "");
        ImGui::GetCursorPosX() + width_of(name) < right) {
        put_bold(name, document.has_changes() ? Ink::accent : Ink::faint);
        hint(document.file().string());
    }
    ImGui::SameLine(right);
    command_button(workspace, "Play from spawn", play_from_spawn,
                   "Shift+F2. F2 plays from the pointer, and comes back here.");
    end_group();
    command_button(workspace, "Close", close, "Leave the editor (Ctrl+W)");
    ImGui::End();
}

void draw_foot_bar(const Bounds& box, const LevelDocument& document, Workspace& workspace,
                   const std::optional<Pointer>& pointer) {
    constexpr float longest_seconds = 30;
    begin_pane("Foot", box);
    if (switch_button("Time", workspace.time_runs,
                      "Let platforms and hazards run. The slider shows where they will be.")) {
        workspace.time_runs = !workspace.time_runs;
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - em(14), em(4)));
    auto seconds = static_cast<float>(workspace.level_seconds);
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, colour_of(Ink::accent));
    ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, colour_of(Ink::accent));
    if (ImGui::SliderFloat("##time", &seconds, 0, longest_seconds, "%.1f s", ImGuiSliderFlags_NoInput)) {
        workspace.level_seconds = seconds;
        workspace.time_runs = false;
    } else if (workspace.time_runs) {
        workspace.level_seconds = std::fmod(workspace.level_seconds + ImGui::GetIO().DeltaTime, longest_seconds);
    }
    ImGui::PopStyleColor(2);
    ImGui::SameLine();
    draw_snapping(workspace.snapping);
    put_text(advice_for(document, workspace), Ink::faint);
    if (pointer) {
        ImGui::SameLine();
        put_right(fmt::format("{:.2f}, {:.2f}", pointer->at.x, pointer->at.y), Ink::faint);
    }
    ImGui::End();
}

} // namespace coyote::editor
