#pragma once

#include "editor/attempt_playback.hpp"
#include "editor/workspace.hpp"
#include "pack/play_store.hpp"
#include "workbench/panel/trail_pen.hpp"

namespace coyote::editor {

/// The testers' attempts at the open level: their list, their marks on the scene, and the one being watched.
class TestersPane {
public:
    /// The plays must outlive it.
    explicit TestersPane(pack::TesterPlays& plays) : plays_(&plays) {}

    /// Takes an exported file, and says what came of it. Throws InputError.
    std::string add(const std::filesystem::path& file, const Level* level);

    /// Call in each frame. Gives the place to look at while an attempt is watched. Throws InputError.
    std::optional<Vec2> update(const std::shared_ptr<const World>& world, LevelPicture& picture, Workspace& workspace,
                               double frame_seconds);

    bool is_empty() const { return attempts_.empty(); }

    /// Into the window that is open.
    void draw(const Level& level, Workspace& workspace);

    void draw_marks(const Viewport& view, const Bounds& open) const;

    /// Whether one was being watched.
    bool stop_watching() { return std::exchange(watched_, nullptr) != nullptr; }

private:
    struct ShownAttempt {
        std::shared_ptr<const pack::PlayRecord> record;
        std::vector<Outline> lives;
        Ink ink = Ink::teal; ///< The tester's own, or faint for an earlier edition.
    };

    void list_attempts(const Level& level);
    void draw_controls();
    static void draw_attempt_marks(TrailPen& pen, const ShownAttempt& attempt, const Bounds& in_sight);

    pack::TesterPlays* plays_;
    std::vector<ShownAttempt> attempts_;
    std::vector<std::string> summary_;
    std::optional<std::pair<std::filesystem::path, LevelHash>> listed_for_;
    bool shows_paths_ = true;
    std::shared_ptr<const pack::PlayRecord> watched_;
    std::optional<AttemptPlayback> playback_;
    bool runs_ = true;
    std::optional<double> wanted_seconds_;
};

} // namespace coyote::editor
