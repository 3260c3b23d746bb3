#include "scene/ghost.hpp"

#include "session/frame_clock.hpp"

namespace coyote {
namespace {

constexpr double near_opacity = 0.2;
constexpr double far_opacity = 0.65;
constexpr double far_metres = 2;
constexpr double fade_seconds = 1;

} // namespace

Ghost::Ghost(RigCache& rigs, std::shared_ptr<const World> world, Tape tape)
    : world_(std::move(world)), tape_(std::move(tape)), session_(replay_of(world_, tape_)), character_(rigs) {}

void Ghost::animate(double level_seconds, double frame_seconds) {
    level_seconds = std::min(level_seconds, to_seconds(natural_end(tape_)) + fade_seconds);
    if (level_seconds < seconds_ && level_seconds < session_.previous_state().clock.seconds()) {
        session_ = replay_of(world_, tape_);
        character_.begin();
    }
    seconds_ = level_seconds;
    const FrameClock clock(seconds_);
    while (clock.step_due(session_)) {
        session_.step();
        if (has_event(session_.events(), EntityEventType::passage)) {
            character_.begin();
        }
        character_.observe(session_);
    }
    const GameState& before = session_.previous_state();
    const double blend =
        before.died_at || has_event(session_.events(), EntityEventType::passage) ? 1 : clock.blend(session_);
    feet_ = lerp(before.player.position, session_.state().player.position, blend);
    character_.animate(session_, feet_, frame_seconds, blend);
}

void Ghost::draw(Compositor& compositor, const Viewport& view, Vec2 player_feet) {
    const double left = std::min(1 - (seconds_ - to_seconds(natural_end(tape_))) / fade_seconds, 1.0);
    const double apart = std::min(length(feet_ - player_feet) / far_metres, 1.0);
    if (left > 0 && !session_.state().died_at) {
        character_.draw(compositor, view, FigureTint{ghost_colour, left * std::lerp(near_opacity, far_opacity, apart)});
    }
}

} // namespace coyote
