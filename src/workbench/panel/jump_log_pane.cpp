#include "workbench/panel/jump_log_pane.hpp"

#include "os/report.hpp"
#include "workbench/panel/locomotion_key.hpp"
#include "workbench/panel/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace coyote {
namespace {

constexpr std::size_t histogram_bins = 15;
constexpr double histogram_step = 0.15; ///< A histogram spans a whole number of these seconds, one past the window.
constexpr float histogram_ems = 3;

Ink ink_of_jump(JumpKind kind) {
    switch (kind) {
    case JumpKind::coyote:
        return Ink::accent;
    case JumpKind::buffered:
        return Ink::blue;
    case JumpKind::ladder:
        return swatch_of(Locomotion::climb).ink;
    case JumpKind::water:
        return swatch_of(Locomotion::swim).ink;
    case JumpKind::rope:
        return swatch_of(Locomotion::swing).ink;
    default:
        return Ink::text;
    }
}

void paint_bins(const std::vector<AgeBin>& bins, ImVec2 low, ImVec2 high, Ink ink) {
    constexpr int least_scale = 4;
    int tallest = least_scale;
    for (const AgeBin& bin : bins) {
        tallest = std::max(tallest, bin.jumps + bin.misses);
    }
    const float width = (high.x - low.x) / static_cast<float>(bins.size());
    const auto top_of = [&](int count) {
        return std::round(high.y - (high.y - low.y) * static_cast<float>(count) / static_cast<float>(tallest));
    };
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    for (std::size_t index = 0; index < bins.size(); ++index) {
        const float left = std::round(low.x + width * static_cast<float>(index));
        const float right = std::round(low.x + width * static_cast<float>(index + 1)) - 1;
        const auto [jumps, misses] = bins[index];
        draw.AddRectFilled({left, top_of(jumps)}, {right, high.y}, colour_of(ink));
        draw.AddRectFilled({left, top_of(jumps + misses)}, {right, top_of(jumps)}, colour_of(Ink::red));
    }
}

/// The shaded part is the window as it is now.
void draw_histogram(const JumpLog& log, Window window, double limit, float width) {
    const bool coyote = window == Window::coyote;
    const JumpKind kind = coyote ? JumpKind::coyote : JumpKind::buffered;
    const double span = (std::max(std::ceil(limit / histogram_step), 1.0) + 1) * histogram_step;
    ImGui::BeginGroup();
    put_text(coyote ? "Ground age" : "Press age", ink_of_jump(kind));
    ImGui::Dummy({width, em(histogram_ems)});
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float limit_x = std::round(low.x + width * static_cast<float>(limit / span));
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(low, high, colour_of(Ink::raised));
    draw.AddRectFilled(low, {limit_x, high.y}, colour_of(ink_of_jump(kind), 0.15F));
    paint_bins(log.histogram(window, span, histogram_bins), low, high, ink_of_jump(kind));
    draw.AddRectFilled({limit_x, low.y}, {limit_x + 1, high.y}, colour_of(Ink::text));

    const std::string rescued = fmt::format("saved {:.0f}%", log.share(kind) * 100);
    paint_text({high.x - width_of(rescued), low.y - ImGui::GetTextLineHeightWithSpacing()}, rescued, Ink::faint);
    const std::string mark = fmt::format("{:.0f}", limit * 1000);
    const std::string end = milliseconds(span);
    const float mark_x =
        std::clamp(limit_x - width_of(mark) / 2, low.x, std::max(low.x, high.x - width_of(end + " " + mark)));
    paint_text({mark_x, high.y}, mark, Ink::text);
    paint_text({high.x - width_of(end), high.y}, end, Ink::faint);
    ImGui::Dummy({width, em(0.875F)});
    ImGui::EndGroup();
    explain(coyote ? "How long after leaving a ledge jump was pressed. Coyote time, shaded, saved this share of all "
                     "jumps. Red presses came too late."
                   : "How long before landing jump was pressed. The buffer, shaded, saved this share of all jumps. "
                     "Red presses came too early.");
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
    const bool has_ground_age =
        jump.kind != JumpKind::ladder && jump.kind != JumpKind::water && jump.kind != JumpKind::rope;
    draw_row(name_of(jump.kind), ink_of_jump(jump.kind), milliseconds(jump.press_age),
             has_ground_age ? milliseconds(jump.ground_age) : "", Ink::text);
}

void draw_entry(const JumpMissed& miss) {
    if (miss.window == Window::coyote) {
        draw_row("missed coyote time", Ink::red, "", milliseconds(miss.by) + " late", Ink::red);
    } else {
        draw_row("missed the buffer", Ink::red, milliseconds(miss.by) + " early", "", Ink::red);
    }
}

void draw_entries(const JumpLog& log) {
    if (!ImGui::BeginTable("jumps", 3, ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX)) {
        return;
    }
    ImGui::TableSetupColumn("kind", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("press", ImGuiTableColumnFlags_WidthFixed, em(5.5F));
    ImGui::TableSetupColumn("ground", ImGuiTableColumnFlags_WidthFixed, em(5.5F));
    draw_row("Newest first", Ink::faint, "Press age", "Ground age", Ink::faint);
    ImGuiListClipper in_sight;
    in_sight.Begin(static_cast<int>(log.entries().size()));
    while (in_sight.Step()) {
        for (int index = in_sight.DisplayStart; index < in_sight.DisplayEnd; ++index) {
            std::visit([](const auto& each) { draw_entry(each); }, log.entries()[static_cast<std::size_t>(index)]);
        }
    }
    ImGui::EndTable();
}

} // namespace

void draw_near_misses(const pack::TesterPlays& plays, const Level& level) {
    const auto draw = [](const pack::PlayRecords& records, std::string_view where) {
        put_bold(fmt::format("Testers' {} {}", counted(records.size(), "attempt"), where));
        const std::vector<std::string> lines = pack::near_miss_texts(records);
        if (lines.empty()) {
            put_wrapped("No longer window would have saved a death.", Ink::faint);
        }
        std::ranges::for_each(lines, [](const std::string& line) { put_wrapped(line, Ink::accent); });
        ImGui::Separator();
    };
    const pack::PlayRecords here = plays.of(level);
    if (!here.empty()) {
        draw(here, "at this level");
    }
    if (here.size() < plays.all().size()) {
        draw(plays.all(), "at all levels");
    }
}

void draw_jump_log(JumpLog& log, const Tuning& tuning) {
    const float width = std::floor((ImGui::GetContentRegionAvail().x - em(1)) / 2);
    draw_histogram(log, Window::coyote, tuning.coyote_time, width);
    ImGui::SameLine(0, em(1));
    draw_histogram(log, Window::buffer, tuning.buffer_time, width);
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
    draw_entries(log);
}

} // namespace coyote
