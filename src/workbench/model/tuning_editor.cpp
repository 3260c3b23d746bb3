#include "workbench/model/tuning_editor.hpp"

#include <fmt/core.h>

#include <utility>

namespace coyote {
namespace {

Tuning edited_tuning(const Session& session) {
    return unassisted(session.upcoming_tuning());
}

std::string summary_of(const Tuning& from, const Tuning& to) {
    const std::vector<Setting> changes = changes_between(from, to);
    if (changes.size() == 1) {
        return fmt::format("{} is {}", changes.front().tunable->label, value_text(changes.front()));
    }
    return changes.empty() ? "no value changed" : fmt::format("{} values changed", changes.size());
}

} // namespace

void TuningEditor::settle(const Session& session) {
    if (!std::exchange(begun_, true)) {
        copy().saved = copy().tuning = unassisted(session.tuning());
    }
    if (const Tuning now = edited_tuning(session); now != copy().tuning) {
        copy().undo.push_back(std::exchange(copy().tuning, now));
        copy().redo.clear();
    }
    notice_ = notice(session);
}

void TuningEditor::undo(Session& session) {
    travel(session, copy().undo, copy().redo, "Undone");
}

void TuningEditor::redo(Session& session) {
    travel(session, copy().redo, copy().undo, "Redone");
}

void TuningEditor::travel(Session& session, std::vector<Tuning>& from, std::vector<Tuning>& to, std::string_view verb) {
    settle(session);
    if (from.empty()) {
        return;
    }
    to.push_back(std::exchange(copy().tuning, from.back()));
    from.pop_back();
    send_tuning(session, copy().tuning);
    tell(session, {.message = fmt::format("{}: {}.", verb, summary_of(to.back(), copy().tuning))});
}

void TuningEditor::switch_side(Session& session) {
    settle(session);
    if (!std::exchange(b_begun_, true)) {
        copy(Side::b) = {.tuning = saved(),
                         .saved = saved(),
                         .typed_path = as_typed(free_name_beside(path(Side::a), name_of(Side::b)))};
    }
    side_ = other_than(side_);
    const std::string summary = summary_of(edited_tuning(session), copy().tuning);
    send_tuning(session, copy().tuning);
    tell(session, {.message = fmt::format("Playing {}: {}.", name_of(side_), summary)});
}

void TuningEditor::apply(Session& session, const Preset& preset) {
    settle(session);
    const std::size_t changes = send_tuning(session, preset.tuning);
    settle(session);
    tell(session, {.message = changes == 0 ? "That preset is in play already."
                                           : fmt::format("{} replaced your tuning. Ctrl+Z undoes it.", preset.name)});
}

void TuningEditor::use_pack_values(Session& session, std::span<const Setting> values) {
    settle(session);
    const auto shipped = [](const Setting& setting) { return setting.tunable->get(Tuning{}); };
    const auto change_everywhere = [this](const Setting& setting, double from, double to) {
        const auto change = [&](Tuning& tuning) {
            if (setting.tunable->get(tuning) == from) {
                setting.tunable->set(tuning, to);
            }
        };
        for (Copy& each : copies_) {
            change(each.tuning);
            change(each.saved);
            std::ranges::for_each(each.undo, change);
            std::ranges::for_each(each.redo, change);
        }
    };
    for (const Setting& setting : std::exchange(pack_values_, {})) {
        change_everywhere(setting, setting.value, shipped(setting));
    }
    for (const Setting& setting : values) {
        if (setting.tunable->get(copy().tuning) == shipped(setting)) {
            change_everywhere(setting, shipped(setting), setting.value);
            pack_values_.push_back(setting);
        }
    }
    send_tuning(session, copy().tuning);
}

Tuning TuningEditor::tuning_of(Side side, const Session& session) const {
    return side == side_ ? edited_tuning(session) : copy(side).tuning;
}

std::vector<TuningEditor::Side> TuningEditor::unsaved(const Session& session) const {
    std::vector<Side> sides{Side::a, Side::b};
    std::erase_if(sides, [&](Side side) { return !begun_ || tuning_of(side, session) == copy(side).saved; });
    return sides;
}

void TuningEditor::take_in(Session& session, Side side, std::span<const Setting> settings) {
    if (side == side_) {
        for (const Setting& setting : settings) {
            session.send(setting);
        }
    } else if (!settings.empty()) {
        copy(side).undo.push_back(copy(side).tuning);
        copy(side).redo.clear();
        apply_settings(copy(side).tuning, settings);
    }
}

FileOutcome TuningEditor::notice(const Session& session) const {
    return edited_tuning(session) == noticed_ ? notice_ : FileOutcome{};
}

void TuningEditor::tell(const Session& session, FileOutcome notice) {
    notice_ = std::move(notice);
    noticed_ = edited_tuning(session);
}

} // namespace coyote
