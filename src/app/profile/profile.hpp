#pragma once

#include "app/profile/progress.hpp"
#include "app/profile/save_file.hpp"
#include "app/profile/settings.hpp"

#include <utility>

namespace coyote {

/// For the results screen.
struct RunOutcome {
    std::optional<Micros> earlier_best; ///< Of its own kind, plain or marked, on the level as it is now.
    bool new_best = false;
};

/// A player's settings, progress and best runs, kept in a folder that other games may be using too. No trouble with a
/// file throws: it becomes a notice, and what could not be saved stays in memory until the next try.
class Profile {
public:
    /// Reads the folder. With an empty path nothing is saved.
    explicit Profile(std::filesystem::path folder);

    const Settings& settings() const { return settings_; }
    const PlayerProgress& progress() const { return progress_; }

    /// Saves what differs from `settings()`. It waits for the disk, so call it when a slider is let go.
    void set_settings(const Settings& settings);

    /// Call once for each attempt: at the goal, or when it is given up. A tape's replay counts for nothing.
    RunOutcome record(const LevelKey& level, const Session& session, RunFlags run_flags);

    /// For a player who skips the level before it.
    void open_level(const LevelKey& level);

    /// The best plain run on this edition of the level, for SceneView::show_ghost. None if it no longer reaches the
    /// goal of `world` in its time.
    std::optional<Tape> best_run(const LevelKey& level, const std::shared_ptr<const World>& world);

    /// Tries again to write what could not be. Call before quitting. True if all is saved.
    bool save();

    /// Those that are new since the last call.
    std::vector<Notice> take_notices() { return std::exchange(notices_, {}); }

private:
    template <typename Work>
    void in_folder(const Work& work);
    void sync_settings(std::vector<Notice>& notices);
    void sync_progress(std::vector<Notice>& notices);
    void migrate_from_version_1(std::vector<Notice>& notices);
    bool save_best_run(const std::filesystem::path& path, const Tape& tape, std::vector<Notice>& notices) const;

    std::filesystem::path folder_;
    Settings settings_;
    Settings saved_settings_; ///< `settings_` as it last was when all of it was saved.
    bool settings_read_ = false;
    PlayerProgress progress_;
    PlayerProgress saved_progress_;
    std::vector<std::pair<LevelKey, Run>> unsaved_runs_;
    std::vector<LevelKey> unsaved_openings_;
    std::map<std::filesystem::path, Tape> unsaved_best_runs_;
    /// The lengths of saved ones that no longer finish.
    std::map<std::filesystem::path, std::optional<Micros>> stale_best_runs_;
    std::vector<Notice> notices_;
    std::vector<Notice> standing_; ///< The troubles of the last try to save, which are not told twice.
};

} // namespace coyote
