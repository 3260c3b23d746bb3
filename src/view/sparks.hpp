#pragma once

#include "base/random.hpp"
#include "view/draw/compositor.hpp"

namespace coyote {

/// Small shards that fly out from a place, slow down and shrink away.
class Sparks {
public:
    /// The shards come to rest within `radius` metres.
    void burst(Vec2 at, double radius, Colour colour);
    void animate(double seconds);
    void draw(Compositor& compositor, const Viewport& view) const;
    void clear() { sparks_.clear(); }

private:
    struct Spark {
        Vec2 from;
        Vec2 flight;
        Colour colour;
        double age = 0; ///< A share of its life.
    };

    std::vector<Spark> sparks_;
    Random random_{0};
};

} // namespace coyote
