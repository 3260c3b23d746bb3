#include "overlay/jump_log_pane.hpp"

#include "overlay/theme.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

Ink ink_of(JumpKind kind) {
    if (kind == JumpKind::coyote) {
        return Ink::accent;
    }
    return kind == JumpKind::buffered ? Ink::blue : Ink::text;
}

std::string milliseconds(double seconds) {
    return fmt::format("{:.0f} ms", seconds * 1000);
}

void draw_shares(const JumpLog& log) {
    put_text("Rescued by", Ink::faint);
    ImGui::SameLine();
    put_text(fmt::format("coyote time {:.0f}%", log.share(JumpKind::coyote) * 100), ink_of(JumpKind::coyote));
    ImGui::SameLine(0, em(1));
    put_text(fmt::format("the buffer {:.0f}%", log.share(JumpKind::buffered) * 100), ink_of(JumpKind::buffered));

    ImGui::Dummy({ImGui::GetContentRegionAvail().x, em(0.375F)});
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    ImVec2 from = ImGui::GetItemRectMin();
    draw.AddRectFilled(from, ImGui::GetItemRectMax(), colour_of(Ink::hovered));
    for (const JumpKind kind : {JumpKind::coyote, JumpKind::buffered}) {
        const float to = from.x + ImGui::GetItemRectSize().x * static_cast<float>(log.share(kind));
        draw.AddRectFilled(from, {to, ImGui::GetItemRectMax().y}, colour_of(ink_of(kind)));
        from.x = to;
    }
}

void draw_row(std::string_view what, Ink ink, std::string_view press, std::string_view ground, Ink figures) {
    ImGui::TableNextColumn();
    put_text(what, ink);
    ImGui::TableNextColumn();
    put_right(press, figures);
    ImGui::TableNextColumn();
    put_right(ground, figures);
}

void draw_entry(const Jumped& jump) {
    draw_row(name_of(jump.kind), ink_of(jump.kind), milliseconds(jump.press_age), milliseconds(jump.ground_age),
             Ink::text);
}

void draw_entry(const JumpMissed& miss) {
    if (miss.window == Window::coyote) {
        draw_row("missed coyote time", Ink::red, "", milliseconds(miss.by) + " late", Ink::red);
    } else {
        draw_row("missed the buffer", Ink::red, milliseconds(miss.by) + " early", "", Ink::red);
    }
}

void draw_entries(const JumpLog& log) {
    if (!ImGui::BeginTable("jumps", 3, ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX)) {
        return;
    }
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("kind", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("press", ImGuiTableColumnFlags_WidthFixed, em(5.5F));
    ImGui::TableSetupColumn("ground", ImGuiTableColumnFlags_WidthFixed, em(5.5F));
    draw_row("Newest first", Ink::faint, "Press age", "Ground age", Ink::faint);
    for (const JumpLog::Entry& entry : log.entries()) {
        std::visit([](const auto& each) { draw_entry(each); }, entry);
    }
    ImGui::EndTable();
}

} // namespace

void draw_jump_log(JumpLog& log) {
    if (log.entries().empty()) {
        put_wrapped("Play on. Each jump is listed here with its timing, and so is each press that just missed "
                    "coyote time or the buffer.",
                    Ink::faint);
        return;
    }
    put_text(fmt::format("Jumps: {}    Near misses: {}", log.jumps(), log.misses()));
    ImGui::SameLine(ImGui::GetContentRegionAvail().x - width_of("Clear") - 2 * ImGui::GetStyle().FramePadding.x);
    if (ImGui::SmallButton("Clear")) {
        log = {};
    }
    draw_shares(log);
    draw_entries(log);
}

} // namespace coyote
