#pragma once

#include "app/profile/settings.hpp"
#include "session/session.hpp"

namespace coyote {

/// Holds buttons down for a player who would rather tap. The game hears plain presses and releases, so a tape is the
/// same either way.
class ButtonLatches {
public:
    /// What to send to `session` in place of `inputs`. Call it each frame, since it also lets go of what is done with.
    std::vector<Input> pass(std::span<const Input> inputs, const Toggles& toggles, const Session& session);

private:
    EnumSet<Button> down_; ///< On the device.
    EnumSet<Button> latched_;
};

} // namespace coyote
