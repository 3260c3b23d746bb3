#include "app/profile/profile.hpp"

#include "base/text.hpp"
#include "os/folder_lock.hpp"
#include "os/report.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

namespace fs = std::filesystem;

constexpr SaveFormat settings_format{.what = "settings", .editable = true};
constexpr SaveFormat progress_format{.what = "progress", .version = 3};
constexpr SaveFormat best_run_format{.what = "best run", .version = tape_version};

/// Readable, and yet different for two levels of one name.
fs::path best_run_stem(const fs::path& folder, const LevelKey& level) {
    constexpr std::size_t longest_name = 60;
    return folder / "best-runs" /
           fmt::format("{}-{:016x}", fs::path(level).stem().string().substr(0, longest_name), hash_bytes(level));
}

/// Each edition has its own, so that an edit which is taken back costs no ghost.
fs::path best_run_file(const fs::path& folder, const LevelKey& level, const LevelHash& edition) {
    return best_run_stem(folder, level) += "-" + hash_text(edition) + ".tape";
}

Notice notice_of_faults(std::span<const std::string> faults) {
    constexpr std::size_t most_listed = 10;
    std::string detail;
    for (const std::string& fault : faults.first(std::min(faults.size(), most_listed))) {
        detail += (detail.empty() ? "" : "\n") + fault;
    }
    return {
        fmt::format("Your settings have {} that cannot be used. The rest are in use.", counted(faults.size(), "line")),
        detail};
}

std::optional<Tape> read_tape(SaveFile& file) {
    std::optional<Tape> tape;
    file.read([&](std::string_view text, const std::string& name) { tape = parse_tape(text, name); });
    return tape;
}

/// Ends the tape at the goal, however long the play went on.
Tape tape_to_goal(const Session& session, Micros goal) {
    Tape tape = session.recording();
    std::erase_if(tape.inputs, [&](const StampedInput& input) { return input.stamp >= goal; });
    tape.length = goal;
    return tape;
}

/// A tape from before an edit, or from another build, may lead anywhere.
bool still_finishes(const Tape& tape, const std::shared_ptr<const World>& world) {
    if (!tape.level_hash || !matches(*tape.level_hash, world->level().hash)) {
        return false;
    }
    Session replay = replay_of(world, tape);
    while (!replay.state().finished_at && replay.state().clock.now() <= natural_end(tape)) {
        replay.step();
    }
    return replay.state().finished_at == tape.length;
}

} // namespace

template <typename Work>
void Profile::in_folder(const Work& work) {
    std::vector<Notice> troubles;
    if (folder_.empty()) {
        troubles.push_back({"There is no folder to save in, so nothing will be saved.", "the user has no data folder"});
    } else if (const FolderLock lock(folder_); lock.busy()) {
        troubles.push_back({"Another Coyote is holding up the saves. This one will try again later.",
                            folder_.string() + ": locked by another game"});
    } else {
        work(troubles);
    }
    for (const Notice& trouble : troubles) {
        if (std::ranges::find(standing_, trouble) == standing_.end()) {
            notices_.push_back(trouble);
            standing_.push_back(trouble);
        }
    }
}

Profile::Profile(fs::path folder) : folder_(std::move(folder)) {
    save();
}

void Profile::set_settings(const Settings& settings) {
    if (settings != settings_) {
        settings_ = settings;
        save();
    }
}

RunOutcome Profile::record(const LevelKey& level, const Session& session, RunFlags run_flags) {
    const Run run = run_of(session, run_flags);
    if (run_flags.has(RunFlag::tape) || (!run.time && run.deaths == 0)) {
        return {};
    }
    const bool plain = run_flags.empty();
    const LevelRecord before = progress_.of(level);
    const std::optional<Micros> best = (plain ? before.plain : before.marked).best_on(run.level_hash);
    const RunOutcome outcome{best, run.time && (!best || *run.time < *best)};
    progress_.levels[level].add(run);
    unsaved_runs_.emplace_back(level, run);
    if (const fs::path file = best_run_file(folder_, level, run.level_hash);
        plain && run.time && (!unsaved_best_runs_.contains(file) || run.time < unsaved_best_runs_[file].length)) {
        unsaved_best_runs_[file] = tape_to_goal(session, *run.time);
    }
    save();
    return outcome;
}

void Profile::open_level(const LevelKey& level) {
    progress_.levels[level].opened = true;
    unsaved_openings_.push_back(level);
    save();
}

