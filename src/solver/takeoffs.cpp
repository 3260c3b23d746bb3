#include "solver/takeoffs.hpp"

#include "session/session.hpp"
#include "solver/parallel.hpp"

namespace coyote::solver {
namespace {

/// A flight, and the walk after it to where the route landed, are not followed for longer than the route's and this.
constexpr double spare_seconds = 2.5;

Reliance reliance_on(JumpKind kind, JumpKind at_one_end, JumpKind at_the_other) {
    if (at_one_end != kind) {
        return Reliance::none;
    }
    return at_the_other == kind ? Reliance::needed : Reliance::widens;
}

bool in_a_fight(const GameState& state) {
    return state.fighter.since_struck < 2 || state.fighter.action ||
           std::ranges::any_of(state.enemies, [](const Enemy& enemy) { return enemy.fighter.since_struck < 2; });
}

} // namespace

/// Plays one leg with a part of its input moved in time.
class Replay::Trials {
public:
    /// All from `pivot` on is moved, or if that is before the press, only what lies before the press.
    /// Trials begin at step `earliest`, or if `from_earliest` is false, as late as they can.
    Trials(const Replay& replay, const Leg& leg, const Tuning& tuning, std::size_t pivot, std::size_t earliest,
           bool from_earliest)
        : replay_(replay), leg_(leg), tuning_(tuning), pivot_(static_cast<int>(pivot)),
          earliest_(static_cast<int>(earliest)), from_earliest_(from_earliest) {}

    Takeoff window() const {
        const int widest = static_cast<int>(widest_window * tuning_.hz);
        const int stride = std::max(tuning_.hz / 60, 1);
        for (int away = 0; away <= widest * 2 / 3; away += stride) {
            for (const int shift : {away, -away - stride}) {
                if (const std::optional<JumpKind> kind = arrives(shift)) {
                    const End late = end_from({shift, *kind}, 1, widest - 1);
                    const End early = end_from({shift, *kind}, -1, widest - 1 - (late.shift - shift));
                    return {static_cast<double>(late.shift - early.shift + 1) / tuning_.hz,
                            reliance_on(JumpKind::coyote, late.kind, early.kind),
                            reliance_on(JumpKind::buffered, early.kind, late.kind)};
                }
            }
        }
        return {};
    }

private:
    struct End {
        int shift = 0;
        JumpKind kind = JumpKind::ground;
    };

    /// Strides out while the jump arrives, and then halves the last stride.
    End end_from(End good, int side, int steps_left) const {
        bool bounded = false;
        int stride = std::max(tuning_.hz / 15, 1);
        while (stride > 0 && steps_left > 0) {
            const int steps = std::min(stride, steps_left);
            if (const std::optional<JumpKind> kind = arrives(good.shift + side * steps)) {
                good = {good.shift + side * steps, *kind};
                steps_left -= steps;
            } else {
                bounded = true;
            }
            if (bounded) {
                stride = stride == 1 ? 0 : (stride + 1) / 2;
            }
        }
        return good;
    }

    Pad pad_at(int step, int shift, int delay) const {
        const auto pad = [&](int index) { return replay_.pads_[static_cast<std::size_t>(std::max(index, 0))]; };
        if (step < pivot_ + shift) {
            const Pad held_on = pivot_ > 0 ? pad(pivot_ - 1).without_presses() : Pad{};
            return step < pivot_ ? pad(step) : held_on;
        }
        const int index = std::clamp(step - delay, pivot_, static_cast<int>(leg_.end));
        return index == step - delay ? pad(index) : pad(index).without_presses();
    }

