#include "editor/panes/file_dialog.hpp"

#include "base/text.hpp"
#include "tiled/map_folder.hpp"
#include "workbench/panel/theme.hpp"
#include "workbench/panel/widgets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

namespace coyote::editor {

void FileDialog::ask(Purpose purpose, const Path& near, std::vector<Shortcut> shortcuts) {
    open_ = true;
    purpose_ = purpose;
    shortcuts_ = std::move(shortcuts);
    name_ = purpose == Purpose::save ? near.filename().string() : "";
    go_to(near.parent_path());
}

void FileDialog::go_to(const Path& folder) {
    std::error_code error;
    folder_ = weakly_canonical(folder, error);
    entries_.clear();
    for (std::filesystem::directory_iterator entry{folder_, error}, end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code ignored;
            entry->is_directory(ignored) && !entry->path().filename().string().starts_with('.')) {
            entries_.push_back(entry->path());
        }
    }
    std::ranges::sort(entries_);
    entries_.insert(entries_.begin(), folder_ / "..");
    folder_count_ = entries_.size();
    std::ranges::copy(maps_in(folder_), std::back_inserter(entries_));
}

std::optional<FileDialog::Path> FileDialog::take(const Path& path) {
    if (std::error_code ignored; is_directory(path, ignored)) {
        go_to(path);
        return std::nullopt;
    }
    open_ = false;
    return path;
}

std::optional<FileDialog::Path> FileDialog::draw_entries() {
    std::optional<Path> clicked;
    ImGui::BeginChild("entries", {0, std::min(em(15), ImGui::GetIO().DisplaySize.y / 3)}, true);
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const bool is_folder = index < folder_count_;
        const std::string name = entries_[index].filename().string();
        if (list_entry(&entries_[index], name + (is_folder ? "/" : ""), is_folder ? Ink::blue : Ink::text,
                       name == name_, ImGuiSelectableFlags_DontClosePopups | ImGuiSelectableFlags_AllowDoubleClick)) {
            clicked = is_folder || ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) ? std::optional{entries_[index]}
                                                                                      : std::nullopt;
            name_ = is_folder ? name_ : name;
        }
    }
    ImGui::EndChild();
    return clicked;
}

std::optional<FileDialog::Path> FileDialog::draw() {
    if (!begin_dialog("Choose a level", open_, 36)) {
        return std::nullopt;
    }
    const bool appears = ImGui::IsWindowAppearing();
    const char* const verb = purpose_ == Purpose::open ? "Open" : "Save";
    put_bold(purpose_ == Purpose::open ? "Open a level" : "Save the level as");
    std::optional<Path> chosen;
    for (const Shortcut& shortcut : shortcuts_) {
        chosen = list_entry(&shortcut, shortcut.label, Ink::accent, false, ImGuiSelectableFlags_DontClosePopups)
                     ? shortcut.path
                     : chosen;
    }
    put_wrapped(folder_.string(), Ink::faint);
    if (const std::optional<Path> clicked = draw_entries()) {
        chosen = clicked;
    }
    if (appears) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-em(10));
    const bool entered =
        ImGui::InputTextWithHint("##name", "A name, or a whole path", &name_,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    ring_if_active();
    ImGui::SameLine();
    if ((ImGui::Button(verb, {em(4.5F), 0}) || entered) && !trimmed(name_).empty()) {
        const std::string_view name = trimmed(name_);
        const bool is_quoted =
            name.size() > 2 && name.starts_with('"') && name.ends_with('"'); // As Explorer copies it.
        chosen = folder_ / (is_quoted ? name.substr(1, name.size() - 2) : name);
    }
    ImGui::SameLine();
    open_ = !ImGui::Button("Cancel", {em(4.5F), 0}) && open_;
    chosen = chosen && open_ ? take(*chosen) : std::nullopt;
    end_dialog(open_);
    return chosen;
}

} // namespace coyote::editor
