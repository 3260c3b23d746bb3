#include "workbench/panel/jump_redraw.hpp"

#include "workbench/model/gameplay_tuning.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

std::string caption(std::string_view when, const Trail& trail) {
    if (!trail.takeoff) {
        return fmt::format("{}: no jump", when);
    }
    return fmt::format("{}: {:.2f} m high, {:.2f} m long", when, trail.height(), trail.distance());
}

} // namespace

void JumpRedraw::take_last_jump(const Session& session) {
    looked_at_ = session.state().clock.now();
    if (std::optional<LastJump> jump = LastJump::of(session)) {
        jump_ = std::move(jump);
        drawn_.reset();
    }
}

void JumpRedraw::observe(const Session& session) {
    const Events& events = session.events();
    const Mover& player = session.state().player;
    in_flight_ = in_flight_ || is_swinging(player) || find_event<Jumped>(events) != nullptr ||
                 find_event<JumpMissed>(events) != nullptr;
    if (in_flight_ && (is_supported(player) || session.state().died_at)) {
        in_flight_ = false;
        take_last_jump(session);
    }
}

void JumpRedraw::draw(const Session& session, Replay replay, TrailPen& pen) {
    const Tuning tuning = gameplay_tuning(session.upcoming_tuning());
    // A change that no step has taken up yet may be a paused designer's, in mid-jump.
    const bool halted = session.rewound() || (in_flight_ && tuning != gameplay_tuning(session.tuning()));
    if (halted && looked_at_ != session.state().clock.now()) {
        take_last_jump(session);
    }
    if (!jump_ || gameplay_tuning(jump_->tuning()) == tuning || (in_flight_ && !halted)) {
        return;
    }
    if (!drawn_ || drawn_->tuning != tuning || drawn_->replay != replay) {
        drawn_ = {tuning, replay, jump_->as_played(session.world(), replay),
                  jump_->replayed(session.world(), tuning, replay)};
    }
    const Trail& before = drawn_->before;
    const Trail& now = drawn_->now;
    pen.path(now.points, Ink::accent, TrailPen::Stroke::thin);
    pen.path(before.points, Ink::text, TrailPen::Stroke::dotted);
    pen.end_mark(before.points.back(), Ink::text, before.died);
    pen.end_mark(now.points.back(), Ink::accent, now.died);
    const Vec2 top = now.apex.y > before.apex.y ? now.apex : before.apex;
    pen.label(top, caption("Before", before), Ink::text);
    pen.label(top, caption("Now", now), Ink::accent);
}

} // namespace coyote
