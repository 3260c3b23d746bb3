#include "playtest/foresight.hpp"

#include "game/enemies.hpp"
#include "playtest/situation.hpp"
#include "solver/platform_phases.hpp"
#include "solver/repertoire.hpp"
#include "solver/windows/shared_start.hpp"
#include "solver/windows/steering.hpp"
#include "solver/windows/window_search.hpp"

namespace coyote::playtest {
namespace {

using solver::Follower;
using solver::Leg;

constexpr int coarse_hz = 40;

/// Plans are made in ticks of this many seconds.
constexpr double tick = 1.0 / 120;

/// More room than this many seconds to one side of an input is not sought.
constexpr double ample = 0.25;

/// A window of less than this is planned at the game's own step rate.
constexpr double too_fine_for_coarse = 0.12;

/// Nobody sees a longer crossing through, such as a chase, before setting off.
constexpr std::size_t most_legs_foreseen = 8;

int ticks_in(double seconds) {
    return static_cast<int>(std::lround(seconds / tick));
}

/// The seconds nearest `guess` that are well inside a window which is expected to be `width` wide.
std::optional<double> well_inside(const std::function<bool(double)>& arrives, double guess, double width,
                                  double furthest = 0.4) {
    const solver::ShiftTrial works = [&](int ticks) { return arrives(guess + ticks * tick); };
    const int room = std::max(ticks_in(std::min(0.4 * width, ample)), 1);
    const bool late_works = works(room);
    const bool early_works = works(-room);
    if (late_works && early_works) {
        return guess;
    }
    const int side_that_works = late_works ? room : -room;
    const std::optional<int> good = late_works || early_works
                                        ? side_that_works
                                        : solver::nearest_success(works, 0, ticks_in(furthest), std::max(room / 2, 2));
    if (!good) {
        return std::nullopt;
    }
    const int finest = std::max(room / 5, 1);
    const int late = solver::edge_of_window(works, *good, early_works ? room - 1 : *good + 2 * room, 2 * room, finest);
    const int early = solver::edge_of_window(works, *good, late_works ? 1 - room : late - 2 * room, 2 * room, finest);
    const double margin = std::min<double>(room, (late - early) / 2.0);
    return guess + std::clamp(0.0, early + margin, late - margin) * tick;
}

/// Whether a follower gets to leg `until` if it makes one input, and all after it, so many seconds later.
std::function<bool(double)> trials_of(solver::InputId input, const Rollout& game, Follower follower,
                                      std::size_t until) {
    constexpr double beyond_any_trial = 8;
    const double at = follower.script().find(input)->at;
    follower.script().move(input, beyond_any_trial, solver::Later::move_too);
    return [=, start = solver::SharedStart{game, std::move(follower), until}](double by) mutable {
        return start.arrives(at + by, [&](solver::Script& script) {
            script.move(input, by - beyond_any_trial, solver::Later::move_too);
        });
    };
}

/// Long enough for the platforms about a leg to come round to every phase, or at least to most.
double longest_wait(const Rollout& game, std::span<const Leg> legs, bool meets_platforms) {
    const Leg& leg = legs.front();
    const Bounds crossed = crossed_by(legs);
    constexpr double near = 15;
    constexpr double for_ground_to_return = 4;
    constexpr int cycles_until_they_meet = 4;
    solver::Interval periods;
    for (const std::size_t platform : platforms_in(game.world(), crossed.grown(near))) {
        const double period = solver::period_of(game.world(), platform);
        periods = period > 0 ? periods.including(period) : periods;
    }
    const double cycles =
        (meets_platforms ? std::max(periods.high, 0.0) : 0) * (periods.size() > 0 ? cycles_until_they_meet : 1);
    return std::max(std::min(cycles, solver::longest_meeting),
                    leg.walk.seconds - (leg.awaits_a_change ? 0 : leg.walk.moving_seconds)) +
           for_ground_to_return;
}

class LegPlanner {
public:
    /// It must get to leg `until`.
    LegPlanner(Rollout game, const Follower& follower, std::size_t until)
        : game_(std::move(game)), follower_(follower), leg_(follower.leg()), until_(until), began_(game_.seconds()),
          plan_{follower.script(), leg_.aim} {}

    std::optional<Plan> plan(bool meets_platforms) {
        const bool can_wait = follower_.stage() == Follower::Stage::walking;
        const bool timed = can_wait && (meets_platforms || leg_.awaits_a_change);
        if (timed ? !wait_for_a_window(true) : !centre_inputs() && !(can_wait && wait_for_a_window(false))) {
            return std::nullopt;
        }
        if (timed || plan_.wait > 0) {
            (void)centre_inputs();
        }
        return plan_;
    }

