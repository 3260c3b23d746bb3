#pragma once

#include "view/draw/sprites.hpp"
#include "view/frame.hpp"
#include "view/theme.hpp"

#include <map>

namespace coyote {

/// Draws the parts of a level that move or come and go: platforms, belts, springs, pick-ups, crumbling ledges, props.
class Gadgets {
public:
    /// The theme and the sprites must outlive it.
    Gadgets(const Theme& theme, Sprites& sprites) : theme_(&theme), sprites_(&sprites) {}

    void observe(const Session& session);
    void draw(const Frame& frame) const;

private:
    void draw_belts(const Frame& frame) const;
    void draw_platform(const Frame& frame, std::size_t index) const;
    void draw_spring(const Frame& frame, ZoneIndex index) const;
    void draw_pickup(const Frame& frame, ZoneIndex index) const;
    void draw_crumble(const Frame& frame, std::uint32_t index) const;
    void draw_props(const Frame& frame) const;

    /// Its planks are the pieces from `first` to `last`.
    void draw_bridge(const Frame& frame, std::size_t first, std::size_t last) const;

    const Theme* theme_;
    Sprites* sprites_;
    std::map<ZoneIndex, double> sprung_at_; ///< In seconds of level time.
};

} // namespace coyote
