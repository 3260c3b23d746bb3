#pragma once

#include "game/events.hpp"
#include "movement/mover.hpp"
#include "view/draw/compositor.hpp"
#include "view/draw/sprites.hpp"

namespace coyote {

/// The coyote: a body, a tail and two legs that swing.
class Character {
public:
    void observe(const Event& event);
    void animate(const Mover& mover, double seconds);

    /// With its feet at the bottom of `body`, and as tall as it.
    void draw(Compositor& compositor, const Viewport& view, Sprites& sprites, const Bounds& body) const;

private:
    int facing_ = 1;
    double squash_ = 0; ///< The share of its height that it has lost; negative is a stretch.
    double stride_ = 0; ///< Radians round the cycle of the run.
    double spread_ = 0; ///< Radians from upright to the nearer leg.
    double sink_ = 0;   ///< Metres from the bottom of its box, which rests on one corner, down to a slope.
    double lean_ = 0;
    double tail_ = 0;
};

} // namespace coyote
