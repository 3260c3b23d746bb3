#pragma once

#include "workbench/panel/scene_tools.hpp"

namespace coyote {

/// Moves the free camera for the pages that test levels, until the designer moves it.
class CameraGuide {
public:
    enum class Subject : std::uint8_t { none, ghost, crowd };

    /// Call first in each frame.
    void update(double frame_seconds);

    void show(Vec2 place);

    /// As `show`, in a level that has just been asked for.
    void show_after_restart(Vec2 place);

    /// Restarts the level, and follows.
    void watch(Subject subject, BenchCommands& commands);
    void stop() { subject_ = Subject::none; }
    Subject subject() const { return subject_; }

    /// The panel hides what lies right of `open_width` pixels. `feet` are the subject's, if it is there.
    void move(SceneTools& tools, const Viewport& view, float open_width, std::optional<Vec2> feet);

private:
    double frame_seconds_ = 0;
    int frames_to_wait_ = 0; ///< A restart comes in the next frame, and gives the camera back to the player.
    std::optional<Vec2> place_;
    Subject subject_ = Subject::none;
    std::optional<Vec2> centre_; ///< Where it last put the camera while following. Any other is the designer's doing.
};

} // namespace coyote
