#include "session/frame_clock.hpp"

namespace coyote {
namespace {

/// Keeps rounding from taking two steps in one frame and none in the next when the two rates are equal.
constexpr double rounding_seconds = 1e-9;

} // namespace

void FrameClock::advance(double frame_seconds) {
    seconds_ += std::clamp(frame_seconds, 0.0, longest_frame_seconds);
}

bool FrameClock::step_due(const Session& session) const {
    return session.state().clock.seconds() < seconds_ - rounding_seconds;
}

double FrameClock::blend(const Session& session) const {
    const double before = session.previous_state().clock.seconds();
    const double after = session.state().clock.seconds();
    return after > before ? std::clamp((seconds_ - before) / (after - before), 0.0, 1.0) : 1;
}

} // namespace coyote
