#include "overlay/file_pane.hpp"

#include "overlay/theme.hpp"

#include <imgui_stdlib.h>

namespace coyote {

FileOutcome FilePane::save(const Session& session) {
    FileOutcome outcome = save_tuning_as(path_, session);
    saved_ = outcome.failed ? saved_ : session.upcoming_tuning();
    in_use_ = outcome.failed ? in_use_ : path();
    return outcome;
}

std::vector<Setting> FilePane::reload(Session& session, std::span<const Setting> edited) {
    const Tuning before = saved_.value_or(session.upcoming_tuning());
    saved_ = before;
    apply_settings(*saved_, edited);
    std::vector<Setting> news = changes_between(before, *saved_); // None, if the edit was our own save.
    for (const Setting& setting : news) {
        session.send(setting);
    }
    return news;
}

void FilePane::draw(Session& session) {
    if (tuning_ != session.upcoming_tuning()) {
        outcome_ = {}; // "Saved" would no longer be true.
    }
    put_text("Tuning file", Ink::faint);
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    ImGui::InputText("##path", &path_);
    ring_if_active();

    const ImVec2 button{(ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2, em(1.75F)};
    if (ImGui::Button("Save", button)) {
        outcome_ = save(session);
    }
    ImGui::SameLine();
    if (ImGui::Button("Load", button)) {
        outcome_ = load_tuning_into(path_, session);
        saved_ = outcome_.failed ? saved_ : session.upcoming_tuning();
        in_use_ = outcome_.failed ? in_use_ : path();
    }
    tuning_ = session.upcoming_tuning();
    put_wrapped(outcome_.message, outcome_.failed ? Ink::red : Ink::green);
}

} // namespace coyote
