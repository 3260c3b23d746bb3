#pragma once

#include "view/draw/canvas.hpp"
#include "view/theme.hpp"

namespace coyote {

/// Dim rock behind the playfield, with a few veins of ore.
void paint_backwalls(Canvas& canvas, std::span<const Outline> walls, const Theme& theme);

} // namespace coyote