    /// The kind of jump that it was, if it arrived.
    std::optional<JumpKind> arrives(int shift) const {
        if (pivot_ + shift < earliest_) {
            return std::nullopt;
        }
        const int wait = static_cast<int>(leg_.press) - pivot_;
        const int delay = wait == 0 ? shift : std::max(shift - wait, 0);
        const StepSnapshot& still =
            replay_.snapshot_before(static_cast<std::size_t>(from_earliest_ ? earliest_ : pivot_ + std::min(shift, 0)));
        const RolloutProps props{replay_.snapshot_before(leg_.jump).props};
        Rollout game{*replay_.world_, tuning_, still.state, props, still.controls};
        std::optional<JumpKind> kind;
        const int last = static_cast<int>(leg_.end) + delay;
        for (auto step = static_cast<int>(still.step);
             step < last + static_cast<int>(spare_seconds * tuning_.hz) && game.state().in_play(); ++step) {
            advance(game, pad_at(step, shift, delay));
            if (const auto* jumped = find_event<Jumped>(game.events());
                jumped != nullptr && !kind && step >= static_cast<int>(leg_.press) + delay) {
                kind = jumped->kind;
            } else if (kind && (game.player().on_ground() || at_the_hold(game, step >= last))) {
                return at_the_hold(game, true) || walks_there(game) ? kind : std::nullopt;
            }
        }
        return game.state().finished_at ? kind : std::nullopt;
    }

    bool at_the_hold(const Rollout& game, bool flight_is_over) const {
        const Mover& player = game.player();
        const Vec2 off = player.position - leg_.arrival.position;
        if (game.state().finished_at || game.state().died_at) {
            return game.state().finished_at.has_value();
        }
        constexpr double near = 1.5;
        if (leg_.hold == Hold::spring && has_event(game.events(), EntityEventType::spring)) {
            return length(off) < 2 * near;
        }
        if (leg_.hold == Hold::wall && !player.on_ground()) {
            const bool touching = player.is_wall_sliding() ||
                                  (flight_is_over && player.in_wall_time(game.state().clock.next(tuning_.hz), tuning_));
            return touching && player.wall_side() == leg_.arrival.wall_side() && std::abs(off.x) < near &&
                   off.y > -near;
        }
        return player.on_ground() && on_the_route(player);
    }

    /// On the moving part that the route landed on, or on any ground that it crosses in the next few seconds.
    bool on_the_route(const Mover& player) const {
        const CollisionMap& map = replay_.world_->map();
        const auto whole = [&](const Ground& ground) { return map.part(ground.part).group.value_or(ground.part); };
        if (leg_.arrival.on_ground() && map.part(player.ground()->part).kind != PartKind::fixed &&
            whole(*player.ground()) == whole(*leg_.arrival.ground())) {
            return true;
        }
        const std::size_t last =
            std::min(leg_.end + static_cast<std::size_t>(spare_seconds * tuning_.hz), replay_.path_.size() - 1);
        for (std::size_t step = leg_.end + 1; step <= last; ++step) {
            if (replay_.grounded_[step] && length(replay_.path_[step] - player.position) < player.size.x / 2) {
                return true;
            }
        }
        return false;
    }

    bool walks_there(Rollout& game) const {
        const int side = sign(leg_.arrival.position.x - game.player().position.x);
        const double began = game.seconds();
        while (game.seconds() - began < spare_seconds && game.state().in_play() && !game.player().pushed_part()) {
            advance(game, towards(side));
            if (at_the_hold(game, false)) {
                return true;
            }
        }
        return false;
    }

