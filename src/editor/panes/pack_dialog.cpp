#include "editor/panes/pack_dialog.hpp"

#include "editor/panes/pane.hpp"
#include "os/report.hpp"
#include "workbench/panel/theme.hpp"
#include "workbench/panel/widgets.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

namespace coyote::editor {

void PackDialog::ask(const World& world, const Tuning& panel_tuning) {
    PackDraft draft{absolute(world.level().sources.front()).lexically_normal().parent_path()};
    const std::optional<pack::Pack>& earlier = draft.earlier;
    draft.keeps_earlier_tuning = earlier && !earlier->tuning().empty() && panel_tuning == Tuning{};
    world_ = std::make_shared<const World>(world.level(),
                                           earlier && earlier->moves() ? *earlier->moves() : world.all_moves());
    draft_ = std::move(draft);
    trouble_.clear();
}

void PackDialog::close() {
    draft_.reset();
    watch_.rest();
}

std::pair<PackDialog::Standing, std::string> PackDialog::verdict_on(const std::filesystem::path& file) const {
    const auto test =
        std::ranges::find(watch_.tests(), file.filename(), [](const LevelTest& each) { return each.file.filename(); });
    if (test == watch_.tests().end()) {
        return {Standing::testing, watch_.has_folder() ? "not tested" : "testing..."};
    }
    if (!test->can_be_tested()) {
        return {Standing::faulty, test->world && !test->failed ? "has no goal" : "cannot be played"};
    }
    if (!test->now.has_verdict()) {
        return {Standing::testing, "testing..."};
    }
    return {test->now.has_route() ? Standing::beatable : Standing::faulty,
            std::string{name_of(test->now.solution->verdict)}};
}

std::string PackDialog::draw_levels() {
    constexpr std::array inks{Ink::faint, Ink::green, Ink::red}; // In the order of Standing.
    std::vector<PackDraft::Entry>& levels = draft_->levels;
    std::map<Standing, std::size_t> counts;
    const float rows = std::min(static_cast<float>(levels.size()), 9.5F);
    ImGui::BeginChild("levels", {0, rows * ImGui::GetFrameHeightWithSpacing() + em(1)}, true);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        ImGui::Checkbox("##included", &levels[index].included);
        ImGui::SameLine();
        if (ImGui::ArrowButton("earlier", ImGuiDir_Up) && index > 0) {
            std::swap(levels[index], levels[index - 1]);
        }
        ImGui::SameLine(0, em(0.15F));
        if (ImGui::ArrowButton("later", ImGuiDir_Down) && index + 1 < levels.size()) {
            std::swap(levels[index], levels[index + 1]);
        }
        const auto [standing, words] = verdict_on(levels[index].file);
        counts[standing] += levels[index].included ? 1U : 0U;
        ImGui::SameLine();
        put_text(levels[index].file.filename().string(), levels[index].included ? Ink::text : Ink::faint);
        ImGui::SameLine();
        put_right(words, inks.at(static_cast<std::size_t>(standing)));
        ImGui::PopID();
    }
    ImGui::EndChild();
    if (counts[Standing::faulty] > 0) {
        return fmt::format("No way was found through {} under this tuning.",
                           counted(counts[Standing::faulty], "level"));
    }
    return counts[Standing::testing] > 0
               ? counted(counts[Standing::testing], "level") + " not yet known to be beatable."
               : "";
}

std::optional<std::filesystem::path> PackDialog::draw(const Tuning& panel_tuning, double frame_seconds) {
    std::optional<std::filesystem::path> zip;
    if (!begin_dialog("Make a pack", is_open(), 36)) {
        return zip;
    }
    if (draft_) {
        const Tuning tuning = draft_->tuning(panel_tuning);
        watch_.update({.world = world_, .tuning = tuning, .before = tuning, .folder = true}, frame_seconds);
        put_bold("Make a pack");
        put_wrapped(draft_->folder.string(), Ink::faint);
        ImGui::InputText("Title", &draft_->title);
        ImGui::InputText("Author", &draft_->author);
        const std::string warning = draw_levels();
        if (draft_->earlier && !draft_->earlier->tuning().empty()) {
            ImGui::Checkbox("Keep the pack's earlier tuning, not the panel's", &draft_->keeps_earlier_tuning);
        }
        const std::size_t changes = changes_between({}, tuning).size();
        put_wrapped(changes == 0 ? "It has the game's own tuning."
                                 : "Its tuning differs from the game's in " + counted(changes, "value") + '.',
                    Ink::faint);
        put_wrapped(trouble_.empty() ? warning : trouble_, trouble_.empty() ? Ink::accent : Ink::red);
        if (ImGui::Button(warning.empty() ? "Make the zip###make" : "Make it anyway###make")) {
            try {
                zip = draft_->write(panel_tuning, world_->all_moves());
            } catch (const InputError& error) {
                trouble_ = error.what();
            }
        }
        ImGui::SameLine();
        if (ImGui::Button("Cancel") || zip) {
            close();
        }
    }
    end_dialog(is_open());
    return zip;
}

} // namespace coyote::editor
