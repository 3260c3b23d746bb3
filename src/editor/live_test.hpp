#pragma once

#include "analysis/ledge_reach.hpp"
#include "editor/level_builder.hpp"
#include "repair/repair.hpp"
#include "workbench/model/level_watch.hpp"

#include <list>

namespace coyote::editor {

/// What came of a window that was asked for.
struct WindowNews {
    std::string text;
    bool was_set = false;
    LevelHash level;
};

/// Keeps the verdict, the repairs and the reach of a ledge up to date with the level being edited. Other threads do
/// the work.
class LiveTest {
public:
    struct Options {
        double least_window_seconds = 0.1;
        bool shows_route = true;
        bool shows_heat = true;
        bool shows_reach = true;
    };

    LiveTest() = default;
    LiveTest(const LiveTest&) = delete;
    LiveTest& operator=(const LiveTest&) = delete;
    ~LiveTest() { rest(); }

    /// Call in each frame of the editor. `ledge` is a point on the one whose reach is wanted.
    void update(const BuiltLevel& level, const Tuning& tuning, const std::optional<playtest::Skill>& skill,
                std::optional<Vec2> ledge, double frame_seconds);

    /// Call when the editor closes.
    void rest();

    Options& options() { return options_; }
    const Options& options() const { return options_; }

    /// Null for a level that lacks a spawn or a goal.
    const LevelTest* test() const;
    std::optional<double> progress() const { return testable_ ? watch_.progress() : std::nullopt; }

    const std::vector<repair::Fault>& faults() const { return faults_; }

    /// The one that the repairs are for: the worst, unless another has been chosen.
    const repair::Fault* fault() const {
        return jobs_.empty() || jobs_.back().cancelled ? nullptr : &jobs_.back().request.fault;
    }
    void choose(const repair::Fault& fault) { chosen_ = fault; }

    /// Seeks the landing that gives an input this window. It comes as the one repair.
    void ask_for_window(const solver::Timing& timing, double seconds);
    bool sets_a_window() const { return fault() != nullptr && jobs_.back().request.aim == repair::Aim::set_window; }
    bool awaits_a_window() const { return wanted_window_.has_value(); }

    /// Call on making that repair.
    void stop_setting_window();

    /// It stays until the level is next edited.
    const WindowNews* window_news() const { return news_ && news_->level == level_ ? &*news_ : nullptr; }

    /// Those proved so far, the smallest first.
    std::vector<repair::Repair> repairs() const;
    bool seeks_repairs() const;

    const std::vector<ReachStrip>& reach() const { return reach_; }

private:
    struct RepairJob {
        Version version;
        repair::Request request;
        std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
        std::atomic<bool> cancelled = false;
        mutable std::mutex mutex; ///< Over the next two.
        std::vector<repair::Repair> found;
        std::optional<repair::Repair> too_easy; ///< The nearest to a wanted window, if that is not near.
        std::future<void> done;                 ///< Last, since its destructor waits for a thread that uses the rest.
    };

    void take_edit(const BuiltLevel& level, const Tuning& tuning);
    void update_window_news(bool is_settled);
    void cancel_repairs();
    void list_faults(const LevelTest& tested, const Version& version);
    void pass_over_a_hard_fault(const Version& version);
    std::optional<repair::Request> wanted_repair(const Trial& trial) const;
    void update_repairs(const BuiltLevel& level, const Tuning& tuning);
    void start_repairs(const BuiltLevel& level, repair::Request request, std::vector<repair::Repair> found);
    void update_reach(const BuiltLevel& level, const Tuning& tuning, std::optional<Vec2> ledge);

    Options options_;
    double least_window_seconds_ = 0; ///< Of the last update.
    bool testable_ = false;
    LevelWatch watch_;
    Version version_;
    LevelHash level_;
    std::vector<repair::Repair> offered_; ///< By the last job that found any, under this tuning.
    Tuning offered_under_;
    std::optional<LevelTest> proved_; ///< From the repair that made this level, until the search has caught up.
    std::optional<WindowNews> news_;
    bool window_was_dropped_ = false;
    std::vector<repair::Fault> faults_;
    std::optional<repair::Fault> chosen_;
    std::optional<std::pair<repair::Fault, double>> wanted_window_;
    std::list<RepairJob> jobs_;
    std::vector<ReachStrip> reach_;
    std::optional<std::tuple<LevelHash, Tuning, Vec2>> reach_asked_;
    std::future<std::vector<ReachStrip>> reaching_;
};

} // namespace coyote::editor