std::optional<Tape> Profile::best_run(const LevelKey& level, const std::shared_ptr<const World>& world) {
    const LevelHash& edition = world->level().hash;
    std::vector<Tape> tapes;
    for (const LevelHash& stored : {edition, LevelHash{edition.first}}) {
        const fs::path path = best_run_file(folder_, level, stored);
        std::optional<Tape> saved;
        in_folder([&](std::vector<Notice>& notices) {
            SaveFile file(path, best_run_format, notices);
            saved = read_tape(file);
        });
        stale_best_runs_.erase(path);
        if (saved && still_finishes(*saved, world)) {
            tapes.push_back(std::move(*saved));
        } else if (saved) {
            stale_best_runs_[path] = saved->length;
        }
        if (const auto unsaved = unsaved_best_runs_.find(path);
            unsaved != unsaved_best_runs_.end() && still_finishes(unsaved->second, world)) {
            tapes.push_back(unsaved->second);
        }
    }
    return tapes.empty() ? std::nullopt : std::optional{std::ranges::min(tapes, {}, &Tape::length)};
}

bool Profile::save() {
    in_folder([&](std::vector<Notice>& notices) {
        sync_settings(notices);
        sync_progress(notices);
        std::erase_if(unsaved_best_runs_,
                      [&](const auto& each) { return save_best_run(each.first, each.second, notices); });
        std::erase_if(standing_, [&](const Notice& old) { return std::ranges::find(notices, old) == notices.end(); });
    });
    return settings_ == saved_settings_ && unsaved_runs_.empty() && unsaved_openings_.empty() &&
           unsaved_best_runs_.empty();
}

void Profile::sync_settings(std::vector<Notice>& notices) {
    SaveFile file(folder_ / "settings.txt", settings_format, notices);
    std::string text = settings_text(saved_settings_);
    SettingsFile on_disk{saved_settings_};
    file.read([&](std::string_view content, const std::string& name) {
        on_disk = parse_settings(content, name);
        text = content;
    });
    if (!on_disk.faults.empty()) {
        notices.push_back(notice_of_faults(on_disk.faults));
    }
    if (!std::exchange(settings_read_, true)) {
        settings_ = with_changes(on_disk.settings, saved_settings_, settings_);
        saved_settings_ = on_disk.settings;
    }
    // Another game's changes stay in the file, but do not move this one's volume or window in mid-play.
    if (settings_ != saved_settings_ &&
        file.write(edited_settings(text, with_changes(on_disk.settings, saved_settings_, settings_)))) {
        saved_settings_ = settings_;
    }
}

void Profile::sync_progress(std::vector<Notice>& notices) {
    SaveFile file(folder_ / "progress.txt", progress_format, notices);
    std::optional<double> version;
    file.read([&](std::string_view text, const std::string& name) {
        saved_progress_ = parse_progress(text, name);
        version = version_of(text);
    });
    if (version == 1) {
        migrate_from_version_1(notices);
    }
    if (version && *version <= 2) {
        keep_open_as_in_version_2(saved_progress_);
    }
    progress_ = saved_progress_;
    for (const LevelKey& level : unsaved_openings_) {
        progress_.levels[level].opened = true;
    }
    for (const auto& [level, run] : unsaved_runs_) {
        progress_.levels[level].add(run);
    }
    if ((!unsaved_runs_.empty() || !unsaved_openings_.empty()) && file.write(progress_text(progress_))) {
        saved_progress_ = progress_;
        unsaved_runs_.clear();
        unsaved_openings_.clear();
    }
}

/// It had one best run for each level, whatever the edition. Those are copied, and the progress is written anew with
/// the next run, so until then the folder is still good for the game that wrote it.
void Profile::migrate_from_version_1(std::vector<Notice>& notices) {
    const auto copy_best_run = [&](const LevelKey& from, const LevelKey& to) {
        SaveFile old(best_run_stem(folder_, from) += ".tape", best_run_format, notices);
        if (const std::optional<Tape> tape = read_tape(old); tape && tape->level_hash) {
            const fs::path file = best_run_file(folder_, to, *tape->level_hash);
            if (!save_best_run(file, *tape, notices)) {
                unsaved_best_runs_.emplace(file, *tape);
            }
        }
    };
    for (const auto& [old_key, key] : rekey_own_levels(saved_progress_, folder_ / "levels")) {
        copy_best_run(old_key, key);
    }
    for (const auto& [key, record] : saved_progress_.levels) {
        copy_best_run(key, key);
    }
}

bool Profile::save_best_run(const fs::path& path, const Tape& tape, std::vector<Notice>& notices) const {
    SaveFile file(path, best_run_format, notices);
    const std::optional<Tape> saved = read_tape(file);
    const auto stale = stale_best_runs_.find(path);
    const bool beaten =
        saved && saved->length <= tape.length && (stale == stale_best_runs_.end() || stale->second != saved->length);
    return beaten || file.write(tape_text(tape));
}

} // namespace coyote