    bool arrives(const Plan& plan) const { return arrives(game_, follower_, plan); }

private:
    Follower with_plan(Follower follower, const Plan& plan) const {
        follower.script() = plan.script;
        follower.aim(plan.aim);
        follower.wait_until(began_ + plan.wait);
        return follower;
    }

    bool arrives(Rollout game, const Follower& from, const Plan& plan) const {
        Follower follower = with_plan(from, plan);
        return solver::follow(game, follower, until_);
    }

    /// Plays the wait until `seconds` into it, so that no trial has to. Returns whether that can be done.
    bool wait_out(Rollout& game, Follower& follower, double seconds) const {
        const std::size_t leg = follower.index();
        follower.wait_until(began_ + seconds);
        while (follower.index() == leg && follower.is_waiting(game)) {
            solver::advance(game, follower.pad(game));
            follower.observe(game);
        }
        return follower.stage() != Follower::Stage::lost;
    }

    /// A wait that works, in ticks.
    struct FoundWait {
        int at = 0;
        int last_failure = 0;
        int stride = 0;
        int finest = 0;
    };

    /// Plans for the window round a wait if that beats `best`. Returns where to look on from.
    int weigh_window(const solver::ShiftTrial& works, const FoundWait& found, int& best) {
        const int early =
            solver::edge_of_window(works, found.at, found.last_failure, ticks_in(ample / 2), found.finest);
        const int late = solver::edge_of_window(works, found.at, early + ticks_in(early == 0 ? ample : 2 * ample),
                                                std::min(found.stride, ticks_in(ample / 2)), found.finest);
        // One who need not stop has no moment to mistime, but has to see at a glance that there is room.
        const bool goes_on = early == 0 && late >= ticks_in(ample);
        if (const int score = early > 0 || goes_on ? late - early + found.finest : 1; score > best) {
            best = score;
            const int middle = (early + late) / 2;
            const int chosen = goes_on || works(middle) ? middle : found.at;
            plan_.wait = goes_on ? 0 : chosen * tick;
        }
        return late + found.finest;
    }

    /// Takes the first window that is about as good as the route's, and failing that the best that there is.
    bool wait_for_a_window(bool meets_platforms) {
        const double expected = leg_.set_off_window.value_or(2 * ample);
        const double share = game_.tuning().hz > coarse_hz && expected > too_fine_for_coarse
                                 ? 0.3
                                 : 0.6; // The coarse rate has been tried first.
        const int stride = std::max(ticks_in(meets_platforms ? std::min(expected, 2.5 * ample) * share : 2 * ample), 2);
        const int wanted = ticks_in(std::min(0.6 * expected, ample));
        Rollout waited = game_;
        Follower waiting = follower_;
        const solver::ShiftTrial works = [&](int ticks) {
            return arrives(waited, waiting, {plan_.script, plan_.aim, ticks * tick});
        };
        int best = 0;
        int last = ticks_in(3 * ample); // Most waits are short, and need no look at the platforms.
        for (int now = 0; now <= last && best < wanted; now += stride) {
            const int before = std::max(now - stride, 0);
            if (!wait_out(waited, waiting, (before - 1) * tick) || waiting.index() != follower_.index()) {
                plan_.wait = waiting.stage() == Follower::Stage::lost ? plan_.wait : now * tick;
                return best > 0 || waiting.stage() != Follower::Stage::lost;
            }
            if (works(now)) {
                now = std::max(now, weigh_window(works, {now, before, stride, std::max(wanted / 6, 1)}, best));
            }
            last = now + stride > last && last == ticks_in(3 * ample)
                       ? ticks_in(longest_wait(game_, follower_.legs().first(until_).subspan(follower_.index()),
                                               meets_platforms))
                       : last;
        }
        if (best > 0 && plan_.wait > 0) {
            if (waited.seconds() <= began_ + plan_.wait) {
                game_ = waited;
                follower_ = waiting;
            }
            (void)wait_out(game_, follower_, plan_.wait - 2 * tick);
        }
        return best > 0;
    }

