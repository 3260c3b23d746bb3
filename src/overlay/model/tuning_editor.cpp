#include "overlay/model/tuning_editor.hpp"

#include <fmt/core.h>

#include <utility>

namespace coyote {
namespace {

constexpr std::string_view undo_hint = " Ctrl+Z undoes it.";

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

/// "tuning-B.toml" beside "tuning.toml", numbered if that is taken.
std::filesystem::path free_name_beside(const std::filesystem::path& file, std::string_view side) {
    std::filesystem::path name = file;
    name.replace_filename(fmt::format("{}-{}.toml", file.stem().string(), side));
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(name, ignored); ++number) {
        name.replace_filename(fmt::format("{}-{}{}.toml", file.stem().string(), side, number));
    }
    return name;
}

} // namespace

void TuningEditor::settle(const Session& session) {
    if (!std::exchange(begun_, true)) {
        saved_ = copy().tuning = copy().kept = unassisted(session.tuning());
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
    side_ = other_side();
    if (std::optional<Copy>& slot = copies_[static_cast<std::size_t>(side_)]; !slot) {
        slot = Copy{.tuning = saved_, .kept = saved_};
    }
    const std::string summary = summary_of(edited_tuning(session), copy().tuning);
    send_tuning(session, copy().tuning);
    tell(session, {.message = fmt::format("Playing {}: {}.", name_of(side_), summary)});
}

void TuningEditor::apply(Session& session, const Preset& preset) {
    settle(session);
    const std::size_t changes = send_tuning(session, preset.tuning);
    settle(session);
    tell(session, {.message = changes == 0 ? "That preset is in play already."
                                           : fmt::format("{} replaced your tuning.{}", preset.name, undo_hint)});
}

bool TuningEditor::other_side_unsaved() const {
    const std::optional<Copy>& other = copies_[static_cast<std::size_t>(other_side())];
    return other && other->tuning != other->kept && other->tuning != saved_;
}

bool TuningEditor::has_unsaved(const Session& session) const {
    return !unsaved(session).empty();
}

std::vector<Tuning> TuningEditor::unsaved(const Session& session) const {
    std::vector<Tuning> tunings;
    if (begun_ && edited_tuning(session) != saved_) {
        tunings.push_back(edited_tuning(session));
    }
    if (other_side_unsaved()) {
        tunings.push_back(copies_[static_cast<std::size_t>(other_side())]->tuning);
    }
    return tunings;
}

void TuningEditor::mark_saved(const Session& session) {
    settle(session);
    saved_ = copy().kept = copy().tuning;
    in_use_ = path();
}

FileOutcome TuningEditor::save(const Session& session) {
    FileOutcome outcome = save_tuning_as(typed_path_, edited_tuning(session));
    if (!outcome.failed) {
        mark_saved(session);
    }
    tell(session, outcome);
    return outcome;
}

FileOutcome TuningEditor::save_both_sides(const Session& session) {
    FileOutcome outcome = save(session);
    if (!outcome.failed && other_side_unsaved()) {
        Copy& other = *copies_[static_cast<std::size_t>(other_side())];
        const std::filesystem::path file = free_name_beside(path(), name_of(other_side()));
        outcome = save_tuning_as(file.string(), other.tuning);
        if (!outcome.failed) {
            other.kept = other.tuning;
            outcome.message = fmt::format("Saved {} and {}.", path().filename().string(), file.filename().string());
        }
        tell(session, outcome);
    }
    return outcome;
}

void TuningEditor::load(Session& session) {
    settle(session);
    const Tuning before = copy().tuning;
    FileOutcome outcome = load_tuning_into(typed_path_, session);
    if (!outcome.failed) {
        mark_saved(session);
        outcome.message += before != saved_ ? undo_hint : "";
    }
    tell(session, outcome);
}

std::vector<Setting> TuningEditor::reload(Session& session, std::span<const Setting> edited) {
    settle(session);
    const Tuning before = saved_;
    apply_settings(saved_, edited);
    std::vector<Setting> news = changes_between(before, saved_); // None, if the edit was our own save.
    for (const Setting& setting : news) {
        session.send(setting);
    }
    return news;
}

FileOutcome TuningEditor::notice(const Session& session) const {
    return edited_tuning(session) == noticed_ ? notice_ : FileOutcome{};
}

void TuningEditor::tell(const Session& session, FileOutcome notice) {
    notice_ = std::move(notice);
    noticed_ = edited_tuning(session);
}

} // namespace coyote
