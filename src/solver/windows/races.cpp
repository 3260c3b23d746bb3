// The trials of what a route sets going or stops: timers, races and platforms.
#include "game/enemies.hpp"
#include "solver/facts.hpp"
#include "solver/platform_phases.hpp"
#include "solver/windows/trials.hpp"

namespace coyote::solver {
namespace {

void end_timer_within(GameState& state, EntityId entity, Micros time) {
    const Micros now = state.clock.now();
    if (EntityState timed = state_of(state.entities, entity); !timed.lasts() && timed.until - now < time) {
        timed.until = std::min(timed.until, now);
        set_state(state.entities, timed);
    }
    for (std::optional<Grant>& grant : state.powers) {
        if (grant && grant->from == entity && grant->until - now < time) {
            grant->until = now;
        }
    }
    for (Grant& grant : state.skills) {
        grant.until = grant.from == entity && grant.until - now < time ? now : grant.until;
    }
}

/// The first step from `step` on that is in no doorway. One who stands in it keeps a door open, but is not yet through.
std::size_t clear_of_doors(const RouteLog& log, std::size_t step) {
    constexpr double near = 1;
    const auto is_by = [&](const Entity& entity) {
        return entity.kind == ObjectKind::door && distance_between(bounds_of(entity.outline), log[step].feet) < near;
    };
    while (step < log.steps() && std::ranges::any_of(log.world().level().entities, is_by)) {
        ++step;
    }
    return step;
}

using Clocks = std::vector<std::size_t>;

/// Puts what runs that much further on, or else ends the race now.
void bring_forward(Rollout& game, const RouteLog::Race& race, double seconds) {
    GameState& state = game.edit_state();
    const auto hasten_entity = [&](EntityId entity) {
        if (const auto timed = std::ranges::find(state.entities, entity, &EntityState::entity);
            timed != state.entities.end()) {
            timed->since -= to_micros(seconds);
            timed->until -= timed->lasts() ? Micros{} : to_micros(seconds);
        }
    };
    const auto hasten_platforms = [&](const Clocks& clocks) {
        std::ranges::for_each(clocks, [&](std::size_t slot) { state.platform_clocks[slot].seconds += seconds; });
    };
    const auto put_in_the_way = [&](const RouteLog::ArrivedCrate& crate) {
        std::vector<PartMotion> pieces{game.props().motions().begin(), game.props().motions().end()};
        pieces[crate.piece] = crate.motion;
        game.edit_props() = {game.world().level(), game.world().map(), pieces, 1.0 / game.tuning().hz, all_prop_kinds};
    };
    std::visit(Overloaded{hasten_entity, hasten_platforms, put_in_the_way,
                          [&](const EntityState& plate) { set_state(state.entities, plate); },
                          [&](const Enemy& beaten) { put_in(state.enemies, beaten); }},
               race.what);
    state.signals_stale = true;
}

/// How the route is played in a race that has begun sooner.
enum class Manner : std::uint8_t { exactly, without_a_pause, by_its_marks, as_early_as_can_be };

/// Cuts short the first stand of a script that began at `step`.
void cut_a_pause(Script& script, const RouteLog& log, std::size_t step, double seconds) {
    const auto stands = [&](std::size_t each) {
        return log[each].support == Hold::ground && length(log[each + 1].local - log[each].local) < skin;
    };
    for (const Script::Change& change : script.pending()) {
        std::size_t began = change.id.step;
        while (began > step && stands(began - 1)) {
            --began;
        }
        if (const double spare = log.seconds_between(began, change.id.step); spare > shortest_rest) {
            script.move(change.id, -std::min(seconds, spare), Later::move_too);
            return;
        }
    }
}

} // namespace

/// Goes on from a step to the end of a leg, by the route's very inputs or else by its marks where it still can.
Follower Trials::taking_up(const Rollout& game, std::size_t step, std::size_t leg, bool exactly) const {
    return exactly || step >= legs_[leg].act ? scripted(game, step, leg, script_for(step, leg))
                                             : Follower{legs_, leg, game};
}

double Trials::slack_of(const RouteLog::Timer& timer) const {
    const int hz = log_.tuning().hz;
    const std::size_t ends = log_.steps_in(to_seconds(timer.until));
    const std::size_t last_second = std::max(timer.step, ends - std::min(ends, log_.steps_in(widest_window)));
    if (last_second >= log_.steps()) {
        return widest_window;
    }
    const std::size_t last = leg_at(clear_of_doors(log_, ends));
    const auto in_time = [&](int cut, bool exactly) {
        const std::size_t step = exactly ? last_second : legs_[leg_at(timer.step)].begin;
        Rollout game = game_at(step);
        Follower follower =
            exactly ? scripted(game, step, last, script_for(step, last)) : Follower{legs_, leg_at(step), game};
        follower.take_no_strides(); // The timer may end at any step.
        return follow(game, follower, last + 1, [&] {
            end_timer_within(game.edit_state(), timer.entity, to_micros(static_cast<double>(cut) / hz));
            if (follower.index() <= last && follower.leg().set_off_window) {
                follower.keep_the_routes_time();
            }
        });
    };
    const int most = steps_in(widest_window);
    int slack = 0;
    for (const bool exactly : {true, false}) {
        const ShiftTrial works = [&](int cut) { return in_time(cut, exactly); };
        slack = slack < most && works(slack + 1) ? edge_of_window(works, slack + 1, most, most) : slack;
    }
    return static_cast<double>(std::max(slack, 1)) / hz;
}

/// Platforms come round again, so they hurry only one who cannot stand and wait for that.
bool Trials::can_wait_out(std::size_t step, std::span<const std::size_t> clocks) const {
    if (!log_[step].exposed) {
        return true;
    }
    double seconds = 0;
    for (const std::size_t slot : clocks) {
        seconds = std::max(seconds, period_of(log_.world(), log_.world().map().wiring().gated_platforms()[slot]));
    }
    Rollout game = game_at(step);
    keep_enemies(game.edit_state(), [](const Enemy& enemy) { return enemy.fighter.condition == Condition::dead; });
    return survives(game, std::min(seconds, longest_meeting)) &&
           (log_[step].carried || game.player().position.y > log_[step].feet.y - wall_leeway);
}

bool Trials::may_hurry(const RouteLog::Race& race, std::size_t first) const {
    constexpr double near = 3;
    constexpr double seconds_to_come_to_rest = 2;
    constexpr double at_rest = 0.1; // Metres a second.
    if (const auto* clocks = std::get_if<Clocks>(&race.what)) {
        return !can_wait_out(race.step, *clocks);
    }
    if (std::holds_alternative<EntityState>(race.what)) {
        return !comes_round_again(race);
    }
    if (const auto* crate = std::get_if<RouteLog::ArrivedCrate>(&race.what)) {
        // One that goes on its way can be waited out.
        Rollout game = game_at(std::min(race.ends, log_.steps()));
        bring_forward(game, race, 0);
        survives(game, seconds_to_come_to_rest);
        const PartMotion& later = game.props().motions()[crate->piece];
        return length(later.after.position - later.before.position) * log_.tuning().hz < at_rest &&
               length(later.after.position - crate->motion.after.position) < near;
    }
    const auto* id = std::get_if<EntityId>(&race.what);
    bool matters = id == nullptr || !log_.world().level().entities[*id].properties->sends.empty();
    for (std::size_t step = first; step < std::min(race.ends, log_.steps()) && !matters; ++step) {
        matters = distance_between(bounds_of(log_.world().level().entities[*id].outline), log_[step].feet) < near;
    }
    return matters;
}

/// Clockwork may work a plate again and again. One who has missed a turn then only leans on its door until the next.
bool Trials::comes_round_again(const RouteLog::Race& race) const {
    constexpr double longest_lean = 30;
    const std::size_t through = clear_of_doors(log_, std::min(race.ends, log_.steps()));
    const int side = sign(log_[through].feet.x - log_[race.step].feet.x);
    const auto leans_and_gets_through = [&](double seconds_late) {
        Rollout game = game_at(race.step);
        bool has_leant = false;
        const auto is_through = [&] { return side * (game.player().position.x - log_[through].feet.x) >= 0; };
        for (survives(game, seconds_late); !is_through() && game.state().in_play() &&
                                           game.seconds() < log_.seconds_between(0, race.step) + longest_lean;) {
            advance(game, towards(side));
            const std::optional<PartId> pushed = game.player().pushed_part();
            has_leant = has_leant || (pushed && game.world().map().part(*pushed).kind == PartKind::block);
        }
        return has_leant && is_through() && !game.state().died_at;
    };
    return side != 0 && std::ranges::any_of(std::array{1.0, 1.7}, leans_and_gets_through);
}

double Trials::slack_of(const RouteLog::Race& race) const {
    const int hz = log_.tuning().hz;
    const std::size_t last_second = std::max(race.step, race.ends - std::min(race.ends, log_.steps_in(widest_window)));
    if (last_second >= log_.steps() || !may_hurry(race, last_second)) {
        return widest_window;
    }
    const bool of_platforms = std::holds_alternative<Clocks>(race.what);
    const bool of_an_entity = std::holds_alternative<EntityId>(race.what);
    const std::size_t last =
        of_platforms ? next_rest(legs_, leg_at(race.step)) - 1 : leg_at(clear_of_doors(log_, race.ends));
    const auto in_time = [&](int sooner, Manner manner) {
        const bool exactly = manner <= Manner::without_a_pause;
        std::size_t step = exactly ? last_second : race.step;
        if (!of_platforms && !of_an_entity) {
            step = std::min(race.ends - std::min<std::size_t>(race.ends, sooner), log_.steps() - 1);
        }
        Rollout game = game_at(step);
        shift_platforms(game, [&] { bring_forward(game, race, static_cast<double>(sooner) / hz); });
        const std::size_t leg = exactly ? last : leg_at(step);
        Follower follower = taking_up(game, step, leg, exactly);
        if (manner == Manner::without_a_pause) {
            cut_a_pause(follower.script(), log_, step, static_cast<double>(std::max(sooner, 0)) / hz);
        }
        // Or the late end of a take-off's window would be counted again, as a race with half the time.
        const auto aim_early = [&] {
            if (manner == Manner::as_early_as_can_be && follower.index() <= last && follower.leg().act <= race.ends) {
                follower.aim(std::min(follower.leg().mark_window.low + 2.0 / hz, 0.0));
            }
        };
        aim_early();
        return follow(game, follower, last + 1, aim_early);
    };
    // A route that waits for the ground to give way, or for the talker to end, is in no race.
    const int later = of_an_entity ? -steps_in(widest_window / 2) : 0;
    const int most = steps_in(widest_);
    const int stride = of_an_entity ? most : steps_in(usual_stride);
    std::optional<int> slack;
    for (const Manner manner :
         {Manner::exactly, Manner::by_its_marks, Manner::without_a_pause, Manner::as_early_as_can_be}) {
        const ShiftTrial works = [&](int sooner) { return in_time(sooner, manner); };
        // Another manner is worth a scan only if it beats the best so far.
        const int least = slack.value_or(-1) + 1;
        if (least <= most && works(slack ? least : later)) {
            slack = edge_of_window(works, least, most, stride);
        }
    }
    return static_cast<double>(std::max(slack.value_or(most), 1)) / hz;
}

std::optional<Interval> Trials::halt_window(const RouteLog::Halt& halt) const {
    constexpr double near = 4;
    const Level& level = log_.world().level();
    const std::size_t platform = log_.world().map().wiring().gated_platforms()[halt.clock];
    Bounds reach = reach_of(level.platforms[platform]);
    for (const Entity& entity : level.entities) {
        const bool rides =
            entity.carrier && entity.carrier->kind == CarrierKind::platform && entity.carrier->index == platform;
        reach = rides ? reach.including(reach_of(entity, level)) : reach;
    }
    std::optional<std::size_t> first;
    std::size_t last = 0;
    for (std::size_t step = halt.step + 1; step < std::min(halt.ends, log_.steps()); ++step) {
        if (distance_between(reach, log_[step].feet) < near) {
            first = first.value_or(step);
            last = leg_at(step);
        }
    }
    if (!first) {
        return std::nullopt;
    }
    const Rollout start = game_at(*first);
    const auto arrives = [&](int shift, bool exactly) {
        Rollout game = start;
        game.edit_state().platform_clocks[halt.clock].seconds += static_cast<double>(shift) / log_.tuning().hz;
        const std::size_t leg = exactly ? last : leg_at(*first);
        Follower follower = taking_up(game, *first, leg, exactly);
        return follow(game, follower, last + 1);
    };
    const ShiftTrial works = [&](int shift) { return arrives(shift, true) || arrives(shift, false); };
    return window_of(works, nearest_to_own(works), usual_stride);
}

} // namespace coyote::solver
