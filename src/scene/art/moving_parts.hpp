#pragma once

#include "scene/art/stamps.hpp"
#include "scene/frame.hpp"
#include "scene/theme.hpp"

namespace coyote {

/// The chevrons that run along the conveyors of fixed ground.
void draw_belts(const Frame& frame, const Theme& theme);

/// Platforms, crates, seesaws, bridges and counterweights. `stamps` has one for each platform.
void draw_moving_parts(const Frame& frame, const Theme& theme, std::span<const std::optional<Stamp>> stamps);

} // namespace coyote
