#pragma once

#include "session/session.hpp"
#include "workbench/model/level_test.hpp"
#include "workbench/panel/camera_guide.hpp"

namespace coyote {

class SceneView;

/// The Route page: the search's verdict on the open level, and the ghost that plays its tapes.
class RoutePane {
public:
    /// Without a test, the search is off or there is no goal.
    void draw(const LevelTest* test, bool searching, CameraGuide& camera, BenchCommands& commands);

    /// Call in each frame. `trial` is given while the route is drawn in the level.
    void show_ghost(SceneView& scene, const Session& session, const Trial* trial, const CameraGuide& camera);

    bool searches() const { return searches_; }
    bool pinned() const { return pinned_; }

private:
    void draw_switches(const LevelTest* test, CameraGuide& camera, BenchCommands& commands);
    void draw_places(const Trial& trial, CameraGuide& camera, BenchCommands& commands);
    void watch(std::optional<Tape> trap, CameraGuide& camera, BenchCommands& commands);

    bool searches_ = true;
    bool shows_ghost_ = true;
    bool pinned_ = false;
    std::optional<Tape> trap_tape_;  ///< Played in place of the route while it is watched.
    std::optional<Tape> ghost_tape_; ///< The one that the scene has.
};

} // namespace coyote
