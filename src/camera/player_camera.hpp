#pragma once

#include "camera/camera.hpp"
#include "session/session.hpp"

namespace coyote {

/// What a play is shown on.
struct CameraOutput {
    double aspect = 16.0 / 9;
    double covered_share = 0; ///< Of its right side, hidden by a panel.
    CameraZone zone;          ///< For wherever the level has none.
};

/// The camera as it follows the player of a session. The window and the check of landings both look through it.
class PlayerCamera {
public:
    /// Call after every step.
    void observe(const Session& session);

    /// Makes the next `follow` a cut.
    void cut() { cut_due_ = true; }
    bool cut_is_due() const { return cut_due_; }

    /// Moves on by one frame, which is `blend` of the way from the last step to this one.
    void follow(const Session& session, const CameraOutput& output, double blend, double seconds);

    const Camera& camera() const { return camera_; }

    /// Where that frame has the player.
    const Bounds& body() const { return body_; }

private:
    Camera camera_;
    Bounds body_;
    bool cut_due_ = true;
    bool off_wall_ = false; ///< The last jump was from a wall.
};

} // namespace coyote
