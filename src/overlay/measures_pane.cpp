#include "overlay/measures_pane.hpp"

#include "overlay/theme.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace coyote {
namespace {

struct Measure {
    std::string_view label;
    double JumpMeasures::* value;
    std::string_view unit;
    int decimals;
};

constexpr std::array<Measure, 8> listed{{
    {"Launch speed", &JumpMeasures::launch_speed, "m/s", 2},
    {"Time to the apex", &JumpMeasures::time_to_apex, "s", 3},
    {"Time in the air", &JumpMeasures::air_time, "s", 3},
    {"Lowest jump, a tap", &JumpMeasures::lowest_jump, "m", 2},
    {"Highest jump, held", &JumpMeasures::highest_jump, "m", 2},
    {"Length of a running jump", &JumpMeasures::running_length, "m", 2},
    {"Widest gap", &JumpMeasures::widest_gap, "m", 2},
    {"Widest gap with coyote time", &JumpMeasures::widest_late_gap, "m", 2},
}};

void draw_row(const Measure& measure, double value, double shipped) {
    ImGui::TableNextColumn();
    put_text(measure.label, Ink::faint);
    ImGui::TableNextColumn();
    if (std::abs(value - shipped) >= std::pow(10.0, -measure.decimals)) {
        put_right(fmt::format("{:+.{}f}", value - shipped, measure.decimals), Ink::accent);
    }
    ImGui::TableNextColumn();
    put_right(fmt::format("{:.{}f}", value, measure.decimals));
    ImGui::TableNextColumn();
    put_text(measure.unit, Ink::faint);
}

} // namespace

void MeasuresPane::draw(const Tuning& tuning) {
    if (!measured_) {
        shipped_ = measure_jumps(Tuning{});
    }
    if (measured_ != tuning) {
        measured_ = tuning;
        measures_ = measure_jumps(tuning);
    }
    if (ImGui::BeginTable("measures", 4, ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX)) {
        ImGui::TableSetupColumn("measure", ImGuiTableColumnFlags_WidthStretch);
        ImGui::TableSetupColumn("change", ImGuiTableColumnFlags_WidthFixed, em(3.2F));
        ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthFixed, em(3));
        ImGui::TableSetupColumn("unit", ImGuiTableColumnFlags_WidthFixed, em(1.6F));
        for (const Measure& measure : listed) {
            draw_row(measure, measures_.*measure.value, shipped_.*measure.value);
        }
        ImGui::EndTable();
    }
}

} // namespace coyote
