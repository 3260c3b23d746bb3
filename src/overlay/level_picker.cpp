#include "overlay/level_picker.hpp"

#include "overlay/model/level_files.hpp"
#include "overlay/theme.hpp"

namespace coyote {
namespace {

/// A label would hide what follows a "##" in a file's name.
bool pick(const std::filesystem::path& level, bool is_open) {
    ImGui::PushID(level.string().c_str());
    const bool picked = ImGui::Selectable("", is_open);
    ImGui::PopID();
    ImGui::SameLine(0, 0);
    put_text(level.filename().string(), is_open ? Ink::accent : Ink::text);
    return picked;
}

} // namespace

void LevelPicker::draw(const std::filesystem::path& open_level, BenchCommands& commands) {
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (!ImGui::BeginCombo("##level", open_level.filename().string().c_str(), ImGuiComboFlags_HeightLarge)) {
        return;
    }
    if (ImGui::IsWindowAppearing()) {
        list_levels(open_level);
    }
    for (const Shelf& shelf : shelves_) {
        put_text(shelf.title, Ink::faint);
        for (const std::filesystem::path& level : shelf.levels) {
            if (pick(level, &shelf == &shelves_.front() && level.filename() == open_level.filename())) {
                commands.emplace_back(OpenLevel{level});
            }
        }
    }
    ImGui::EndCombo();
}

void LevelPicker::list_levels(const std::filesystem::path& open_level) {
    std::error_code ignored;
    const std::filesystem::path beside = std::filesystem::absolute(open_level, ignored).parent_path();
    shelves_.clear();
    if (!std::filesystem::equivalent(beside, shipped_folder_, ignored)) {
        shelves_.push_back({"In this folder", maps_in(beside)});
    }
    shelves_.push_back({"Shipped", maps_in(shipped_folder_)});
}

} // namespace coyote
