#include "workbench/panel/levels_pane.hpp"

#include "workbench/panel/widgets.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

struct Figure {
    std::string text;
    bool fresh = false;
};

Figure window_figure(const Trial& trial) {
    if (!trial.solution) {
        return {};
    }
    const std::vector<TimedMark>& marks = trial.solution->marks;
    const double seconds = marks.empty() ? solver::widest_window : marks.front().seconds;
    return {trial.solution->route ? fmt::format("{:.0f}", seconds * 1000) : "-", trial.has_verdict()};
}

Figure deaths_figure(const Trial& trial) {
    if (trial.has_verdict() && !trial.has_route()) {
        return {"-", true};
    }
    if (!trial.deaths) {
        return {"...", false};
    }
    const double deaths = trial.deaths->result.deaths;
    return {fmt::format("{:.{}f}", deaths, deaths < 9.95 ? 1 : 0), trial.has_deaths()};
}

/// "240 » 150", or one figure if they are the same.
void draw_figures(const Figure& before, const Figure& now) {
    ImGui::TableNextColumn();
    if (before.fresh && before.text != now.text) {
        const std::string was = before.text + " » ";
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        paint_text({std::round(corner.x + ImGui::GetContentRegionAvail().x - width_of(was + now.text)), corner.y}, was,
                   Ink::faint);
    }
    put_right(now.text, now.fresh ? Ink::text : Ink::faint);
}

std::string cut_to_fit(const std::string& text) {
    const float room = ImGui::GetContentRegionAvail().x;
    const char* rest = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room - width_of(".."), 0, text.c_str(), nullptr, &rest);
    return width_of(text) <= room ? text : std::string(text.c_str(), rest) + "..";
}

void draw_level_headings() {
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("level", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("standing", ImGuiTableColumnFlags_WidthFixed, em(3.7F));
    ImGui::TableSetupColumn("window", ImGuiTableColumnFlags_WidthFixed, em(4.2F));
    ImGui::TableSetupColumn("deaths", ImGuiTableColumnFlags_WidthFixed, em(3.3F));
    ImGui::TableNextColumn();
    put_text("Level", Ink::faint);
    ImGui::TableNextColumn();
    ImGui::TableNextColumn();
    put_right("Window", Ink::faint);
    explain("The tightest window of the route in milliseconds, before and now.");
    ImGui::TableNextColumn();
    put_right("Deaths", Ink::faint);
    explain("The mean for a simulated player, before and now.");
}

} // namespace

Ink ink_of(Standing standing) {
    constexpr std::array<Ink, standing_names.size()> inks{Ink::red,    Ink::red,    Ink::red,    Ink::violet,
                                                          Ink::accent, Ink::yellow, Ink::accent, Ink::green,
                                                          Ink::blue,   Ink::blue,   Ink::blue,   Ink::faint};
    return inks[static_cast<std::size_t>(standing)];
}

const LevelRow* draw_level_rows(std::span<const LevelRow> rows, const std::filesystem::path& open_level) {
    if (!ImGui::BeginTable("levels", 4, ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX | ImGuiTableFlags_ScrollY)) {
        return nullptr;
    }
    draw_level_headings();
    const LevelRow* clicked = nullptr;
    for (const LevelRow& row : rows) {
        const LevelTest& test = *row.test;
        ImGui::TableNextRow();
        ImGui::TableNextColumn();
        ImGui::PushID(test.file.string().c_str());
        clicked = ImGui::Selectable("", test.file == open_level, ImGuiSelectableFlags_SpanAllColumns) ? &row : clicked;
        ImGui::PopID();
        if (ImGui::IsItemHovered()) {
            explain(details_text(row));
        }
        ImGui::SameLine(0, 0);
        put_text(cut_to_fit(test.file.stem().string()), row.stale ? Ink::faint : Ink::text);
        ImGui::TableNextColumn();
        put_text(name_of(row.standing), row.stale ? Ink::faint : ink_of(row.standing));
        if (row.standing != Standing::error && row.standing != Standing::pending) {
            const Figure window = window_figure(test.now);
            draw_figures(window_figure(test.before), {window.text, window.fresh && !test.change_is_unsure()});
            draw_figures(deaths_figure(test.before), deaths_figure(test.now));
        }
    }
    ImGui::EndTable();
    return clicked;
}

} // namespace coyote
