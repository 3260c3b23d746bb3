#include "solver/fighting.hpp"

#include "game/habits.hpp"
#include "solver/macro_runner.hpp"

namespace coyote::solver {
namespace {

enum class Tactic : std::uint8_t { attack, heavy, guard, wait, retreat, jump_at, jump_away };
constexpr std::size_t tactic_count = 7;

/// In seconds. A tactic is kept to for the first, and judged after attacking on for the second.
constexpr double seconds_a_tactic = 0.3;
constexpr double seconds_to_judge = 0.7;
constexpr double seconds_between_blows = 0.15;
/// A fight is lost after this long with no harm done to the enemy.
constexpr double patience_in_a_fight = 12;

const Enemy* foe_in(const GameState& state, std::uint32_t spawn) {
    const std::optional<std::size_t> index = state.index_of_enemy(spawn);
    return index && !state.enemies[*index].gone && state.enemies[*index].fighter.condition != Condition::dead
               ? &state.enemies[*index]
               : nullptr;
}

Pad pad_for(Tactic tactic, const Mover& player, const Enemy& foe, Button blow, bool presses) {
    constexpr double reach = 0.9;
    const int side = foe.body.position.x < player.position.x ? -1 : 1;
    const bool in_reach = gap_between(box_of(player), box_of(foe.body)) < reach;
    const Pad facing = towards(in_reach && player.facing == side ? 0 : side);
    switch (tactic) {
    case Tactic::attack:
    case Tactic::heavy:
        return in_reach && presses ? Pad{facing.held, {tactic == Tactic::attack ? blow : Button::heavy}} : facing;
    case Tactic::guard:
        return holding({}, Button::guard);
    case Tactic::retreat:
        return towards(-side);
    case Tactic::jump_at:
    case Tactic::jump_away:
        return holding(towards(tactic == Tactic::jump_at ? side : -side), Button::jump);
    case Tactic::wait:
        break;
    }
    return {};
}

template <typename Game>
void play_tactic(Game& game, std::uint32_t spawn, Tactic tactic, double seconds, const Search& search) {
    const int hz = search.tuning().hz;
    const int steps_between_blows = std::max(static_cast<int>(seconds_between_blows * hz), 2);
    for (int step = 0; step < seconds * hz && game.state().in_play(); ++step) {
        const Enemy* foe = foe_in(game.state(), spawn);
        advance(game, foe != nullptr ? pad_for(tactic, game.state().player, *foe, button_against(*foe, search.world()),
                                               step % steps_between_blows == 0)
                                     : Pad{});
    }
}

double score_of(const GameState& state, std::uint32_t spawn) {
    constexpr double worth_of_life = 1000;
    constexpr double worth_of_own_health = 1.2;
    constexpr double worth_of_a_guard = 0.15; // Of each point of stamina and posture.
    constexpr double worth_of_a_metre = 1.5;
    const Enemy* foe = foe_in(state, spawn);
    const double own = state.died_at ? -worth_of_life : worth_of_own_health * state.fighter.health;
    if (foe == nullptr) {
        return own;
    }
    const Vec2 off = foe->body.position - state.player.position;
    return own - foe->fighter.health - worth_of_a_guard * (foe->fighter.stamina + foe->fighter.posture) -
           worth_of_a_metre * (std::abs(off.x) + std::max(off.y, 0.0) * std::max(off.y, 0.0));
}

void play_best_tactic(Search& search, LivePlay& play, std::uint32_t spawn) {
    const Rollout start = play.rollout(0);
    const std::vector<double> scores = search.threads().map(tactic_count, [&](std::size_t tactic) {
        Rollout game = start;
        play_tactic(game, spawn, static_cast<Tactic>(tactic), seconds_a_tactic, search);
        play_tactic(game, spawn, Tactic::attack, seconds_to_judge, search);
        return score_of(game.state(), spawn);
    });
    play_tactic(play, spawn, static_cast<Tactic>(std::ranges::max_element(scores) - scores.begin()), seconds_a_tactic,
                search);
}

void shoot_or_wait(Search& search, LivePlay& play, std::uint32_t spawn) {
    if (const std::vector<Pad> pads = shot_that_harms(search.repertoire(), play.rollout(0), spawn); !pads.empty()) {
        std::ranges::for_each(pads, [&](const Pad& pad) { advance(play, pad); });
    } else {
        play_tactic(play, spawn, Tactic::wait, seconds_a_tactic, search);
    }
}

bool beats(Search& search, LivePlay& play, std::uint32_t spawn, decltype(shoot_or_wait)& play_on) {
    double least_health = Bounds::far;
    double last_harm = 0;
    while (const Enemy* foe = foe_in(play.state(), spawn)) {
        if (foe->fighter.health < least_health) {
            least_health = foe->fighter.health;
            last_harm = play.state().clock.seconds();
        }
        if (!play.state().in_play() || play.state().clock.seconds() - last_harm > patience_in_a_fight ||
            !search.go_on()) {
            return false;
        }
        play_on(search, play, spawn);
    }
    return true;
}

} // namespace

std::vector<Pad> shot_that_harms(const Repertoire& repertoire, const Rollout& start, std::uint32_t spawn) {
    const Enemy* before = foe_in(start.state(), spawn);
    for (const MacroAction& shot : repertoire.shots()) {
        if (before == nullptr || shot.side * (before->body.position.x - start.player().position.x) <= 0) {
            continue;
        }
        Rollout game = start;
        std::vector<Pad> pads;
        for (const InputSegment& segment : shot.segments) {
            const double until = game.seconds() + segment.seconds - 0.5 / game.tuning().hz;
            for (advance(game, pads.emplace_back(segment.pad)); game.seconds() < until;) {
                advance(game, pads.emplace_back(segment.pad.without_presses()));
            }
        }
        wait_out_a_shot(game);
        const Enemy* after = foe_in(game.state(), spawn);
        if (!game.state().died_at && (after == nullptr || after->fighter.health < before->fighter.health)) {
            pads.resize(static_cast<std::size_t>(std::lround((game.seconds() - start.seconds()) * game.tuning().hz)));
            return pads;
        }
    }
    return {};
}

bool win_fight(Search& search, LivePlay& play, std::uint32_t spawn) {
    if (const Micros began = play.now(); !beats(search, play, spawn, play_best_tactic)) {
        play.go_back_to(began);
        if (!beats(search, play, spawn, shoot_or_wait)) {
            return false;
        }
    }
    // A guard keeps the goal shut until it has faded.
    const auto is_over = [&] {
        const GameState& state = play.state();
        return state.fighter.condition == Condition::free &&
               (state.enemies[spawn].gone || !search.level().enemies[spawn].guards_goal);
    };
    const Micros patience = play.now() + to_micros(patience_in_a_fight); // One who fell out of sight never fades.
    do {
        advance(play, {});
    } while (play.state().in_play() && !is_over() && play.now() < patience);
    return !play.state().died_at;
}

} // namespace coyote::solver
