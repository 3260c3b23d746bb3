#pragma once

#include "workbench/model/level_watch.hpp"
#include "workbench/model/tuning_editor.hpp"
#include "workbench/panel/deaths_pane.hpp"
#include "workbench/panel/route_pane.hpp"

namespace coyote {

/// The pages of the Level tab that test levels, with what they draw in the level and their badge.
class TestingPages {
public:
    enum class Page : std::uint8_t { route, deaths, levels };

    /// Call first in each frame.
    void update(const Session& session, const TuningEditor& editor, bool panel_open, double frame_seconds);

    void draw_page(Page page, BenchCommands& commands);

    /// Call after the panel, which hides what lies right of `open_width` pixels. It may move the free camera.
    void draw_over_scene(const Session& session, const Viewport& view, double blend, float open_width,
                         SceneTools& tools);

    /// Call after `draw_over_scene`.
    void show_ghosts_in(SceneView& scene, const Session& session);

private:
    /// Null if the search is off, or the level has no goal.
    const LevelTest* open_test() const;

    bool shows_route() const;
    bool shows_deaths() const;
    void draw_levels_page(BenchCommands& commands);
    void draw_badge(float open_width) const;

    LevelWatch watch_;
    RoutePane route_;
    DeathsPane deaths_;
    CameraGuide camera_;
    std::optional<Page> page_; ///< The one that was drawn in this frame.
    bool active_ = false;
    bool follows_folder_ = false; ///< From when the Levels page is first drawn.
    bool before_is_saved_ = false;
    std::optional<Vec2> ghost_feet_;
};

} // namespace coyote
