#pragma once

#include "view/draw/sprites.hpp"
#include "view/frame.hpp"
#include "view/theme.hpp"

namespace coyote {

/// The bars across a goal that an enemy keeps shut. They sink into the ground when the last such enemy has gone.
class Gate {
public:
    void observe(const Session& session);

    /// `foot` is where the goal stands.
    void draw(const Frame& frame, Vec2 foot, const Theme& theme, Sprites& sprites) const;

private:
    std::optional<double> last_shut_; ///< In level time.
};

} // namespace coyote
