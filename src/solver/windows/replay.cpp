#include "solver/windows/replay.hpp"

#include "game/enemies.hpp"
#include "session/session.hpp"
#include "solver/repertoire.hpp"
#include "solver/walkthrough.hpp"

namespace coyote::solver {

Replay::Replay(std::shared_ptr<const World> world, const Tuning& tuning)
    : world_(std::move(world)), tuning_(tuning), pieces_at_first_(starting_motions(world_->map())),
      steps_apart_(static_cast<std::size_t>(std::max(tuning.hz / 6, 1))) {
    const GameState start = initial_state(*world_, tuning_);
    log_.emplace(*world_, tuning_, start, pieces_at_first_);
    keep(start, {}, pieces_at_first_);
}

Replay::Replay(std::shared_ptr<const World> world, const Tuning& tuning, const Tape& tape)
    : Replay(std::move(world), tuning) {
    Session session{world_, tuning, tape.inputs};
    for (const Micros end = natural_end(tape); !session.state().finished_at && session.state().clock.now() < end;) {
        session.step();
        add(session.controls(), session.state(), session.prop_motions(), session.events());
    }
    for (std::size_t step = 0; session.state().finished_at && step < log_->steps_in(widest_window); ++step) {
        session.step();
        log_->add_aftermath(session.state(), session.prop_motions(), session.events());
    }
}

void Replay::add(const Controls& controls, const GameState& state, std::span<const PartMotion> pieces,
                 const Events& events) {
    log_->add(pads_.emplace_back(pad_of(controls)), state, pieces, events);
    if (pads_.size() % steps_apart_ == 0) {
        keep(state, controls, pieces);
    }
}

void Replay::cut_back_to(const GameState& state) {
    log_->cut_back_to(state);
    pads_.resize(log_->steps());
    keyframes_.resize(pads_.size() / steps_apart_ + 1);
}

void Replay::keep(const GameState& state, const Controls& controls, std::span<const PartMotion> pieces) {
    constexpr double near = 40;
    constexpr double displaced = 0.5;
    constexpr double longest_trial = 10; // Metres, with a few exceptions.
    Keyframe& kept = keyframes_.emplace_back(Keyframe{state, controls});
    keep_enemies_within(kept.state, *world_, 0);
    // Stepping enemies is most of a trial's cost, and one that is out of sight takes no part in it, unless
    // the flight ends on it.
    keep_enemies(kept.state, [&](const Enemy& enemy) {
        return enemy.fighter.condition == Condition::dead || is_springboard(*world_, enemy) ||
               length(enemy.body.position - state.player.position) <
                   world_->moves().kinds[enemy.fighter.kind].sight + longest_trial;
    });
    kept.state.coins = std::vector<EntityId>{};
    for (std::uint32_t piece = 0; piece < pieces.size(); ++piece) {
        const Vec2 at = pieces[piece].after.position;
        const bool plank = world_->map().part(world_->map().pieces()[piece].part).one_way;
        if (length(at - state.player.position) < near ||
            (!plank && length(at - pieces_at_first_[piece].after.position) > displaced)) {
            kept.pieces.emplace_back(piece, pieces[piece]);
        }
    }
}

Rollout Replay::game_at(std::size_t step) const {
    const Keyframe& kept = keyframes_[step / steps_apart_];
    std::vector<PartMotion> pieces = pieces_at_first_;
    for (const auto& [piece, motion] : kept.pieces) {
        pieces[piece] = motion;
    }
    Rollout game{*world_, tuning_, kept.state,
                 RolloutProps{world_->level(), world_->map(), pieces, 1.0 / tuning_.hz, all_prop_kinds}, kept.controls};
    for (const Pad& pad : std::span{pads_}.subspan(step - step % steps_apart_, step % steps_apart_)) {
        advance(game, pad);
    }
    return game;
}

void shift_platforms(Rollout& game, const std::function<void()>& change) {
    GameState& state = game.edit_state();
    const Part* ground = game.world().part_under(state.player);
    const bool rides = ground != nullptr && ground->kind == PartKind::platform;
    const auto pose = [&] { return rides ? game.world().platform_pose(ground->index, game.seconds(), state) : Pose{}; };
    const Pose before = pose();
    change();
    state.player.position = rides ? PartMotion{before, pose()}.carry(state.player.position) : state.player.position;
}

void shift_platforms(Rollout& game, double seconds) {
    GameState& state = game.edit_state();
    shift_platforms(game, [&] {
        state.platform_lag -= to_micros(seconds);
        for (PlatformClock& clock : state.platform_clocks) {
            clock.seconds += clock.running ? seconds : 0;
        }
    });
}

} // namespace coyote::solver
