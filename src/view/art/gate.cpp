#include "view/art/gate.hpp"

#include "game/zones.hpp"
#include "view/draw/shapes.hpp"

namespace coyote {
namespace {

constexpr double opening_seconds = 1.1;
constexpr double glow_radius = 3;
constexpr const char* bars = "props/goal_bars";

bool is_shut(const Session& session) {
    return goal_is_guarded(session.world(), session.state());
}

} // namespace

void Gate::observe(const Session& session) {
    if (is_shut(session)) {
        last_shut_ = session.state().clock.seconds();
    }
}

void Gate::draw(const Frame& frame, Vec2 foot, const Theme& theme, Sprites& sprites) const {
    const bool shut = is_shut(frame.session);
    const double since = frame.seconds - last_shut_.value_or(-Bounds::far);
    const double open = shut ? 0 : since / opening_seconds;
    if (open < 0 || open >= 1) {
        return;
    }
    const Vec2 size = sprites.size_of(bars);
    const Bounds doorway = box_at(foot, size);
    frame.compositor.draw_live(frame.view, doorway, [&](Canvas& canvas) {
        canvas.fill(corners_of(doorway), theme.ui.ink.faded(0.75 * (1 - open)));
        sprites.draw(canvas, bars, {foot - upward * size.y * open * open});
    });
    if (!shut) {
        frame.compositor.draw_live(frame.view, around(doorway.centre(), glow_radius), [&](Canvas& canvas) {
            canvas.glow(doorway.centre(), glow_radius, theme.ui.paper.faded(std::sin(open * std::numbers::pi)));
        });
    }
}

} // namespace coyote
