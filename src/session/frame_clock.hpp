#pragma once

#include "session/session.hpp"

namespace coyote {

/// Turns display frames, real or virtual, into fixed steps.
class FrameClock {
public:
    /// After a stall the game goes on from where it was, and does not race to catch up.
    static constexpr double longest_frame_seconds = 0.1;

    FrameClock() = default;
    explicit FrameClock(double level_seconds) : seconds_(level_seconds) {}

    /// Lets a frame's time pass.
    void advance(double frame_seconds);

    /// Puts the picture at the session's state. Call when that has jumped: a seek, a new start, a single step.
    void cut_to(const Session& session) { seconds_ = session.state().clock.seconds(); }

    /// Whether the picture would be ahead of the simulation: `while (clock.step_due(session)) session.step();`
    bool step_due(const Session& session) const;

    /// Where the picture lies between `previous_state()` (0) and `state()` (1).
    double blend(const Session& session) const;

private:
    double seconds_ = 0; ///< The level time of the picture.
};

} // namespace coyote