    bool centre_mark() {
        const bool runs = leg_.walk.speed > 0;
        // One who lands past the mark has had to press in the air, and the buffer keeps a press for only so long.
        const bool at_once =
            runs && plan_.wait == 0 && game_.player().velocity.x * leg_.walk.heading > leg_.walk.speed / 2;
        const double soonest = at_once ? follower_.seconds_past_mark(game_) - game_.tuning().buffer_time : -Bounds::far;
        const auto works = [&](double aim) { return aim >= soonest && arrives({plan_.script, aim, plan_.wait}); };
        const std::optional<double> aim =
            well_inside(works, std::max(plan_.aim, soonest), seconds_in(leg_.mark_window));
        plan_.aim = aim.value_or(plan_.aim);
        return aim.has_value();
    }

    bool centre_inputs() {
        const bool stands_by_for_a_platform = leg_.walk.speed == 0 && plan_.wait > 0;
        const bool has_mark = leg_.walks() && !leg_.inputs.empty() && !stands_by_for_a_platform;
        bool works = has_mark && centre_mark();
        for (const solver::TimedInput& input : leg_.inputs) {

            const bool has_room = seconds_in(input.window) > 2 * ample && solver::aim_within(input.window) == 0;
            if (!leg_.is_at_mark(input) && !(has_room && works)) {
                works = centre(input) || works;
            }
        }
        return works || (!has_mark && arrives(plan_));
    }

    bool centre(const solver::TimedInput& input) {
        constexpr double longest_swing = 2.5;
        const solver::Script::Change* change = plan_.script.find(input.id);
        if (change == nullptr) {
            return false;
        }
        const double soonest = -change->at - (change->is_press() ? game_.tuning().buffer_time : ample);
        const auto arrives = trials_of(input.id, game_, with_plan(follower_, plan_), until_);
        const std::optional<double> by =
            well_inside([&](double each) { return each >= soonest && arrives(std::max(each, -change->at)); },
                        solver::aim_within(input.window), seconds_in(input.window),
                        game_.player().is_roped() ? longest_swing : 2 * ample);
        if (by) {
            plan_.script.move(input.id, std::max(*by, -change->at), solver::Later::move_too);
        }
        return by.has_value();
    }

