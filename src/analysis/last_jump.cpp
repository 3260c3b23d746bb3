#include "analysis/last_jump.hpp"

namespace coyote {
namespace {

constexpr Micros run_up = std::chrono::milliseconds{750};

Micros time_of(const auto& step) {
    return step.state.clock.now();
}

bool swings_at(const History& history, std::size_t index) {
    return is_swinging(history[index].state.player);
}

/// The latest step up to `index` with a jump, a near miss or some of a swing; 0 if there is none.
std::size_t latest_press(const History& history, std::size_t index) {
    while (index > 0 && find_event<Jumped>(history[index].events) == nullptr &&
           find_event<JumpMissed>(history[index].events) == nullptr && !swings_at(history, index) &&
           !swings_at(history, index - 1)) {
        --index;
    }
    return index;
}

/// Of a swing that is longer than any flight, only the end is kept.
std::size_t step_before_swing(const History& history, std::size_t index) {
    const std::size_t first = history.index_at(time_of(history[index]) - to_micros(longest_flight_seconds));
    while (index > first && swings_at(history, index)) {
        --index;
    }
    return index;
}

/// An air jump, a miss or a late jump off a rope belongs with the earlier presses of its flight. A swing begins at its
/// catch, and a delayed jump at its press.
std::size_t step_before_jump(const History& history, std::size_t press) {
    const auto* jump = find_event<Jumped>(history[press].events);
    const Mover& before = history[press - 1].state.player;
    if (is_swinging(before)) {
        return step_before_swing(history, press - 1);
    }
    if ((jump == nullptr || jump->kind == JumpKind::air || jump->kind == JumpKind::rope) && !is_supported(before)) {
        const std::size_t earlier = latest_press(history, press - 1);
        const bool same_flight = earlier > 0 && time_of(history[earlier]) >= before.takeoff_time();
        return same_flight ? step_before_jump(history, earlier) : press - 1;
    }
    if (jump != nullptr && jump->kind == JumpKind::delayed) {
        return history.index_at(time_of(history[press - 1]) - to_micros(jump->press_age));
    }
    return press - 1;
}

std::size_t end_of_flight(const History& history, std::size_t index) {
    const std::size_t last = history.index_at(time_of(history[index]) + to_micros(longest_flight_seconds));
    while (index < last && !is_supported(history[index].state.player) && !history[index].state.died_at &&
           (swings_at(history, index) || find_event<Jumped>(history[index + 1].events) == nullptr)) {
        ++index;
    }
    return index;
}

Trail trail_between(const History& history, std::size_t first, std::size_t last) {
    Trail trail;
    trail.add(history[first].state, {});
    for (std::size_t index = first + 1; index <= last; ++index) {
        const SnapshotView step = history[index];
        trail.add(step.state, {step.events.begin(), step.events.end()});
    }
    return trail;
}

} // namespace

std::optional<LastJump> LastJump::of(const Session& session) {
    const History& history = session.history();
    const std::size_t press = history.empty() ? 0 : latest_press(history, session.position());
    if (press == 0) {
        return std::nullopt;
    }
    const std::size_t before_jump = step_before_jump(history, press);
    const std::size_t last = end_of_flight(history, press);
    const Micros earliest = std::min(time_of(history[last]) - kept_span, time_of(history[before_jump]) - run_up);
    std::size_t first = before_jump;
    while (first > 0 && time_of(history[first]) > earliest && !history[first - 1].state.died_at) {
        --first;
    }

    LastJump jump;
    jump.jump_ = {history.whole(before_jump), trail_between(history, before_jump, last)};
    jump.last_seconds_ = {history.whole(first), trail_between(history, first, last)};
    const std::size_t start = std::max(first, history.index_at(time_of(history[before_jump]) - run_up));
    jump.run_up_.reserve(before_jump + 1 - start);
    for (std::size_t index = start; index <= before_jump; ++index) {
        jump.run_up_.push_back(history.whole(index));
    }
    const auto inputs =
        session.recorded_inputs().first(history[last].inputs_recorded).subspan(history[first].inputs_recorded);
    jump.inputs_.assign(inputs.begin(), inputs.end());
    jump.tuning_ = history.whole(before_jump + 1).tuning;
    jump.end_ = time_of(history[last]);
    jump.last_press_ = time_of(history[press]);
    jump.cut_short_ =
        last + 1 == history.size() && !is_supported(history[last].state.player) && !history[last].state.died_at;
    return jump;
}

Trail LastJump::as_played(const World& world, Replay replay) const {
    return cut_short_ ? replayed(world, tuning(), replay) : beginning(replay).played;
}

/// The run-up is played as on a treadmill: each step starts where it really did, and only the speed carries over.
/// So the take-off has the speed that the new tuning gives, at the place where the player chose to jump.
GameState LastJump::after_run_up(const World& world, const Tuning& tuning) const {
    GameState state = run_up_.front().state;
    for (Events events; const Snapshot& next : std::span(run_up_).subspan(1)) {
        RolloutProps props(next.prop_motions);
        step(world, tuning, next.controls, state, props, events);
        const Mover rolled_out = state.player;
        state = next.state;
        take_run_from(state.player, rolled_out);
    }
    return state;
}

Trail LastJump::replayed(const World& world, const Tuning& tuning, Replay replay) const {
    const Snapshot& first = beginning(replay).step;
    const RolloutProps props(first.prop_motions);
    Rollout game{world, tuning, replay == Replay::jump ? after_run_up(world, tuning) : first.state, props,
                 first.controls};
    Trail trail;
    trail.add(game.state(), {});
    auto input =
        inputs_.begin() + static_cast<std::ptrdiff_t>(first.inputs_recorded - last_seconds_.step.inputs_recorded);
    const auto landed = [&] { return game.state().clock.now() >= last_press_ && is_supported(game.player()); };
    while (game.state().clock.now() < end_ && !landed() && !trail.died) {
        for (; input != inputs_.end() && input->stamp < game.state().clock.next(tuning.hz).end; ++input) {
            game.take(*input);
        }
        game.advance();
        trail.add(game.state(), game.events());
    }
    follow_to_landing(game, trail);
    return trail;
}

} // namespace coyote
