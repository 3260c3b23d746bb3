#include "solver/live_play.hpp"

#include "game/enemies.hpp"
#include "session/session.hpp"

namespace coyote::solver {

void LivePlay::take(const StampedInput& input) {
    inputs_.push_back(input);
    Tuning unmoved = search_.tuning();
    now_.controls.apply(input, unmoved);
    ++now_.inputs;
}

void LivePlay::advance() {
    events_.clear();
    step(search_.world(), search_.tuning(), now_.controls, now_.state, *props_, events_);
    if (recording_ && recording_->log().steps() < recording_->log().steps_in(state().clock.seconds())) {
        recording_->add(now_.controls, now_.state, props_->motions(), events_);
    }
    now_.controls.begin_step();

    constexpr std::size_t most_snapshots = 16;
    constexpr Micros between_snapshots = std::chrono::seconds{3};
    if (props_->motions().empty() &&
        (recent_.empty() || now() - recent_.back().state.clock.now() > between_snapshots)) {
        recent_.push_back(now_);
        if (recent_.size() > most_snapshots) {
            recent_.pop_front();
        }
    }
}

Rollout LivePlay::rollout(double metres) const {
    const World& world = search_.world();
    Rollout game{
        world,
        search_.tuning(),
        state(),
        {world.level(), world.map(), props_->motions(), 1.0 / search_.tuning().hz, search_.grid().detail().props},
        controls()};
    keep_enemies_within(game.edit_state(), world, metres);
    game.edit_state().coins = {};
    return game;
}

void LivePlay::play_on(Micros until) {
    const std::vector<StampedInput> later(inputs_.begin() + static_cast<std::ptrdiff_t>(now_.inputs), inputs_.end());
    inputs_.resize(now_.inputs);
    for (auto next = later.begin(); now() < until; advance()) {
        for (; next != later.end() && next->stamp < state().clock.next(search_.tuning().hz).end; ++next) {
            take(*next);
        }
    }
}

void LivePlay::replay(std::vector<StampedInput> inputs, Micros until) {
    now_ = {initial_state(search_.world(), search_.tuning())};
    props_ = std::make_unique<LiveProps>(search_.level(), search_.world().map(), 0, &now_.state);
    recent_.clear();
    inputs_ = std::move(inputs);
    play_on(until);
}

void LivePlay::go_back_to(Micros time) {
    std::erase_if(macros_, [&](const Made& made) { return made.began >= time; });
    std::erase_if(recent_, [&](const Snapshot& snapshot) { return snapshot.state.clock.now() > time; });
    if (recent_.empty()) {
        replay(inputs_, time);
    } else {
        now_ = recent_.back();
        play_on(time);
    }
    if (recording_) {
        recording_->cut_back_to(state());
    }
}

void LivePlay::restore(Attempt attempt) {
    const auto [own, other] = std::ranges::mismatch(inputs_, attempt.inputs);
    const Micros parted = std::min(
        {own != inputs_.end() ? own->stamp : now(), other != attempt.inputs.end() ? other->stamp : now(), attempt.end});
    if (parted < now()) {
        go_back_to(parted);
    }
    inputs_ = std::move(attempt.inputs);
    play_on(attempt.end);
    macros_ = std::move(attempt.macros);
}

Tape LivePlay::tape() const {
    return tape_of(search_.world(), search_.tuning(), std::nullopt, inputs_, now());
}

void advance(LivePlay& play, const Pad& pad) {
    for (const Input& input : inputs_for(pad, play.controls())) {
        play.take({play.now(), input});
    }
    play.advance();
}

} // namespace coyote::solver
