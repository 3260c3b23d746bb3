#include "movement/jumping.hpp"

#include "movement/footing.hpp"
#include "movement/gravity.hpp"

namespace coyote {
namespace {

/// A press further outside a window than this was not meant for it.
constexpr double near_miss_seconds = 0.15;

void report_miss(Stride& stride, Window window, std::optional<Micros> age, double window_seconds) {
    const double by = to_seconds(age.value_or(Micros{})) - window_seconds;
    if (age && by > 0 && by <= near_miss_seconds) {
        stride.report.events.push_back(JumpMissed{window, by});
    }
}

/// Sinks the feet just below a one-way surface, which then no longer holds them. Anything solid beside it does.
bool drop_through(Stride& stride) {
    Mover& mover = stride.mover;
    const Vec2 sink{0, -slack};
    if (!stride.intent.down || !mover.ground->one_way || stride.cast(mover.position, sink, {.one_ways = false})) {
        return false;
    }
    const double ground_descent = std::min(mover.ground->velocity.y, 0.0);
    mover.drop = Drop{mover.ground->part, stride.now() + to_micros(stride.tuning.drop_time)};
    stride.move_to(mover.position + sink);
    leave_ground(stride, Flight::fall);
    mover.velocity.y = std::min(mover.velocity.y, ground_descent);
    mover.windows.spend();
    stride.carried = {};
    return true;
}

void jump(Stride& stride, JumpKind kind) {
    Mover& mover = stride.mover;
    const Micros ground_age = mover.ground ? Micros{} : mover.windows.acting_time(stride.span) - mover.air.since;
    stride.report.events.push_back(Jumped{.kind = kind,
                                          .from = mover.position,
                                          .press_age = to_seconds(*mover.windows.press_age(stride.now())),
                                          .ground_age = to_seconds(ground_age)});
    if (mover.ground) {
        leave_ground(stride, Flight::jump);
    }
    mover.air.flight = Flight::jump;
    mover.air.cut = false;
    mover.velocity.y =
        mover.air.lift + launch_speed(stride.tuning.jump_height, gravity_for(stride.tuning, JumpHold::held));
    mover.windows.spend();
}

void jump_or_drop(Stride& stride, JumpKind kind) {
    if (!drop_through(stride)) {
        jump(stride, kind);
    }
}

bool press_waits(const Stride& stride) {
    return stride.mover.windows.press_waits(stride.span, stride.now(), stride.tuning.buffer_time);
}

} // namespace

void jump_if_asked(Stride& stride) {
    Mover& mover = stride.mover;
    if (mover.drop && stride.now() >= mover.drop->until) {
        mover.drop.reset();
    }
    if (stride.intent.jump_pressed) {
        mover.windows.press(*stride.intent.jump_pressed);
    }
    if (!press_waits(stride)) {
        return;
    }
    if (mover.ground) {
        jump_or_drop(stride, stride.intent.jump_pressed ? JumpKind::ground : JumpKind::buffered);
    } else if (mover.windows.within_coyote_time(stride.span, stride.tuning.coyote_time)) {
        jump(stride, JumpKind::coyote);
    } else if (stride.intent.jump_pressed) {
        report_miss(stride, Window::coyote, mover.windows.ground_age(stride.span), stride.tuning.coyote_time);
    }
}

void jump_on_landing(Stride& stride) {
    if (press_waits(stride)) {
        jump_or_drop(stride, JumpKind::buffered);
    } else {
        report_miss(stride, Window::buffer, stride.mover.windows.press_age(stride.now()), stride.tuning.buffer_time);
        stride.mover.windows.forget_press();
    }
}

} // namespace coyote
