#include "workbench/moves/move_numbers.hpp"

#include "workbench/model/slider_scale.hpp"
#include "workbench/moves/cancel_graph.hpp"
#include "workbench/panel/widgets.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

namespace coyote {
namespace {

constexpr float field_ems = 4.6F;

/// How a kind of number is shown and dragged.
struct MoveMeasure {
    const char* unit;
    double notches; ///< To a unit. A pixel of dragging is about one.
    double least = 0;
};
constexpr MoveMeasure in_seconds{"s", 200};
constexpr MoveMeasure in_metres{"m", 20};
constexpr MoveMeasure in_points{"", 2};
constexpr MoveMeasure as_speed{"m/s", 10, std::numeric_limits<double>::lowest()};

/// Two columns of numbers.
class PaneForm {
public:
    PaneForm(MoveField part, const MoveEdits& unsaved, NumberEntry& entry, MoveEdits& edits)
        : field_(std::move(part)), unsaved_(unsaved), entry_(entry), edits_(edits),
          column_(ImGui::GetContentRegionAvail().x / 2) {}

    /// Shows one of a key's numbers.
    void number(const char* label, const char* key, MoveMeasure measure, std::vector<double> numbers,
                std::size_t shown = 0) {
        field_.key = key;
        const float gutter = em(0.5F);
        const bool second = count_++ % 2 == 1;
        if (second) {
            ImGui::SameLine(column_ + gutter);
        }
        ImGui::AlignTextToFramePadding();
        put_text(label, unsaved_.contains(field_) ? Ink::blue : Ink::text);
        ImGui::SameLine((second ? 2 * column_ : column_ - gutter) - em(field_ems));
        ImGui::SetNextItemWidth(em(field_ems));
        ImGui::PushID(label);
        const double before = numbers[shown];
        const std::optional<double> value =
            entry_.widget == ImGui::GetID("##typed") ? typed(measure) : dragged(before, measure);
        if (numbers[shown] = std::max(value.value_or(before), measure.least); value && numbers[shown] != before) {
            edits_[field_] = numbers;
        }
        explain(fmt::format("{}: drag it, or double-click to type.", key));
        ImGui::PopID();
    }

private:
    std::optional<double> dragged(double before, MoveMeasure measure) {
        double ignored = before; // ImGui hands over each sliver of a drag, so the whole of it is measured here.
        const std::string format = *measure.unit == '\0' ? "%g" : fmt::format("%g {}", measure.unit);
        const bool moved =
            ImGui::DragScalar("##number", ImGuiDataType_Double, &ignored, 1, nullptr, nullptr, format.c_str(),
                              ImGuiSliderFlags_NoRoundToFormat | ImGuiSliderFlags_NoInput);
        if (ImGui::IsItemActivated()) {
            *dragged_from(before) = static_cast<float>(before);
        }
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            entry_ = {.widget = ImGui::GetID("##typed"), .text = fmt::format("{}", before), .before = before};
        }
        if (!moved) {
            return std::nullopt;
        }
        const double notches = *dragged_from(before) * measure.notches + ImGui::GetMouseDragDelta(0, 0).x / 2;
        return std::round(notches) / measure.notches + 0.0;
    }

    /// Each key counts at once, so that a click on another move loses nothing. Text that is no number changes nothing.
    std::optional<double> typed(MoveMeasure measure) {
        if (!entry_.focused) {
            ImGui::SetKeyboardFocusHere();
        }
        const bool changed = ImGui::InputText("##typed", &entry_.text, ImGuiInputTextFlags_AutoSelectAll);
        ring_if_active();
        if (ImGui::IsItemActive()) {
            entry_.focused = true;
        } else if (entry_.focused) {
            entry_.widget = 0;
        }
        return changed ? std::optional{typed_number(entry_.text, measure.unit).value_or(entry_.before)} : std::nullopt;
    }

    static float* dragged_from(double otherwise) {
        return ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("from"), static_cast<float>(otherwise));
    }

    MoveField field_;
    const MoveEdits& unsaved_;
    NumberEntry& entry_;
    MoveEdits& edits_;
    float column_;
    int count_ = 0;
};

void fill(PaneForm form, const Hitbox& hitbox) {
    form.number("Damage", "damage", in_points, {hitbox.damage});
    form.number("Force", "force", in_points, {hitbox.force});
    form.number("Stun", "stun", in_seconds, {hitbox.stun});
    form.number("Hit-stop", "hit_stop", in_seconds, {hitbox.hit_stop});
    form.number("To stamina", "stamina_damage", in_points, {hitbox.stamina_damage});
    form.number("To posture", "posture_damage", in_points, {hitbox.posture_damage});
    form.number("Knock back", "knock", as_speed, {hitbox.knock.x, hitbox.knock.y}, 0);
    form.number("Knock up", "knock", as_speed, {hitbox.knock.x, hitbox.knock.y}, 1);
    form.number("Launch", "launch_height", in_metres, {hitbox.launch_height});
    form.number("Gauge won", "gauge", in_points, {hitbox.gauge});
}

void fill(PaneForm form, const Thrust& thrust) {
    const Vec2 velocity = thrust.impulse.velocity;
    form.number("Forward", "velocity", as_speed, {velocity.x, velocity.y}, 0);
    form.number("Upward", "velocity", as_speed, {velocity.x, velocity.y}, 1);
    form.number("Height", "height", in_metres, {thrust.height});
}

void fill(PaneForm form, const CombatMove& move) {
    form.number("Length", "length", {in_seconds.unit, in_seconds.notches, 0.01}, {move.length});
    form.number("Fade in", "fade", in_seconds, {move.fade});
    form.number("Gauge cost", "gauge_cost", in_points, {move.gauge_cost});
    form.number("Armour", "armour", in_points, {move.armour});
}

} // namespace

void draw_move_numbers(const MoveList& list, const CombatMove& move, PartChoice chosen, const MoveEdits& unsaved,
                       NumberEntry& entry, MoveEdits& edits) {
    const PaneForm part{{move.name, chosen.part, chosen.index}, unsaved, entry, edits};
    if (chosen.part == MovePart::hitbox && chosen.index < move.hitboxes.size()) {
        fill(part, move.hitboxes[chosen.index]);
    } else if (chosen.part == MovePart::thrust && chosen.index < move.thrusts.size()) {
        fill(part, move.thrusts[chosen.index]);
    } else if (chosen.part == MovePart::cancel && chosen.index < move.cancels.size()) {
        put_wrapped("Cancels into " + targets_text(list, move.cancels[chosen.index]) + ".", Ink::faint);
    }
    ImGui::Separator();
    fill(PaneForm{{move.name}, unsaved, entry, edits}, move);
}

} // namespace coyote
