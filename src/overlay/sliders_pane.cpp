#include "overlay/sliders_pane.hpp"

#include "overlay/theme.hpp"

#include <algorithm>

namespace coyote {
namespace {

/// The table puts the sections that matter most first.
constexpr std::size_t sections_open_at_first = 2;

} // namespace

SlidersPane::SlidersPane() {
    for (const Tunable& tunable : tunables()) {
        auto group = std::ranges::find_if(groups_, [&](const Group& each) { return each.section == tunable.section; });
        if (group == groups_.end()) {
            group = groups_.insert(group, {tunable.section, {}});
        }
        group->rows.emplace_back(tunable);
    }
}

void SlidersPane::draw(Session& session) {
    const Tuning tuning = session.upcoming_tuning();
    for (std::size_t index = 0; index < groups_.size(); ++index) {
        if (!draw_heading(groups_[index], tuning, index < sections_open_at_first)) {
            continue;
        }
        for (TunableRow& row : groups_[index].rows) {
            const double before = row.tunable().get(tuning);
            if (const double after = row.draw(before); after != before) {
                session.send(checked_setting(row.tunable(), after));
            }
        }
    }
}

bool SlidersPane::draw_heading(const Group& group, const Tuning& tuning, bool starts_open) {
    ImGui::PushFont(bold_font());
    const bool open = ImGui::CollapsingHeader(std::string(title_of(group.section)).c_str(),
                                              starts_open ? ImGuiTreeNodeFlags_DefaultOpen : ImGuiTreeNodeFlags_None);
    ImGui::PopFont();
    const auto changed = std::ranges::count_if(
        group.rows, [&](const TunableRow& row) { return row.tunable().get(tuning) != shipped_value(row.tunable()); });
    if (changed > 0 && !open) {
        const std::string note = std::to_string(changed) + " changed";
        ImGui::SameLine(ImGui::GetContentRegionAvail().x - width_of(note) - em(0.5F));
        put_text(note, Ink::accent);
    }
    return open;
}

} // namespace coyote
