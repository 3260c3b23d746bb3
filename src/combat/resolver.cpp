#include "combat/resolver.hpp"

namespace coyote {
namespace {

bool contains(const std::vector<MoveId>& moves, MoveId move) {
    return std::ranges::find(moves, move) != moves.end();
}

/// The nearest that any of the running move's windows comes to leading there; nothing if one does.
template <typename Leads>
std::optional<Refusal> cancel_refusal(const MoveList& list, const Progress& running, const Leads& leads_there) {
    Refusal nearest = Refusal::no_cancel;
    for (const Cancel& cancel : list.moves[running.move].cancels) {
        if (!leads_there(cancel)) {
            continue;
        }
        if (!cancel.on.has(running.outcome)) {
            nearest = std::max(nearest, Refusal::cancel_outcome);
        } else if (!cancel.when.meets(running.from, running.to)) {
            nearest =
                std::max(nearest, running.from < cancel.when.start ? Refusal::cancel_early : Refusal::cancel_late);
        } else {
            return std::nullopt;
        }
    }
    return nearest;
}

std::optional<Refusal> sequence_refusal(const MoveList& list, MoveId move, const Situation& situation) {
    const Requirements& needs = list.moves[move].needs;
    const std::optional<Progress>& running = situation.running;
    if (!needs.after.empty() && !(running && contains(needs.after, running->move))) {
        return Refusal::not_after;
    }
    if (running) {
        if (const auto refusal =
                cancel_refusal(list, *running, [&](const Cancel& cancel) { return contains(cancel.moves, move); })) {
            return refusal;
        }
    }
    if (needs.after_hit && (!running || running->outcome != Outcome::hit)) {
        return Refusal::needs_hit;
    }
    return std::nullopt;
}

} // namespace

std::string_view reason_for(Refusal refusal) {
    constexpr std::array reasons{"it is another fighter's move",
                                 "it is on another button",
                                 "its motion was not made in time",
                                 "its other button was not pressed with this one",
                                 "the fighter was in the wrong condition",
                                 "the stun had not worn off",
                                 "the fighter was in the wrong stance",
                                 "it follows only other moves",
                                 "the running move does not cancel into it",
                                 "the cancel needs the swing to have fared otherwise",
                                 "the cancel window had not opened",
                                 "the cancel window had closed",
                                 "it follows only a hit",
                                 "no staggered foe was near",
                                 "its skill or power-up is missing",
                                 "there was too little gauge",
                                 "it is used up until the next landing",
                                 "another move outranked it"};
    static_assert(reasons.size() == static_cast<std::size_t>(Refusal::outranked) + 1);
    return reasons[static_cast<std::size_t>(refusal)];
}

Rank rank_of(const MoveList& list, MoveId move) {
    const CombatMove& data = list.moves[move];
    const Requirements& needs = data.needs;
    const std::array requirements{needs.after_hit, needs.staggered_foe, needs.skills != 0, needs.gauge > 0};
    constexpr int stances = stance_names.size();
    Rank rank{.priority = data.priority,
              .follows = !needs.after.empty(),
              .specificity =
                  static_cast<int>(std::ranges::count(requirements, true)) * stances + stances - needs.stances.size()};
    if (data.input) {
        rank.input = 2 * (data.input->motion ? difficulty_of(list.motions[*data.input->motion]) : 0) +
                     (data.input->with ? 1 : 0);
    }
    return rank;
}

std::optional<Refusal> refusal_of(const MoveList& list, MoveId move, const Situation& situation) {
    const Requirements& needs = list.moves[move].needs;
    if (!list.moves[move].used_by(situation.kind)) {
        return Refusal::other_fighter;
    }
    if (!needs.conditions.has(situation.condition) && !(situation.running && needs.conditions.has(Condition::free))) {
        return Refusal::condition;
    }
    if (situation.stunned) {
        return Refusal::stunned;
    }
    if (!needs.stances.has(situation.stance)) {
        return Refusal::stance;
    }
    if (const std::optional<Refusal> refusal = sequence_refusal(list, move, situation)) {
        return refusal;
    }
    if (needs.staggered_foe && !situation.staggered_foe) {
        return Refusal::no_staggered_foe;
    }
    if ((needs.skills & ~situation.skills) != 0) {
        return Refusal::skill;
    }
    if (situation.gauge < needs.gauge) {
        return Refusal::gauge;
    }
    if (needs.air_uses > 0 &&
        (situation.air_uses.full() || std::ranges::count(situation.air_uses, move) >= needs.air_uses)) {
        return Refusal::air_uses;
    }
    return std::nullopt;
}

std::optional<Refusal> refusal_of(const MoveList& list, MoveId move, const Situation& situation, const Press& press) {
    const std::optional<MoveInput>& input = list.moves[move].input;
    if (!input || (input->button != press.button && input->with != press.button)) {
        return Refusal::other_button;
    }
    if (input->motion && !side_of(list.moves[move], press, situation.facing)) {
        return Refusal::no_motion;
    }
    if (input->with && !press.with.has(input->button == press.button ? *input->with : input->button)) {
        return Refusal::no_chord;
    }
    return refusal_of(list, move, situation);
}

std::optional<MoveId> resolve(const MoveList& list, const Situation& situation, const Press& press) {
    std::optional<MoveId> best;
    for (std::size_t index = 0; index < list.moves.size(); ++index) {
        const auto move = static_cast<MoveId>(index);
        if (!refusal_of(list, move, situation, press) && (!best || rank_of(list, move) > rank_of(list, *best))) {
            best = move;
        }
    }
    return best;
}

std::vector<Verdict> explain(const MoveList& list, const Situation& situation, const Press& press) {
    const std::optional<MoveId> winner = resolve(list, situation, press);
    std::vector<Verdict> verdicts;
    for (std::size_t index = 0; index < list.moves.size(); ++index) {
        const auto move = static_cast<MoveId>(index);
        const std::optional<Refusal> refusal = refusal_of(list, move, situation, press);
        if (refusal != Refusal::other_button && list.moves[move].used_by(situation.kind)) {
            verdicts.push_back({move, refusal || move == winner ? refusal : Refusal::outranked});
        }
    }
    return verdicts;
}

bool may_escape(const MoveList& list, const Situation& situation, Escape escape) {
    if (situation.running) {
        return !cancel_refusal(list, *situation.running,
                               [&](const Cancel& cancel) { return cancel.escapes.has(escape); });
    }
    return is_at_ease(situation.condition);
}

std::optional<int> side_of(const CombatMove& move, const Press& press, int facing) {
    if (move.input && move.input->motion) {
        for (const int side : {facing, -facing}) {
            if (((side > 0 ? press.motions_right : press.motions_left) >> *move.input->motion & 1U) != 0) {
                return side;
            }
        }
    }
    return std::nullopt;
}

} // namespace coyote
