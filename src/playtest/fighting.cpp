#include "playtest/fighting.hpp"

#include "game/habits.hpp"
#include "playtest/foresight.hpp"
#include "solver/fighting.hpp"

namespace coyote::playtest {
namespace {

using solver::Pad;

/// Seconds for which a foe who is out of reach is left alone.
constexpr double before_another_try = 1;

double reach_of_plain_blow(const MoveList& list) {
    const auto plain = std::ranges::find_if(list.moves, [](const CombatMove& move) {
        return move.input && move.input->button == Button::attack && !move.input->motion && !move.input->with &&
               move.needs.after.empty() && move.needs.stances.has(FightStance::standing) && !move.hitboxes.empty();
    });
    return plain == list.moves.end() ? 0 : plain->hitboxes.front().box.max.x;
}

const Struck* blow_to_player(const Events& events) {
    const auto* blow = find_event<Struck>(events);
    return blow != nullptr && blow->target == player_actor ? blow : nullptr;
}

/// Whether an attack that began at least `seconds` ago has blows still to come.
bool has_blows_to_come(const Rollout& game, double seconds) {
    return std::ranges::any_of(game.state().enemies, [&](const Enemy& enemy) {
        const std::optional<Action>& action = enemy.fighter.action;
        return action && action->seconds >= seconds &&
               action->seconds < game.world().moves().moves[action->move].active().end;
    });
}

/// A kick breaks a guard, unless the foe has learnt to expect it.
Button button_for(const Enemy& foe, const World& world) {
    const bool kicks = foe.fighter.condition == Condition::guarding && learnt_button(foe, world) != Button::heavy;
    return kicks ? Button::heavy : button_against(foe, world);
}

} // namespace

Pad Fighting::Answer::pad_in(const Rollout& game) const {
    const double now = game.seconds();
    if (now < from || now >= until) {
        return {};
    }
    return now < from + 1.0 / game.tuning().hz ? pad : pad.without_presses();
}

Fighting::Fighting(const World& world, const solver::Repertoire& repertoire, const Tuning& coarse, Person& person)
    : repertoire_(repertoire), coarse_(coarse), person_(person), reach_(reach_of_plain_blow(world.moves())) {}

void Fighting::observe(const Rollout& game) {
    for (const Event& event : game.events()) {
        if (const auto* started = std::get_if<MoveStarted>(&event);
            started != nullptr && started->actor != player_actor && person_.pays_attention()) {
            attacks_seen_at_.push_back(game.seconds() + person_.reaction());
        } else if (const auto* death = std::get_if<Died>(&event)) {
            was_beaten_ = was_beaten_ || death->cause == DeathCause::damage;
        } else if (is_event(event, EntityEventType::checkpoint)) {
            was_beaten_ = false;
        } else if (std::holds_alternative<Respawned>(event)) {
            attacks_seen_at_.clear();
            answer_.reset();
            shot_.clear();
            fighting_since_.reset();
        }
    }
}

/// The answer that costs the least health. Nothing if standing still is safe.
std::optional<Fighting::Answer> Fighting::answer_to_attacks(const Rollout& game) const {
    constexpr double horizon = 1.5;
    constexpr double aftermath = 0.75;
    const Rollout start = imagined(game, {coarse_, true});
    const double now = game.seconds();
    Rollout idle = start;
    do {
        solver::advance(idle, {});
    } while (blow_to_player(idle.events()) == nullptr && idle.seconds() < now + horizon);
    const Struck* blow = blow_to_player(idle.events());
    if (blow == nullptr) {
        return std::nullopt;
    }
    const double hit = idle.seconds();
    const Pad away = solver::towards(blow->direction);
    const Pad jump = solver::pressing({}, Button::jump);
    const Pad guard = solver::pressing(solver::towards(-blow->direction), Button::guard);
    const double guard_at = hit - 0.7 * game.tuning().just_guard_time - 0.5 / coarse_.hz;
    std::optional<Answer> best;
    double most_health = -1;
    for (Answer answer : {Answer{guard, guard_at, hit + 0.1}, Answer{guard, guard_at, hit + aftermath},
                          Answer{jump, hit - 0.25, hit + aftermath}, Answer{away, now, hit + 0.1},
                          Answer{solver::pressing(away, Button::dash), hit - 0.15, hit + 0.1}}) {
        answer.from = std::max(answer.from, now);
        Rollout trial = start;
        while (trial.seconds() < hit + (trial.player().on_ground() ? aftermath : horizon) && trial.state().in_play()) {
            solver::advance(trial, answer.pad_in(trial));
        }
        const bool stands = !trial.state().died_at && trial.player().position.y > game.player().position.y - 1;
        if (const double health = trial.state().fighter.health; stands && health > most_health) {
            best = answer;
            most_health = health;
        }
        if (most_health >= game.state().fighter.health) {
            break;
        }
    }
    return best;
}

const Enemy* Fighting::foe_of(const Rollout& game, bool passes_by) const {
    constexpr double in_the_way = 3;
    constexpr double in_sight = 14;
    constexpr double level_with = 1.5;
    constexpr double longest_needless_fight = 20;
    const bool has_had_enough = fighting_since_ && game.seconds() > *fighting_since_ + longest_needless_fight;
    const Enemy* foe = nullptr;
    double nearest = in_sight;
    for (const Enemy& enemy : game.state().enemies) {
        const Vec2 off = enemy.body.position - game.player().position;
        if (std::abs(off.x) >= nearest || enemy.gone || enemy.fighter.condition == Condition::dead ||
            game.world().moves().kinds[enemy.fighter.kind].immortal ||
            std::abs(off.y) > (enemy.body.on_ground() ? level_with : 2 * in_the_way)) {
            continue;
        }
        const double range = fighting_since_ ? 2 * in_the_way : in_the_way;
        if (game.world().defeat_matters(enemy.spawn) ||
            (!passes_by && !has_had_enough && !solver::is_springboard(game.world(), enemy) &&
             std::abs(off.x) < range)) {
            foe = &enemy;
            nearest = std::abs(off.x);
        }
    }
    return foe;
}

bool Fighting::can_walk(const Rollout& game, int side) {
    constexpr double look = 0.25;
    if (game.seconds() < way_clear_until_ && game.player().facing == side) {
        return true;
    }
    Rollout ahead = imagined(game, {coarse_});
    while (ahead.seconds() < game.seconds() + look) {
        solver::advance(ahead, solver::towards(side));
    }
    const bool clear = !ahead.state().died_at && ahead.player().on_ground() && !ahead.player().pushed_part() &&
                       !solver::is_exposed(ahead.world(), ahead.state());
    way_clear_until_ = clear ? game.seconds() + look / 2 : 0;
    return clear;
}

void Fighting::update_answer(const Rollout& game, bool hurried) {
    const double now = game.seconds();
    if (answer_ && now >= answer_->until) {
        answer_.reset();
        if (has_blows_to_come(game, person_.reaction())) {
            answer_ = Answer{{}, now, now + person_.reaction()}; // Out of its reach, they do not walk back in.
            attacks_seen_at_.push_back(now);
        }
    }
    const bool sees_an_attack =
        std::ranges::any_of(attacks_seen_at_, [&](double at) { return at <= now && now < at + 1; });
    std::erase_if(attacks_seen_at_, [&](double at) { return at <= now; });
    if (std::optional<Answer> answer = sees_an_attack && !hurried ? answer_to_attacks(game) : std::nullopt) {
        answer->from = std::max(answer->from + person_.error(), now);
        answer_ = answer;
    }
}

Pad Fighting::next_of_shot() {
    const Pad next = shot_.front();
    shot_.pop_front();
    return next;
}

std::optional<Pad> Fighting::close_in(const Rollout& game, const Enemy& foe, int side) {
    if (can_walk(game, side)) {
        return solver::towards(side);
    }
    if (game.world().defeat_matters(foe.spawn)) {
        std::ranges::copy(solver::shot_that_harms(repertoire_, imagined(game, {game.tuning(), true}), foe.spawn),
                          std::back_inserter(shot_));
    }
    if (!shot_.empty()) {
        return next_of_shot();
    }
    leaves_alone_until_ = game.seconds() + before_another_try;
    return std::nullopt;
}

std::optional<Pad> Fighting::pad(const Rollout& game, bool hurried) {
    const double now = game.seconds();
    if (!shot_.empty()) {
        return next_of_shot();
    }
    update_answer(game, hurried);
    if (answer_) {
        return answer_->pad_in(game);
    }
    const Enemy* foe = reach_ > 0 && now >= leaves_alone_until_ ? foe_of(game, hurried || was_beaten_) : nullptr;
    if (foe == nullptr) {
        fighting_since_ = now > next_blow_ + 3 * before_another_try ? std::nullopt : fighting_since_;
        return std::nullopt;
    }
    fighting_since_ = fighting_since_.value_or(now);
    const double gap = foe->body.position.x - game.player().position.x;
    const int side = gap < 0 ? -1 : 1;
    if (game.player().is_swimming()) {
        return solver::pressing(solver::towards(side), Button::jump);
    }
    if (!game.player().on_ground() || is_shaken(game.state().fighter.condition)) {
        return Pad{};
    }
    if (std::abs(gap) > reach_ + foe->body.size.x / 4 && !game.state().fighter.action) {
        return close_in(game, *foe, side);
    }
    if (game.player().facing != side || now < next_blow_) {
        return solver::towards(game.player().facing != side ? side : 0);
    }
    next_blow_ = now + person_.between_blows();
    return Pad{.pressed = {button_for(*foe, game.world())}};
}

} // namespace coyote::playtest
