#include "editor/panes/property_rows.hpp"

#include "base/text.hpp"
#include "editor/panes/pane.hpp"
#include "tiled/edit/markup.hpp"
#include "tiled/format/classes.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace coyote::editor {
namespace {

constexpr float label_ems = 7.2F;

std::string help_of(const PropertySpec& spec) {
    if (spec.type != PropertyType::number) {
        return std::string{spec.help};
    }
    return fmt::format("{}\nFrom {} to {} {}\nDrag the name to change it.", spec.help, spec.min, spec.max, spec.unit);
}

std::optional<std::string> choice_from(std::span<const std::string> words, std::string_view chosen,
                                       ImGuiComboFlags flags = 0) {
    std::optional<std::string> picked;
    if (ImGui::BeginCombo("##choice", (flags & ImGuiComboFlags_NoPreview) != 0 ? nullptr : std::string{chosen}.c_str(),
                          flags)) {
        for (const std::string& word : words) {
            picked = list_entry(&word, word, Ink::text, word == chosen) ? word : picked;
        }
        ImGui::EndCombo();
    }
    return picked;
}

} // namespace

/// The name of a number can be dragged, in steps that suit its size.
std::optional<PropertyRows::Entry> PropertyRows::label(const PropertySpec& spec, double number, bool is_set) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::InvisibleButton("name", {em(label_ems), ImGui::GetFrameHeight()});
    paint_text({corner.x, corner.y + ImGui::GetStyle().FramePadding.y}, spec.name, is_set ? Ink::text : Ink::faint);
    hint(help_of(spec));
    std::optional<Entry> entry;
    if (spec.type == PropertyType::number) {
        drag_start_ = ImGui::IsItemActivated() ? number : drag_start_;
        const double step =
            std::abs(drag_start_) >= 30 && spec.unit != "m" ? 1 : std::min(0.05, (spec.max - spec.min) / 200);
        const double steps = std::round(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left).x / em(0.2F));
        if ((ImGui::IsItemActive() || ImGui::IsItemDeactivated()) && steps != 0) {
            entry = {tiled::number_text(std::clamp(drag_start_ + steps * step, spec.min, spec.max)),
                     ImGui::IsItemActive()};
        }
        if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        }
    }
    ImGui::SameLine(0, 0);
    ImGui::SetNextItemWidth(-em(1.6F));
    return entry;
}

std::optional<PropertyRows::Entry> PropertyRows::number_field(const PropertySpec& spec, const std::string& shown) {
    const std::optional<std::string> typed = fields_[ImGui::GetID("field")].draw(shown, spec.unit);
    if (!typed) {
        return std::nullopt;
    }
    const std::optional<double> number = parse_number(*typed);
    if (!number || *number < spec.min || *number > spec.max) {
        complaint_ = fmt::format("'{}' must be a number from {} to {}, not {}", spec.name, spec.min, spec.max,
                                 in_quotes(*typed));
        return std::nullopt;
    }
    return Entry{tiled::number_text(*number)};
}

std::optional<PropertyRows::Entry> PropertyRows::text_field(const PropertySpec& spec, const std::string& shown,
                                                            std::span<const std::string> offers) {
    const ImGuiID id = ImGui::GetID("text");
    std::string idle = shown;
    std::string& text = typing_in_ == id ? typed_ : idle;
    ImGui::SetNextItemWidth(-em(1.6F) - (offers.empty() ? 0 : ImGui::GetFrameHeight()));
    if (spec.name == property::text.name) {
        ImGui::InputTextMultiline("##text", &text, {0, em(3.6F)});
    } else {
        ImGui::InputText("##text", &text);
    }
    ring_if_active();
    std::optional<Entry> entry;
    if (ImGui::IsItemActive() && typing_in_ != id) {
        typing_in_ = id;
        typed_ = idle;
    } else if (!ImGui::IsItemActive() && typing_in_ == id) {
        typing_in_ = 0;
        entry = typed_ != shown ? std::optional{Entry{typed_}} : std::nullopt;
    }
    if (!offers.empty()) {
        ImGui::SameLine(0, 0);
        if (std::optional<std::string> word =
                choice_from(offers, shown, ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft)) {
            entry = {std::move(word)};
        }
    }
    return entry;
}

std::optional<PropertyRows::Entry> PropertyRows::draw_number(const PropertySpec& spec, double value) {
    ImGui::PushID(spec.name.data(), spec.name.data() + spec.name.size());
    const std::optional<Entry> dragged = label(spec, value, true);
    const std::optional<Entry> typed = number_field(spec, dragged ? *dragged->value : tiled::number_text(value));
    ImGui::PopID();
    return dragged ? dragged : typed;
}

std::optional<PropertyRows::Entry> PropertyRows::draw(const PropertySpec& spec, const tiled::Property* given,
                                                      std::span<const std::string> offers) {
    const tiled::Properties alone = given != nullptr ? tiled::Properties{*given} : tiled::Properties{};
    const PropertyValues values{alone};
    const bool is_reference =
        spec.type == PropertyType::object || (given != nullptr && given->type == PropertyType::object);
    const bool is_set = given != nullptr && !given->value.empty() && !(is_reference && given->value == "0");
    const std::optional<std::string> text = is_set ? std::optional{given->value} : std::nullopt;
    ImGui::PushID(spec.name.data(), spec.name.data() + spec.name.size());
    std::optional<Entry> entry = label(spec, values.number(spec), is_set);
    std::optional<Entry> from_field;
    if (spec.type == PropertyType::flag) {
        bool on = values.flag(spec);
        from_field = ImGui::Checkbox("##flag", &on) ? std::optional{Entry{fmt::to_string(on)}} : std::nullopt;
    } else if (!spec.choices.empty()) {
        const std::vector<std::string> words{spec.choices.begin(), spec.choices.end()};
        if (std::optional<std::string> word = choice_from(words, words[values.choice<std::size_t>(spec)])) {
            from_field = {std::move(word)};
        }
    } else if (spec.type == PropertyType::number) {
        const std::string settled = text.value_or(tiled::number_text(spec.fallback));
        from_field = number_field(spec, entry ? *entry->value : settled);
    } else if (is_reference) {
        ImGui::AlignTextToFramePadding();
        put_text(is_set ? "object " + given->value : "none", is_set ? Ink::text : Ink::faint);
    } else {
        from_field = text_field(spec, text.value_or(""), offers);
    }
    if (is_set) {
        ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight());
        from_field = turning_arrow_button("reset", Turning::back, Ink::faint) ? Entry{} : from_field;
        hint("Back to its default");
    }
    ImGui::PopID();
    return entry ? entry : from_field;
}

} // namespace coyote::editor
