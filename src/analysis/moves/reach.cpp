#include "analysis/moves/reach.hpp"

#include "analysis/moves/situations.hpp"

#include <set>
#include <utility>

namespace coyote {
namespace {

class Explorer {
public:
    Explorer(const MoveList& list, const Tuning& tuning, KindId kind, const Scope& scope)
        : list_(list), tuning_(tuning), kind_(kind), scope_(scope),
          most_gauge_(gauge_within_reach(list, tuning, kind)) {
        const MoveId count = count_of(list.moves);
        reach_.moves.resize(count);
        reach_.cancels.resize(count);
        reach_.ties.resize(count);
        presses_.resize(count);
        equals_.resize(count);
        for (MoveId move = 0; move < count; ++move) {
            if (kind == player_kind && list.moves[move].input) {
                presses_[move] = presses_for(list, tuning, *list.moves[move].input);
                find_equals(move);
            }
        }
    }

    Reach run() {
        const std::vector<Situation> at_rest = situations_at_rest(kind_);
        for (MoveId move = 0; move < count_of(list_.moves); ++move) {
            ask(move, at_rest);
        }
        const auto note_opening = [&](std::optional<MoveId> move) {
            if (move && list_.kinds[kind_].brain == Brain::fighter) {
                note(*move, {.start = at_rest.front()});
            }
        };
        note_opening(list_.kinds[kind_].entrance);
        std::ranges::for_each(list_.kinds[kind_].phases, note_opening, &Phase::opening);
        for (std::size_t next = 0; next < reached_.size();) {
            follow_cancels(reached_[next++]);
        }
        return std::move(reach_);
    }

private:
    /// The earlier moves that the same press could start, and that rank the same.
    void find_equals(MoveId move) {
        const Rank rank = rank_of(list_, move);
        for (MoveId other = 0; other < move; ++other) {
            const std::optional<Refusal> refusal = refusal_of(list_, other, {}, presses_[move].front());
            if ((!refusal || *refusal > Refusal::no_chord) && rank_of(list_, other) == rank && !meant(move, other) &&
                !meant(other, move)) {
                equals_[move].push_back(other);
            }
        }
    }

    bool meant(MoveId move, MoveId other) const {
        const std::vector<MoveId>& overlaps = list_.moves[move].overlaps;
        return std::ranges::find(overlaps, other) != overlaps.end();
    }

    /// Whether a press or a brain ever asks for the move.
    bool is_asked_for(MoveId move, const Situation& situation) const {
        if (kind_ == player_kind) {
            return !presses_[move].empty();
        }
        const FighterKind& kind = list_.kinds[kind_];
        return (situation.running ? kind.brain == Brain::fighter : kind.brain != Brain::none) &&
               std::ranges::any_of(kind.tactics, [&](const Tactic& tactic) {
                   return tactic.move == move && std::cmp_less_equal(tactic.from_phase, kind.phases.size());
               });
    }

    void follow_cancels(MoveId move) {
        std::set<MoveId> targets;
        for (const Cancel& cancel : list_.moves[move].cancels) {
            targets.insert(cancel.moves.begin(), cancel.moves.end());
        }
        const std::vector<Situation> situations = situations_during(list_, tuning_, kind_, move);
        for (const MoveId target : targets) {
            reach_.cancels[move].push_back({target, ask(target, situations)});
        }
    }

    MoveAvailability ask(MoveId move, const std::vector<Situation>& situations) {
        const CombatMove& data = list_.moves[move];
        MoveAvailability availability;
        for (Situation situation : situations) {
            if (availability.start && (equals_[move].empty() || reach_.ties[move])) {
                break;
            }
            if (!is_asked_for(move, situation) || (scope_ && !scope_(data, situation))) {
                continue;
            }
            // With no more than it needs, it has the fewest rivals.
            provide_for(data, most_gauge_, situation);
            if (const std::optional<Refusal> refusal = refusal_of(list_, move, situation)) {
                availability.nearest = std::max(availability.nearest, *refusal);
                continue;
            }
            look_for_tie(move, situation);
            if (!availability.start) {
                contend(move, situation, availability);
            }
        }
        note(move, availability);
        return availability;
    }

    void contend(MoveId move, const Situation& situation, MoveAvailability& availability) const {
        const MoveId winner = kind_ == player_kind ? winner_against(move, situation) : move;
        if (winner == move) {
            availability.start = situation;
            return;
        }
        availability.nearest = Refusal::outranked;
        if (!availability.priority_loss && !meant(move, winner)) {
            availability.priority_loss = PriorityLoss{winner, situation};
        }
    }

    /// Who takes the move's press, once the rivals that can be used up in the air have been.
    MoveId winner_against(MoveId move, Situation situation) const {
        MoveId winner = move;
        for (const Press& press : presses_[move]) {
            winner = resolve(list_, situation, press).value_or(move);
            while (winner != move && list_.moves[winner].needs.air_uses > 0 && situation.stance == FightStance::air &&
                   !situation.air_uses.full()) {
                situation.air_uses.push_back(winner);
                winner = resolve(list_, situation, press).value_or(winner);
            }
            if (winner == move) {
                break;
            }
        }
        return winner;
    }

    void look_for_tie(MoveId move, const Situation& situation) {
        for (const MoveId other : equals_[move]) {
            if (reach_.ties[move]) {
                return;
            }
            Situation shared = situation;
            provide_for(list_.moves[other], most_gauge_, shared);
            if (!refusal_of(list_, other, shared) && resolve(list_, shared, presses_[move].front()) == other) {
                reach_.ties[move] = PriorityLoss{other, shared};
            }
        }
    }

    void note(MoveId move, const MoveAvailability& availability) {
        MoveAvailability& overall = reach_.moves[move];
        if (availability.start && !overall.start) {
            overall.start = availability.start;
            reached_.push_back(move);
        }
        overall.nearest = std::max(overall.nearest, availability.nearest);
        overall.priority_loss = overall.priority_loss ? overall.priority_loss : availability.priority_loss;
    }

    const MoveList& list_;
    const Tuning& tuning_;
    KindId kind_;
    const Scope& scope_;
    double most_gauge_;
    std::vector<std::vector<Press>> presses_;
    std::vector<std::vector<MoveId>> equals_;
    std::vector<MoveId> reached_;
    Reach reach_;
};

} // namespace

std::vector<MoveId> Reach::route_to(const Situation& situation) const {
    std::vector<MoveId> route;
    for (auto running = situation.running; running; running = moves[running->move].start->running) {
        route.insert(route.begin(), running->move);
    }
    return route;
}

Reach explore(const MoveList& list, const Tuning& tuning, KindId kind, const Scope& scope) {
    return Explorer{list, tuning, kind, scope}.run();
}

} // namespace coyote
