#include "editor/panes/testers_pane.hpp"

#include "editor/panes/pane.hpp"
#include "os/report.hpp"
#include "workbench/panel/theme.hpp"
#include "workbench/panel/widgets.hpp"

#include <fmt/core.h>

#include <set>

namespace coyote::editor {

std::string TestersPane::add(const std::filesystem::path& file, const Level* level) {
    const auto count_here = [&] { return level != nullptr ? plays_->of(*level).size() : 0; };
    const std::size_t before = count_here();
    const std::size_t added = plays_->add(file);
    listed_for_.reset();
    return fmt::format("{}: {}, {} of them at this level", file.filename().string(), counted(added, "new attempt"),
                       count_here() - before);
}

void TestersPane::list_attempts(const Level& level) {
    constexpr std::array inks{Ink::teal, Ink::pink, Ink::blue, Ink::violet, Ink::brown, Ink::green};
    const pack::PlayRecords records = plays_->of(level);
    std::set<std::string> testers;
    std::size_t deaths = 0;
    std::size_t finished = 0;
    attempts_.clear();
    for (const auto& record : records) {
        testers.insert(record->tester);
        deaths += record->deaths.size();
        finished += record->finished ? 1U : 0U;
        const Ink ink = inks.at((testers.size() - 1) % inks.size());
        attempts_.push_back({record, record->lives(), is_of_this_edition(*record, level) ? ink : Ink::faint});
    }
    summary_ = pack::near_miss_texts(records);
    summary_.insert(summary_.begin(),
                    fmt::format("{}, {}, {} finished, {}", counted(testers.size(), "tester"),
                                counted(records.size(), "attempt"), finished, counted(deaths, "death")));
    watched_ = std::ranges::count(records, watched_) > 0 ? watched_ : nullptr;
}

std::optional<Vec2> TestersPane::update(const std::shared_ptr<const World>& world, LevelPicture& picture,
                                        Workspace& workspace, double frame_seconds) {
    const Level& level = world->level();
    if (const std::pair now{level.sources.front(), level.hash}; std::exchange(listed_for_, now) != now) {
        list_attempts(level);
    }
    if (playback_ && &playback_->record() != watched_.get()) {
        playback_.reset();
        picture.follow(nullptr);
        workspace.level_seconds = 0;
    }
    if (const auto record = playback_ ? nullptr : std::exchange(watched_, nullptr)) { // One with a bad tape is dropped.
        playback_.emplace(record, world);
        watched_ = record;
        runs_ = true;
    }
    if (!playback_) {
        return std::nullopt;
    }
    const bool moves = runs_ || wanted_seconds_;
    playback_->go_to(
        std::exchange(wanted_seconds_, std::nullopt).value_or(playback_->seconds() + (runs_ ? frame_seconds : 0)),
        world, picture);
    runs_ = runs_ && playback_->seconds() < watched_->seconds;
    workspace.level_seconds = playback_->seconds();
    return moves ? playback_->feet() : std::nullopt;
}

void TestersPane::draw_controls() {
    if (switch_button(runs_ ? "Pause" : "Play", false)) {
        runs_ = !runs_;
        wanted_seconds_ = playback_->seconds() < watched_->seconds ? std::nullopt : std::optional{0.0};
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-em(3.4F));
    if (auto seconds = static_cast<float>(playback_->seconds());
        ImGui::SliderFloat("##moment", &seconds, 0, static_cast<float>(watched_->seconds), "%.1f s")) {
        wanted_seconds_ = seconds;
    }
    ImGui::SameLine();
    if (switch_button("Stop", false, "Esc")) {
        stop_watching();
    }
    if (!playback_->plays_the_tape()) {
        put_wrapped("The level or the moves have changed since, so a ring follows the path that was recorded.",
                    Ink::faint);
    }
}

void TestersPane::draw(const Level& level, Workspace& workspace) {
    if (playback_ && watched_) {
        draw_controls();
    }
    ImGui::BeginChild("testers");
    for (const std::string& line : summary_) {
        put_wrapped(line, &line == summary_.data() ? Ink::text : Ink::accent);
    }
    ImGui::Checkbox("Show them on the level", &shows_paths_);
    hint("A cross is a death, and a ring is where a tester stopped. Grey is an earlier edition.");
    for (const ShownAttempt& attempt : attempts_) {
        for (const pack::Note& note : attempt.record->notes) {
            ImGui::PushID(&note);
            if (barred_entry(note_text(note, *attempt.record, level), Ink::yellow, false)) {
                workspace.asked.look_at = note.at;
            }
            ImGui::PopID();
        }
    }
    put_heading("Click an attempt to watch it");
    for (const ShownAttempt& attempt : attempts_) {
        ImGui::PushID(&attempt);
        if (barred_entry(attempt_text(*attempt.record, level), attempt.ink, watched_ && watched_ != attempt.record)) {
            watched_ = attempt.record;
        }
        ImGui::PopID();
    }
    ImGui::EndChild();
}

void TestersPane::draw_attempt_marks(TrailPen& pen, const ShownAttempt& attempt, const Bounds& in_sight) {
    constexpr std::size_t longest_label = 60;
    const pack::PlayRecord& record = *attempt.record;
    const auto is_seen = [&](Vec2 point) { return distance_between(in_sight, point) == 0; };
    for (const pack::RecordedDeath& death : record.deaths) {
        if (is_seen(death.at)) {
            pen.end_mark(death.at, attempt.ink, true);
        }
    }
    if (!record.finished && is_seen(record.ended_at)) {
        pen.end_mark(record.ended_at, attempt.ink, false);
    }
    for (const pack::Note& note : record.notes) {
        if (is_seen(note.at)) {
            pen.label(note.at + upward * 2, '"' + pack::plain_line(note.text, longest_label) + '"', Ink::yellow);
        }
    }
}

void TestersPane::draw_marks(const Viewport& view, const Bounds& open) const {
    constexpr std::size_t most_paths = 100; // More would hide the level. Every death is still marked.
    const Vec2 reach = view.size / view.pixels_per_metre / 2;
    const std::size_t stride = attempts_.size() / most_paths + 1;
    TrailPen pen{view, open};
    for (std::size_t index = 0; index < attempts_.size(); ++index) {
        const ShownAttempt& attempt = attempts_[index];
        if (watched_ ? watched_ != attempt.record : !shows_paths_) {
            continue;
        }
        for (const Outline& life :
             watched_ || index % stride == 0 ? std::span{attempt.lives} : std::span<const Outline>{}) {
            pen.path(life, attempt.ink, TrailPen::Stroke::thin);
        }
        draw_attempt_marks(pen, attempt, {view.centre - reach, view.centre + reach});
    }
    if (const std::optional<Vec2> feet = playback_ && !playback_->plays_the_tape() ? playback_->feet() : std::nullopt) {
        pen.end_mark(*feet + upward / 2, Ink::text, false);
    }
    pen.paint_labels();
}

} // namespace coyote::editor
