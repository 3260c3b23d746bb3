#pragma once

#include "gfx/shapes.hpp"
#include "scene/frame.hpp"
#include "scene/theme.hpp"

namespace coyote {

/// A thick platform that closes on rock, and so crushes. Its places are from the platform's centre.
struct Stamp {
    std::vector<Segment> jaws;   ///< The sides that close.
    std::optional<Segment> stem; ///< From its back to the rock that it hangs from, as it stands at the start.
};

std::optional<Stamp> stamp_of(const Platform& platform, const std::function<bool(Vec2)>& is_rock);

/// Riveted iron, with stripes and teeth along its jaws.
void paint_stamp(Canvas& canvas, const Outline& outline, const Stamp& stamp, const Theme& theme);

/// The rod that drives it, to where it is now.
void draw_stem(const Frame& frame, const Platform& platform, const Stamp& stamp, Vec2 centre, const Theme& theme);

} // namespace coyote