    const Replay& replay_;
    const Leg& leg_;
    const Tuning& tuning_;
    int pivot_;
    int earliest_;
    bool from_earliest_;
};

Replay::Replay(std::shared_ptr<const World> world, const Tuning& tuning, const Tape& tape)
    : world_(std::move(world)), tuning_(tuning) {
    Session session{world_, tuning, tape.inputs};
    const auto steps_apart = static_cast<std::size_t>(tuning.hz / 10);
    while (true) {
        const GameState& state = session.state();
        path_.push_back(state.player.position);
        grounded_.push_back(state.player.on_ground());
        if (pads_.size() % steps_apart == 0 || pads_.size() == last_hold_) {
            snapshots_.push_back({pads_.size(),
                                  state,
                                  session.controls(),
                                  {session.prop_motions().begin(), session.prop_motions().end()}});
            snapshots_.back().state.enemies = {};
            snapshots_.back().state.projectiles = {};
        }
        if (state.finished_at || state.clock.now() >= natural_end(tape)) {
            break;
        }
        session.step();
        pads_.push_back(pad_of(session.controls()));
        note(session.previous_state(), session.state(), session.events());
    }
    finished_ = session.state().finished_at.has_value();
    std::erase_if(legs_, [](const Leg& leg) { return !leg.hold; });
}

void Replay::note(const GameState& before, const GameState& state, const Events& events) {
    const std::size_t step = pads_.size() - 1;
    const auto end_legs = [&](Hold hold, const Mover& player, std::size_t end) {
        for (auto leg = legs_.rbegin(); leg != legs_.rend() && !leg->hold; ++leg) {
            *leg = {leg->kind, leg->from, leg->run_up, leg->press, leg->jump, end, hold, player};
        }
        last_hold_ = hold == Hold::wall ? last_hold_ : step + 1;
    };
    if (state.died_at || in_a_fight(state)) {
        std::erase_if(legs_, [](const Leg& leg) { return !leg.hold; });
        return;
    }
    if (find_event<Landed>(events) != nullptr || state.finished_at) {
        end_legs(state.finished_at ? Hold::goal : Hold::ground, state.player, step);
    }
    if (const auto* jumped = find_event<Jumped>(events)) {
        std::size_t press = step;
        while (press > 0 && !pads_[press].pressed.has(Button::jump)) {
            --press;
        }
        if (jumped->kind == JumpKind::wall) {
            Mover at_wall = state.player;
            at_wall.position = before.player.position;
            end_legs(Hold::wall, at_wall, std::max<std::size_t>(press, 1) - 1);
        }
        legs_.push_back({jumped->kind, jumped->from, std::min(last_hold_, press), press, step});
    }
    if (has_event(events, EntityEventType::spring)) {
        end_legs(Hold::spring, state.player, step);
    }
}

const Replay::StepSnapshot& Replay::snapshot_before(std::size_t step) const {
    return *std::prev(std::ranges::upper_bound(snapshots_, step, {}, &StepSnapshot::step));
}

RouteJump Replay::measured(std::size_t jump) const {
    const Leg& leg = legs_[jump];
    Takeoff window = Trials{*this, leg, tuning_, leg.press, 0, false}.window();
    // A jump from a standstill can be made at any time, but only by one who has stopped in the right place.
    std::size_t stop = leg.press;
    while (stop > leg.run_up && !pads_[stop - 1].steers()) {
        --stop;
    }
    if (stop < leg.press && stop > leg.run_up && leg.kind == JumpKind::ground) {
        window.seconds = std::min(window.seconds, Trials{*this, leg, tuning_, stop, 0, false}.window().seconds);
    }
    window.seconds = std::max(window.seconds, 1.0 / tuning_.hz); // The route's own press did arrive.
    return {leg.kind, leg.from, leg.arrival.position, leg.jump, leg.end + 1, window};
}

Takeoff Replay::window_under(std::size_t jump, Tuning tuning) const {
    const Leg& leg = legs_[jump];
    tuning.hz = tuning_.hz;
    // A jump in the air is tried from the state just before it, or a change would count against it and the last one
    // too.
    const auto longest_run_up = static_cast<std::size_t>(
        tuning.hz * (grounded_[leg.press] || leg.kind == JumpKind::coyote ? widest_window : widest_window / 4));
    const std::size_t earliest =
        snapshot_before(std::max(leg.run_up, leg.press - std::min(leg.press, longest_run_up))).step;
    return Trials{*this, leg, tuning, leg.press, earliest, true}.window();
}

std::optional<Walkthrough> walk_through(const Request& request, Tape tape) {
    const Replay replay{request.world, request.tuning, tape};
    if (!replay.reaches_the_goal()) {
        return std::nullopt;
    }
    Walkthrough route{.tape = std::move(tape),
                      .seconds = static_cast<double>(replay.path().size() - 1) / request.tuning.hz,
                      .path = replay.path()};
    route.jumps =
        in_parallel(replay.jump_count(), request.threads, [&](std::size_t jump) { return replay.measured(jump); });
    for (const RouteJump& jump : route.jumps) {
        route.timings.push_back({jump.from, jump.first_step, jump.window.seconds});
    }
    return route;
}

} // namespace coyote::solver
