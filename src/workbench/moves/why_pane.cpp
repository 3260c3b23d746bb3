#include "workbench/moves/why_pane.hpp"

#include "workbench/panel/widgets.hpp"

#include <fmt/format.h>

namespace coyote {
namespace {

constexpr float move_name_ems = 6.5F;

void put_row(std::string_view name, Ink name_ink, std::string_view text, Ink ink) {
    put_text(name, name_ink);
    ImGui::SameLine(std::max(em(move_name_ems), width_of(name) + em(1.5F)));
    put_wrapped(text, ink);
}

void draw_record(const PressRecord& record) {
    put_row("Fighter", Ink::faint, record.situation, Ink::faint);
    if (!record.waiting.empty()) {
        put_row("Behind it", Ink::faint, record.waiting, Ink::faint);
    }
    for (const Candidate& candidate : record.candidates) {
        const Ink ink = candidate.close ? Ink::text : Ink::faint;
        if (candidate.reason.empty()) {
            put_row(candidate.move, Ink::green, record.came_out ? "chosen" : "it would have been chosen", Ink::green);
        } else {
            put_row(candidate.move, ink, candidate.reason, ink);
        }
    }
    ImGui::Spacing();
}

} // namespace

void draw_why_pane(const PressLog& log, const Session& session) {
    const PressBuffer& buffer = session.state().commands.buffer;
    const std::string waiting = buffer_text(buffer, session.world().moves());
    std::string directions;
    for (const DirectionChange& change : buffer.directions.changes()) {
        directions += fmt::format("{} ", change.direction);
    }
    put_row("Buffer", Ink::faint, waiting.empty() ? "empty" : waiting, Ink::text);
    put_row("Directions", Ink::faint, directions.empty() ? "none yet" : directions, Ink::text);
    ImGui::Separator();
    if (log.stories().empty()) {
        put_wrapped("Attack, and each press is listed here with the reason for every move that it did not start.",
                    Ink::faint);
    }
    // The latest press that came to nothing lies open, since that is the one in question.
    const auto in_question = std::ranges::find(log.stories(), false, &PressRecord::came_out);
    for (const PressRecord& record : log.stories()) {
        const bool open = in_question != log.stories().end() && &record == &*in_question;
        const std::string id = fmt::format("{} {} {} {}", record.left_at.count(), record.press, record.waited, open);
        ImGui::PushStyleColor(ImGuiCol_Text, colour_of(record.came_out ? Ink::text : Ink::red));
        const bool shown = ImGui::TreeNodeEx(id.c_str(),
                                             ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth |
                                                 (open ? ImGuiTreeNodeFlags_DefaultOpen : 0),
                                             "%s %s", record.press.c_str(), record.outcome.c_str());
        ImGui::PopStyleColor();
        ImGui::SameLine();
        put_right(milliseconds(record.waited), Ink::faint);
        explain("How long it waited in the buffer.");
        if (shown) {
            draw_record(record);
        }
    }
}

} // namespace coyote
