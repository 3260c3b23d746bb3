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
    const Bounds doorway = box_at({}, size);
    const auto paint = [&](Canvas& canvas) {
        canvas.fill(corners_of(doorway), theme.ui.ink.faded(0.75 * (1 - open)));
        sprites.draw(canvas, bars, {upward * -size.y * open * open});
    };
    if (shut) {
        frame.compositor.draw(frame.view, foot, {ArtKind::gate, 0, doorway, paint});
        return;
    }
    frame.compositor.draw_live(frame.view, {foot}, doorway, paint);
    frame.compositor.glow(frame.view, foot + doorway.centre(), glow_radius,
                          theme.ui.paper.faded(std::sin(open * std::numbers::pi)));
}

} // namespace coyote
