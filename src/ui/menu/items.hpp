#pragma once

#include "ui/menu/menu_painter.hpp"
#include "ui/menu/page.hpp"

namespace coyote {

constexpr Colour warning_colour{1, 0.55, 0.5};

// Each is drawn `offset` away from its place on the page.

void draw_item(MenuPainter& painter, const Item& item, bool chosen, Vec2 offset);
void draw_scroll_bar(MenuPainter& painter, const ScrollList& list, Vec2 offset);
void draw_caption(MenuPainter& painter, const Caption& caption, Vec2 offset);
void draw_totals(MenuPainter& painter, std::span<const IconCount> totals, Vec2 left);
void draw_tally(MenuPainter& painter, const Tally& tally, Vec2 offset);

/// Side by side from `left`, made smaller if they would not fit in `width`.
void paint_counts(MenuPainter& painter, Canvas& canvas, std::span<const IconCount> counts, Vec2 left, double size,
                  double width);

/// A level's sketch in its region's colours, over its name and what was won in it.
void paint_level(MenuPainter& painter, Canvas& canvas, const Item& item, const Bounds& box, bool chosen);

} // namespace coyote
