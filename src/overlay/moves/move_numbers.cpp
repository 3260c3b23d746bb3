#include "overlay/moves/move_numbers.hpp"

#include "overlay/moves/cancel_graph.hpp"
#include "overlay/widgets.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

constexpr float field_ems = 4.6F;

/// How a kind of number is shown and dragged.
struct Measure {
    const char* format;
    double notches; ///< To a unit. A pixel of dragging is about one.
    double least = 0;
};
constexpr Measure in_seconds{"%g s", 200};
constexpr Measure in_metres{"%g m", 20};
constexpr Measure in_points{"%g", 2};
constexpr Measure as_speed{"%g m/s", 10, std::numeric_limits<double>::lowest()};

/// Two columns of numbers.
class Form {
public:
    Form(MoveField part, const MoveEdits& unsaved, MoveEdits& edits)
        : field_(std::move(part)), unsaved_(unsaved), edits_(edits), column_(ImGui::GetContentRegionAvail().x / 2) {}

    /// Shows one of a key's numbers.
    void number(const char* label, const char* key, Measure measure, std::vector<double> numbers,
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
        double& value = numbers[shown];
        const double before = value;
        if (ImGui::DragScalar("##number", ImGuiDataType_Double, &value, static_cast<float>(0.5 / measure.notches),
                              nullptr, nullptr, measure.format, ImGuiSliderFlags_NoRoundToFormat)) {
            if (!ImGui::GetIO().WantTextInput) {
                // ImGui hands over each sliver of a drag, so the whole of it is measured here.
                const double moved = ImGui::GetMouseDragDelta(0, 0).x / 2;
                value = std::round(*dragged_from(before) * measure.notches + moved) / measure.notches + 0.0;
            }
            value = std::max(value, measure.least);
            if (value != before) {
                edits_[field_] = numbers;
            }
        }
        if (ImGui::IsItemActivated()) {
            *dragged_from(before) = static_cast<float>(before);
        }
        ring_if_typing();
        explain(fmt::format("{}: drag it, or double-click to type.", key));
        ImGui::PopID();
    }

private:
    static float* dragged_from(double otherwise) {
        return ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("from"), static_cast<float>(otherwise));
    }

    static void ring_if_typing() {
        if (ImGui::GetIO().WantTextInput) {
            ring_if_active();
        }
    }

    MoveField field_;
    const MoveEdits& unsaved_;
    MoveEdits& edits_;
    float column_;
    int count_ = 0;
};

void fill(Form form, const Hitbox& hitbox) {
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

void fill(Form form, const Thrust& thrust) {
    const Vec2 velocity = thrust.impulse.velocity;
    form.number("Forward", "velocity", as_speed, {velocity.x, velocity.y}, 0);
    form.number("Upward", "velocity", as_speed, {velocity.x, velocity.y}, 1);
    form.number("Height", "height", in_metres, {thrust.height});
}

void fill(Form form, const CombatMove& move) {
    form.number("Length", "length", {in_seconds.format, in_seconds.notches, 0.01}, {move.length});
    form.number("Fade in", "fade", in_seconds, {move.fade});
    form.number("Gauge cost", "gauge_cost", in_points, {move.gauge_cost});
    form.number("Armour", "armour", in_points, {move.armour});
}

} // namespace

void draw_move_numbers(const MoveList& list, const CombatMove& move, PartChoice chosen, const MoveEdits& unsaved,
                       MoveEdits& edits) {
    const Form part{{move.name, chosen.part, chosen.index}, unsaved, edits};
    if (chosen.part == MovePart::hitbox && chosen.index < move.hitboxes.size()) {
        fill(part, move.hitboxes[chosen.index]);
    } else if (chosen.part == MovePart::thrust && chosen.index < move.thrusts.size()) {
        fill(part, move.thrusts[chosen.index]);
    } else if (chosen.part == MovePart::cancel && chosen.index < move.cancels.size()) {
        put_wrapped("Cancels into " + targets_text(list, move.cancels[chosen.index]) + ".", Ink::faint);
    }
    ImGui::Separator();
    fill(Form{{move.name}, unsaved, edits}, move);
}

} // namespace coyote