    Rollout game_;
    Follower follower_;
    const Leg& leg_;
    std::size_t until_;
    double began_;
    Plan plan_;
};

/// The first leg after `leg` in which one can wait for as long as one likes, if that is not too far to see.
std::size_t next_lasting_rest(std::span<const Leg> legs, std::size_t leg) {
    constexpr int most_rides = 4;
    leg = solver::next_rest(legs, leg);
    for (int rides = 0;
         rides < most_rides && leg < legs.size() && legs[leg].walk.ride && !legs[leg].walk.ride->can_stay_on; ++rides) {
        leg = solver::next_rest(legs, leg);
    }
    return leg;
}

bool is_fine_work(const Leg& leg) {
    return leg.set_off_window.value_or(1) < too_fine_for_coarse ||
           std::ranges::any_of(
               leg.inputs,
               [](const solver::TimedInput& input) { return seconds_in(input.window) < too_fine_for_coarse; });
}

bool arrives_with(const Rollout& from, Follower follower, const solver::Script& script) {
    Rollout game = from;
    follower.script() = script;
    return solver::follow(game, follower, follower.index() + 1);
}

/// A dash or a jump in the air that the route did without.
std::optional<solver::Script> rescue(const Rollout& game, const Follower& follower) {
    const double now = follower.seconds_into_script(game);
    const Tuning in_force = solver::tuning_now(game);
    for (const solver::Control button : {solver::Control::jump, solver::Control::dash}) {
        if (button == solver::Control::dash && !in_force.dash_enabled) {
            break;
        }
        for (const double delay : {0.1, 0.3, 0.0, 0.5}) {
            solver::Script script = follower.script();
            script.overrule(solver::Control::horizontal, now, solver::side_of_arrival(game, follower));
            script.overrule(button, now + delay, 1);
            if (arrives_with(game, follower, script)) {
                return script;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Rollout imagined(const Rollout& game, const Imagining& how) {
    constexpr double in_view = 16;
    const World& world = game.world();
    GameState state = game.state();
    keep_enemies(state, [&](const Enemy& enemy) {
        return enemy.fighter.condition == Condition::dead
                   ? world.defeat_matters(enemy.spawn)
                   : (how.enemies || solver::is_springboard(world, enemy)) &&
                         length(enemy.body.position - game.player().position) < in_view;
    });
    state.coins = {};
    return {world, how.tuning, std::move(state), how.moving_props ? game.props() : RolloutProps{game.props().motions()},
            game.controls()};
}

Tuning at_coarse_rate(Tuning tuning) {

    tuning.hz = std::min(tuning.hz, coarse_hz);
    return tuning;
}

double seconds_in(const solver::Interval& window) {
    constexpr double usual = 0.3;
    return window.size() > 0 ? window.size() : usual;
}

Crossing::Crossing(const Follower& follower) {
    const std::size_t next = follower.index() + 1;
    const std::size_t rest = solver::next_rest(follower.legs(), follower.index());
    const std::size_t safety =
        std::min(next_lasting_rest(follower.legs(), follower.index()), follower.index() + most_legs_foreseen);
    const auto legs = follower.legs().subspan(follower.index(), safety - follower.index());
    meets_platforms = std::ranges::any_of(legs, &Leg::meets_platforms);
    moves_props = std::ranges::any_of(legs, &Leg::moves_props) || follower.leg().awaits_a_change;
    is_a_plain_walk = !meets_platforms && follower.leg().inputs.empty() && (rest == next || !follower.leg().walks()) &&
                      !follower.leg().flies && !follower.leg().awaits_a_change;
    // They see a crossing through before they set off, and from then on look one leg beyond the present one.
    until = meets_platforms && follower.stage() == Follower::Stage::walking ? safety : std::min(rest, next + 1);
}

std::optional<Plan> plan_leg(const Rollout& game, const Follower& follower, const Tuning& coarse, bool minds_enemies) {
    const Crossing crossing{follower};
    const std::size_t next = follower.index() + 1;
    const std::size_t far = crossing.until;
    const bool meets_platforms = crossing.meets_platforms;
    const auto planner = [&](const Tuning& tuning, bool enemies, std::size_t until) {
        return LegPlanner{imagined(game, {tuning, enemies, crossing.moves_props}), follower, until};
    };
    const auto attempt = [&](const Tuning& tuning, bool enemies, std::size_t until) {
        return planner(tuning, enemies, until).plan(meets_platforms);
    };
    const Tuning& usual = is_fine_work(follower.leg()) ? game.tuning() : coarse;
    const bool needs_a_foe = follower.leg().bounces_off_a_foe;
    std::optional<Plan> plan = minds_enemies || needs_a_foe ? attempt(usual, true, far) : std::nullopt;
    plan = plan ? plan : attempt(usual, false, far);
    // A plain jump is the same at any step rate.
    const bool is_plain =
        !meets_platforms && follower.leg().walks() && follower.leg().inputs.size() <= 1 &&
        follower.leg().arrival.hold == solver::Hold::ground &&
        std::ranges::count(follower.leg().inputs, solver::InputKind::dash, &solver::TimedInput::kind) == 0;
    if (usual.hz != game.tuning().hz &&
        !(plan && (needs_a_foe || is_plain || planner(game.tuning(), false, next).arrives(*plan)))) {
        plan = attempt(game.tuning(), false, far);
    }
    return plan || far == next ? plan : attempt(game.tuning(), false, next);
}

bool arrives(const Rollout& game, const Follower& follower, const Plan& plan) {
    const Crossing crossing{follower};
    return LegPlanner{imagined(game, {game.tuning(), false, crossing.moves_props}), follower, crossing.until}.arrives(
        plan);
}

std::optional<solver::Script> correction(const Rollout& game, const Follower& follower, const Tuning& coarse) {
    const Leg& leg = follower.leg();
    const Rollout ahead =
        imagined(game, {is_fine_work(leg) ? game.tuning() : coarse, leg.bounces_off_a_foe, leg.moves_props});
    Follower meant = follower;
    meant.script().forget_errors();
    if (arrives_with(ahead, meant, meant.script())) {
        return std::nullopt;
    }
    const double now = follower.seconds_into_script(game);
    const auto next = std::ranges::find_if(
        leg.inputs, [&](const solver::TimedInput& input) { return meant.script().find(input.id) != nullptr; });
    if (next != leg.inputs.end()) {
        const double soonest = now - meant.script().find(next->id)->at;
        const auto arrives = trials_of(next->id, ahead, meant, meant.index() + 1);
        const auto works = [&](double by) { return by >= soonest && arrives(by); };
        if (const std::optional<double> by = well_inside(works, 0, seconds_in(next->window))) {
            meant.script().move(next->id, *by, solver::Later::move_too);
            return std::move(meant.script());
        }
    }
    std::optional<solver::Steering> steering = solver::steering_that_arrives(ahead, meant, 2 * ample);
    return steering ? std::move(steering->script) : rescue(ahead, meant);
}

} // namespace coyote::playtest
