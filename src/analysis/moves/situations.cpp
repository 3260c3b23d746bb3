#include "analysis/moves/situations.hpp"

#include <fmt/core.h>

namespace coyote {
namespace {

constexpr std::array all_stances{FightStance::standing, FightStance::running, FightStance::sprinting,
                                 FightStance::crouching, FightStance::air};

/// Shorter than any window that a designer means.
constexpr double instant = 1e-7;

bool can_come_to(FightStance stance, const CombatMove& move) {
    const EnumSet<FightStance>& begins = move.needs.stances;
    if (begins.has(stance)) {
        return true;
    }
    if (move.needs.only_in(FightStance::air) && !move.waits_for_landing) {
        return false; // A landing ends it.
    }
    const bool travels = !move.thrusts.empty() || begins.has(FightStance::sprinting);
    return stance == FightStance::standing || stance == FightStance::crouching ||
           (travels && stance != FightStance::sprinting);
}

bool can_have(Outcome outcome, const CombatMove& move, double seconds, const Tuning& tuning) {
    return outcome == Outcome::miss || std::ranges::any_of(move.hitboxes, [&](const Hitbox& hitbox) {
               const double last_blow = hitbox.when.end + (hitbox.shot ? hitbox.shot->life : 0);
               const bool guardable = hitbox.answers.has(Defence::guard) || hitbox.answers.has(Defence::just_guard);
               return (outcome == Outcome::hit || guardable) && hitbox.when.start <= seconds &&
                      seconds <= last_blow + tuning.confirm_time;
           });
}

std::vector<double> edges_of(const CombatMove& move) {
    std::vector<double> edges;
    for (const Cancel& cancel : move.cancels) {
        edges.insert(edges.end(), {cancel.when.start, cancel.when.end});
    }
    for (const Hitbox& hitbox : move.hitboxes) {
        edges.push_back(hitbox.when.start);
    }
    std::erase_if(edges, [&](double edge) { return edge >= move.length; });
    std::ranges::sort(edges);
    edges.erase(std::ranges::unique(edges).begin(), edges.end());
    return edges;
}

} // namespace

std::vector<Situation> situations_at_rest(KindId kind) {
    if (kind != player_kind) { // A brain chooses only when it is free to, and neither sprints nor crouches.
        return {{kind, FightStance::standing}, {kind, FightStance::running}, {kind, FightStance::air}};
    }
    std::vector<Situation> situations;
    for (const Condition condition : {Condition::free, Condition::guarding, Condition::reeling, Condition::hurt,
                                      Condition::launched, Condition::down, Condition::staggered}) {
        for (const FightStance stance : all_stances) {
            if (condition != (stance == FightStance::air ? Condition::down : Condition::launched)) {
                situations.push_back({kind, stance, condition});
            }
        }
    }
    return situations;
}

std::vector<Situation> situations_during(const MoveList& list, const Tuning& tuning, KindId kind, MoveId move) {
    const CombatMove& data = list.moves[move];
    std::vector<Situation> situations;
    for (const double seconds : edges_of(data)) {
        for (const Outcome outcome : {Outcome::miss, Outcome::hit, Outcome::guard}) {
            for (const FightStance stance : all_stances) {
                if (can_come_to(stance, data) && can_have(outcome, data, seconds, tuning)) {
                    situations.push_back({.kind = kind,
                                          .stance = stance,
                                          .condition = Condition::acting,
                                          .running = Progress{move, seconds, seconds + instant, outcome}});
                }
            }
        }
    }
    return situations;
}

double gauge_within_reach(const MoveList& list, const Tuning& tuning, KindId kind) {
    const bool gains = std::ranges::any_of(list.moves, [&](const CombatMove& move) {
        return move.used_by(kind) &&
               std::ranges::any_of(move.hitboxes, [](const Hitbox& box) { return box.gauge > 0; });
    });
    return gains || (kind == player_kind && tuning.deflect_gauge > 0) ? full_gauge : list.kinds[kind].gauge;
}

void provide_for(const CombatMove& move, double most_gauge, Situation& situation) {
    situation.gauge = std::min(std::max(situation.gauge, move.needs.gauge), most_gauge);
    if (situation.kind == player_kind) {
        situation.skills |= move.needs.skills;
        situation.staggered_foe = situation.staggered_foe || move.needs.staggered_foe;
    }
}

std::vector<Press> presses_for(const MoveList& list, const Tuning& tuning, const MoveInput& input) {
    const Micros now = to_micros(tuning.charge_time);
    PressBuffer buffer;
    if (input.motion) {
        const InputMotion& motion = list.motions[*input.motion];
        for (const Numpad direction : motion.steps) {
            buffer.directions.add({motion.charge && buffer.directions.changes().empty() ? Micros{} : now, direction});
        }
    }
    Controls controls;
    controls.apply(now, ButtonChange{input.button, true});
    controls.apply(now, ButtonChange{input.with.value_or(input.button), true});
    const auto presses = read_presses(buffer, controls, list, tuning);
    return {presses.begin(), presses.end()};
}

std::string in_words(const MoveList& list, const Situation& situation) {
    std::string words{situation.stance == FightStance::air ? "in the air"
                                                           : stance_names[static_cast<std::size_t>(situation.stance)]};
    if (const std::optional<Progress>& running = situation.running) {
        words += fmt::format(", {} s into {} after a {}", running->from, list.moves[running->move].name,
                             outcome_names[static_cast<std::size_t>(running->outcome)]);
    } else if (situation.condition != Condition::free) {
        words += fmt::format(" and {}", condition_names[static_cast<std::size_t>(situation.condition)]);
    }
    if (situation.gauge > 0) {
        words += fmt::format(", with {} gauge", situation.gauge);
    }
    for (const std::string& skill : list.skills) {
        words += (situation.skills & list.skill_named(skill)) != 0 ? ", with the skill " + skill : "";
    }
    return words + (situation.staggered_foe ? ", beside a staggered foe" : "");
}

} // namespace coyote
