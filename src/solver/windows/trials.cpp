#include "solver/windows/trials.hpp"

#include "game/enemies.hpp"
#include "solver/windows/arrival.hpp"
#include "solver/windows/steering.hpp"

#include <map>

namespace coyote::solver {
namespace {

Reliance reliance_on(JumpKind kind, std::optional<JumpKind> at_one_end, std::optional<JumpKind> at_the_other) {
    if (at_one_end != kind) {
        return Reliance::none;
    }
    return at_the_other == kind ? Reliance::needed : Reliance::widens;
}

/// A motion takes its press with it. And one who lets go and presses up at once has to stop in time, however late the
/// press is. So on a ladder, sideways.
bool moves_later_inputs(const RouteLog& log, const Leg& leg, const TimedInput& input) {
    const bool is_vertical = input.id.control == Control::vertical;
    const bool stops_too =
        log[input.id.step].support == (is_vertical ? Hold::ground : Hold::ladder) &&
        leg.script.find({input.id.step, is_vertical ? Control::horizontal : Control::vertical}) != nullptr;
    return !is_button(input.id.control) && (input.kind == InputKind::blow || stops_too);
}

} // namespace

double width_of(const std::optional<Interval>& window, int hz) {
    return window ? std::min(window->size() + 1.0 / hz + 1e-9, widest_window) : 0;
}

Trials::Trials(const Replay& replay, std::span<const Leg> legs, const Tuning* other, double widest)
    : replay_(replay), log_(replay.log()), legs_(legs), other_(other), widest_(widest) {}

Rollout Trials::game_at(std::size_t step) const {
    Rollout game = replay_.game_at(step);
    // The log has a press that is waiting in its buffer where it acts, and a trial may move it from there.
    forget_jump_press(game.edit_state().player);
    forget_dash_press(game.edit_state().player);
    if (other_ != nullptr) {
        game.retune(*other_);
    }
    return game;
}

int Trials::steps_in(double seconds) const {
    return std::max(static_cast<int>(log_.steps_in(seconds)), 1);
}

std::size_t Trials::leg_at(std::size_t step) const {
    return std::min<std::size_t>(std::ranges::upper_bound(legs_, step, {}, &Leg::end) - legs_.begin(),
                                 legs_.size() - 1);
}

Script Trials::script_for(std::size_t step, std::size_t leg) const {
    Script script{log_.pads(), step, legs_[leg].end, log_.tuning().hz};
    std::ranges::for_each(omitted_, [&](InputId press) { script.omit(press); });
    return script;
}

Follower Trials::scripted(const Rollout& game, std::size_t step, std::size_t leg, Script script, double shift) const {
    Follower follower{legs_, leg, game};
    follower.take_over(game, std::move(script), step, log_.seconds_between(step, legs_[leg].act) + shift);
    follower.must_also_have(log_.effects(step, std::max(step, legs_[leg].begin)));
    return follower;
}

bool Trials::gets_to(std::size_t leg, Rollout& game, Follower& follower) const {
    return follow(game, follower, leg) && can_go_on(replay_, game, follower);
}

/// Props that go on from a copy are close to the real ones, but not exact.
std::optional<int> Trials::nearest_to_own(const ShiftTrial& works) const {
    return nearest_success(works, 0, steps_in(other_ != nullptr ? widest_window * 2 / 3 : 0.1), steps_in(1.0 / 60));
}

std::optional<Interval> Trials::window_of(const ShiftTrial& works, std::optional<int> good, double stride) const {
    if (!good) {
        return std::nullopt;
    }
    const int span = steps_in(widest_) - 1;
    const int late = edge_of_window(works, *good, *good + span, steps_in(stride));
    const int early = edge_of_window(works, *good, late - span, steps_in(stride));
    const double hz = log_.tuning().hz;
    return Interval{early / hz, late / hz};
}

/// An input cannot come before the press that it follows. Under another tuning, trials begin there with a run-up.
std::size_t Trials::first_step_for(std::size_t leg, const TimedInput& input) const {
    const bool in_air = log_[input.id.step].support == Hold::none && input.id.step > legs_[leg].act;
    const std::size_t reach = log_.steps_in(other_ != nullptr && in_air ? widest_window / 4 : widest_window);
    const std::size_t floor = other_ != nullptr && legs_[leg].walks() ? legs_[leg].begin : 0;
    std::size_t step = input.id.step;
    const auto is_pressed = [](const Pad& pad) {
        return presses(pad, Control::jump) || presses(pad, Control::dash) || presses(pad, Control::lasso);
    };
    while (step > floor && input.id.step - step < reach &&
           !(is_button(input.id.control) && is_pressed(log_.pads()[step - 1]))) {
        --step;
    }
    return step;
}

Trials::Moved Trials::moved(std::size_t leg, const TimedInput& input, int shift, Later later) const {
    const std::size_t step = other_ != nullptr ? first_step_for(leg, input) : input.id.step + std::min(shift, 0);
    const double by = static_cast<double>(shift) / log_.tuning().hz;
    Rollout game = game_at(step);
    Script script = script_for(step, leg);
    script.move(input.id, by, later);
    const double made_at = game.seconds() + script.find(input.id)->at;
    Follower follower = scripted(game, step, leg, std::move(script), input.id.step == legs_[leg].act ? by : 0);
    return {std::move(game), std::move(follower), made_at};
}

/// Whether one who sees the error a moment later can steer out of it, by an input that is itself not tight.
bool Trials::can_be_saved(std::size_t leg, const TimedInput& input, int shift) const {
    auto [game, follower, made_at] = moved(leg, input, shift, Later::move_too);
    while (game.seconds() < made_at + seconds_to_react && follower.index() == leg &&
           follower.stage() == Follower::Stage::acting) {
        advance(game, follower.pad(game));
        follower.observe(game);
    }
    const bool in_flight = follower.index() == leg && follower.stage() == Follower::Stage::acting;
    std::optional<Steering> steering =
        in_flight ? steering_that_arrives(game, follower, easy_correction) : std::nullopt;
    if (!steering || steering->window < easy_correction) {
        return false;
    }
    follower.script() = std::move(steering->script);
    return gets_to(leg + 1, game, follower);
}

std::optional<Trials::InputWindow> Trials::input_window(std::size_t leg, const TimedInput& input) const {
    const auto soonest = -static_cast<int>(input.id.step - first_step_for(leg, input));
    const bool has_later = legs_[leg].inputs.back().id != input.id ||
                           std::ranges::count(legs_[leg].script.pending(), input.id.step,
                                              [](const Script::Change& change) { return change.id.step; }) > 1;
    std::map<int, std::optional<JumpKind>> kinds;
    const auto arrives = [&](int shift, Later later) {
        Moved trial = moved(leg, input, shift, later);
        std::optional<JumpKind>& kind = kinds[shift] = std::nullopt;
        const bool arrived = follow(trial.game, trial.follower, leg + 1, [&] {
            const auto* jumped = find_event<Jumped>(trial.game.events());
            kind = !kind && jumped != nullptr && trial.game.seconds() > trial.made_at ? jumped->kind : kind;
        });
        return arrived && keeps_plates_down(leg, trial.game) && can_go_on(replay_, trial.game, trial.follower);
    };
    const bool moves_all = moves_later_inputs(log_, legs_[leg], input);
    const ShiftTrial works = [&](int shift) {
        if (moves_all) {
            return shift >= soonest && arrives(shift, Later::move_too);
        }
        const bool is_a_press = is_button(input.id.control);
        const Later likelier = is_a_press ? Later::move_too : Later::stay;
        const Later other = is_a_press ? Later::stay : Later::move_too;
        return shift >= soonest && (arrives(shift, likelier) || (shift != 0 && has_later && arrives(shift, other)));
    };
    std::optional<Interval> window =
        window_of(works, nearest_to_own(works), input.kind == InputKind::jump ? usual_stride : 2 * usual_stride);
    if (!window) {
        return std::nullopt;
    }
    const int hz = log_.tuning().hz;
    if (width_of(window, hz) < easy_correction && legs_[leg].flies) {
        const ShiftTrial saved = [&](int shift) { return shift >= soonest && can_be_saved(leg, input, shift); };
        const int span = steps_in(easy_correction) - 1;
        const auto early = static_cast<int>(std::lround(window->low * hz));
        const int late =
            edge_of_window(saved, static_cast<int>(std::lround(window->high * hz)), early + span, span / 2 + 1);
        window = {static_cast<double>(edge_of_window(saved, early, late - span, span / 2 + 1)) / hz,
                  static_cast<double>(late) / hz};
    }
    const auto kind_at = [&](double seconds) {
        return kinds[static_cast<int>(std::lround(seconds * log_.tuning().hz))];
    };
    const InputWindow found{*window, reliance_on(JumpKind::coyote, kind_at(window->high), kind_at(window->low)),
                            reliance_on(JumpKind::buffered, kind_at(window->low), kind_at(window->high))};
    return without_luck_in_the_run_up(leg, input, found);
}

bool Trials::needs(std::size_t leg, InputId input) const {
    Rollout game = game_at(input.step);
    Script script = script_for(input.step, leg);
    script.omit(input);
    Follower follower = scripted(game, input.step, leg, std::move(script));
    return !gets_to(leg + 1, game, follower);
}

bool Trials::walks_through(std::size_t leg) const {
    std::size_t step = legs_[leg].act;
    while (log_[step].support != Hold::ground) {
        --step;
    }
    Rollout game = game_at(step);
    if (log_[step].fighting || log_[legs_[leg].end].fighting) {
        keep_enemies(game.edit_state(), [](const Enemy& enemy) { return enemy.fighter.condition == Condition::dead; });
    }
    Follower follower{legs_, leg, game};
    follower.take_over(game, {}, step, 0);
    bool only_walks = true;
    const auto watch = [&] {
        only_walks = only_walks && game.player().on_ground() && !is_pushing(game.world(), game.state());
    };
    return follow(game, follower, leg + 1, watch) && only_walks && can_go_on(replay_, game, follower);
}

bool Trials::can_wait(std::size_t leg, double seconds) const {
    Rollout game = game_at(legs_[leg].begin);
    Follower follower{legs_, leg, game};
    follower.wait_until(game.seconds() + seconds);
    while (follower.index() == leg && follower.is_waiting(game)) {
        advance(game, follower.pad(game));
        follower.observe(game);
    }
    return follower.stage() != Follower::Stage::lost;
}

std::optional<Interval> Trials::place_window(std::size_t leg) const {
    constexpr double time_to_stop = 0.2;
    const bool waits = legs_[leg].walk.waiting_place && legs_[leg].set_off == legs_[leg].act;
    const Rollout start = game_at(waits ? legs_[leg].act : legs_[leg].begin);
    const ShiftTrial works = [&](int shift) {
        Rollout game = start;
        Follower follower{legs_, leg, game};
        const double seconds = static_cast<double>(shift) / log_.tuning().hz;
        follower.aim(seconds);
        if (waits && legs_[leg].meets_platforms) {
            // So that the walk to the other place ends as the platforms come to where they were.
            const double walk = std::abs(seconds) + log_.tuning().accel_time + time_to_stop +
                                (legs_[leg].begins_with_a_motion() ? log_.tuning().motion_step_time : 0);
            shift_platforms(game, -walk);
            follower.wait_until(game.seconds() + walk);
        }
        return gets_to(leg + 1, game, follower);
    };
    return window_of(works, nearest_to_own(works), usual_stride);
}

std::optional<Interval> Trials::height_window(std::size_t leg, std::size_t step) const {
    const Rollout start = game_at(step);
    const ShiftTrial works = [&](int shift) {
        Rollout game = start;
        const Pad climbs = holding({}, shift < 0 ? Button::down : Button::up);
        survives(game, (std::abs(shift) - 0.5) / log_.tuning().hz, climbs);
        advance(game, {});
        Follower follower = scripted(game, step, leg, script_for(step, leg));
        return gets_to(leg + 1, game, follower);
    };
    return window_of(works, nearest_to_own(works), usual_stride);
}

std::optional<Interval> Trials::set_off_window(std::size_t leg) const {
    const Leg& first = legs_[leg];
    const Rollout start = game_at(first.set_off);
    const ShiftTrial works = [&](int shift) {
        Rollout game = start;
        shift_platforms(game, static_cast<double>(shift) / log_.tuning().hz);
        Follower follower{legs_, leg, game};
        if (first.set_off == first.act) {
            follower.take_over(game, first.script, first.act, 0);
        }
        return (shift >= 0 || first.walk.waiting_place) && gets_to(next_rest(legs_, leg), game, follower);
    };
    // A route that dawdled after it set off did so for a later phase.
    const double straight = std::abs(first.walk.mark - log_[first.set_off].local.x) / log_.tuning().run_speed;
    const double dawdled = log_.seconds_between(first.set_off, first.act) - straight;
    const std::optional<int> good =
        dawdled > usual_stride
            ? nearest_success(works, steps_in(dawdled), steps_in(usual_stride), steps_in(usual_stride / 2))
            : std::nullopt;
    return window_of(works, good ? good : nearest_to_own(works), usual_stride);
}

std::optional<Interval> Trials::exact_set_off_window(std::size_t leg) const {
    const std::size_t step = legs_[leg].set_off;
    const std::size_t last = next_rest(legs_, leg) - 1;
    const Rollout start = game_at(step);
    const ShiftTrial works = [&](int shift) {
        Rollout game = start;
        shift_platforms(game, static_cast<double>(shift) / log_.tuning().hz);
        Follower follower = scripted(game, step, last, script_for(step, last));
        return (shift >= 0 || legs_[leg].walk.waiting_place) && gets_to(last + 1, game, follower);
    };
    return window_of(works, nearest_to_own(works), usual_stride);
}

std::optional<Interval> Trials::wait_window(std::size_t leg) const {
    constexpr double furthest_from_the_routes = 0.4;
    const Rollout start = game_at(legs_[leg].begin);
    const Walk& walk = legs_[leg].walk;
    const double idle =
        std::max(walk.seconds - std::abs(walk.mark - log_[legs_[leg].begin].local.x) / log_.tuning().run_speed, 0.0);
    const ShiftTrial works = [&](int shift) {
        const double seconds = idle + static_cast<double>(shift) / log_.tuning().hz;
        Rollout game = start;
        if (seconds < 0 || !survives(game, seconds)) {
            return false;
        }
        Follower follower{legs_, leg, game};
        return gets_to(leg + 1, game, follower);
    };
    return window_of(works, nearest_success(works, 0, steps_in(furthest_from_the_routes), steps_in(1.0 / 30)),
                     usual_stride);
}

/// A crate that is pushed too far leaves its plate again.
bool Trials::keeps_plates_down(std::size_t leg, Rollout& game) const {
    constexpr double seconds_to_stop = 0.4;
    const auto is_left_down = [&](const Effect& effect) {
        const ObjectProperties& plate = *log_.world().level().entities[effect.entity].properties;
        return plate.by == Trigger::weight && plate.seconds == 0 && !plate.toggle &&
               effect.holds_in(
                   game_at(std::min(legs_[leg].end + log_.steps_in(seconds_to_stop), log_.steps())).state());
    };
    const auto left_down = std::ranges::find_if(legs_[leg].effects, is_left_down);
    return left_down == legs_[leg].effects.end() ||
           (survives(game, seconds_to_stop) && left_down->holds_in(game.state()));
}

} // namespace coyote::solver
