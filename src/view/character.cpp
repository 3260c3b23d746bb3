#include "view/character.hpp"

namespace coyote {
namespace {

constexpr double drawn_height = 1.54; ///< To halfway up the ears.
constexpr double stride_radians_per_metre = 2.3;
constexpr double full_run_speed = 8;
constexpr double settling_seconds = 0.08;

} // namespace

void Character::observe(const Session& session) {
    for (const Event& event : session.events()) {
        if (std::holds_alternative<Jumped>(event)) {
            squash_ = -0.2;
        } else if (const auto* landed = std::get_if<Landed>(&event)) {
            squash_ = std::min(0.3, landed->speed * 0.015);
        }
    }
}

void Character::animate(const Session& session, Vec2 feet, double seconds) {
    const Mover& mover = session.state().player;
    body_ = box_at(feet, mover.size);
    const double kept = std::exp(-seconds / settling_seconds);
    const double speed = std::abs(mover.velocity.x);
    const double effort = std::min(1.0, speed / full_run_speed);
    facing_ = mover.facing;
    squash_ *= kept;
    stride_ += speed * stride_radians_per_metre * seconds;
    spread_ = mover.ground ? std::sin(stride_) * effort * 0.95 : std::lerp(0.35 + effort * 0.4, spread_, kept);
    const Vec2 normal = mover.ground ? mover.ground->normal : upward;
    sink_ = std::lerp(box_of(mover).size().x / 2 * std::abs(normal.x) / std::max(normal.y, 0.5), sink_, kept);
    lean_ = std::lerp(-0.16 * effort, lean_, kept);
    const double lift = mover.ground ? 0 : std::clamp(mover.velocity.y * 0.05, -0.5, 0.6);
    tail_ = std::lerp(lift + effort * 0.3, tail_, kept);
}

void Character::draw(Compositor& compositor, const Viewport& view) {
    constexpr Vec2 hip{0, 0.42};
    constexpr Vec2 leg_pivot{0.5, 0.84};
    const double scale = body_.size().y / drawn_height;
    const Vec2 stretch{facing_ * (1 + squash_), 1 - squash_};
    compositor.draw_live(view, body_.grown(scale * 1.1 + sink_), [&](Canvas& canvas) {
        const auto part = [&](const char* name, Vec2 at, Vec2 anchor, double radians) {
            sprites_.draw(canvas, name, {.at = at * scale, .anchor = anchor, .radians = radians}, scale);
        };
        canvas.posed({body_.bottom_middle() - upward * sink_}, stretch, [&] {
            part("coyote/tail", hip + Vec2{-0.1, 0.08}, {0.93, 0.3}, tail_);
            part("coyote/leg", hip + Vec2{0.09, 0}, leg_pivot, -spread_);
            part("coyote/leg", hip - Vec2{0.08, 0}, leg_pivot, spread_);
            part("coyote/body", hip, {0.5, 0.08}, lean_);
        });
    });
}

} // namespace coyote
