#pragma once

#include "session/session.hpp"
#include "workbench/model/ghost_paths.hpp"
#include "workbench/model/level_test.hpp"
#include "workbench/panel/camera_guide.hpp"
#include "workbench/panel/trail_pen.hpp"

namespace coyote {

class SceneView;

/// The Deaths page: where simulated players die in the open level, as a list, a heat map and a crowd of ghosts.
class DeathsPane {
public:
    /// Without a test, the search is off or there is no goal.
    void draw(const LevelTest* test, CameraGuide& camera, BenchCommands& commands);

    void draw_skill_list(float width);

    /// The first call reads the file. Nothing if it is bad.
    std::optional<playtest::Skill> skill();

    bool pinned() const { return pinned_; }
    bool shows_heat() const { return shows_heat_; }

    /// Call in each frame. The crowd stays until it is stale, or is given no test.
    void show_crowd(SceneView& scene, const LevelTest* test);

    std::optional<Vec2> crowd_middle(double level_seconds) const;
    void draw_crowd_deaths(const TrailPen& pen, double level_seconds) const;

private:
    void draw_switches(const LevelTest* test, CameraGuide& camera, BenchCommands& commands);

    std::vector<playtest::Skill> skills_;
    std::string skills_error_;
    std::string skill_{playtest::default_skill};
    bool shows_heat_ = true;
    bool pinned_ = false;

    bool crowd_asked_ = false;
    std::shared_ptr<const SimulatedDeaths> crowd_;
    std::filesystem::path crowd_level_;
    std::vector<GhostDeath> crowd_deaths_;
};

/// The heat map, with the worst spots labelled. A stale one is faint.
void draw_heat_map(TrailPen& pen, const Viewport& view, const SimulatedDeaths& deaths, bool stale);

} // namespace coyote
