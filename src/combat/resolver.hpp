#pragma once

#include "combat/presses.hpp"

// Which move a press starts. The game, the checker and the panel's "why not?" all ask these functions.

namespace coyote {

/// The running move, as far as cancels are concerned.
struct Progress {
    MoveId move = 0;
    double from = 0; ///< The stretch of it that the step covers.
    double to = 0;
    Outcome outcome = Outcome::miss;

    bool operator==(const Progress&) const = default;
};

/// The moves with a limit that were used since the last landing.
using AirUses = FixedVector<MoveId, 16>;

/// All that the choice of a move depends on, apart from the press.
struct Situation {
    KindId kind = player_kind;
    FightStance stance = FightStance::standing;
    Condition condition = Condition::free;
    bool stunned = false;            ///< Launched or down, and not yet able to recover.
    std::optional<Progress> running; ///< Set exactly when acting.
    double gauge = 0;
    SkillSet skills = 0;
    AirUses air_uses;
    bool staggered_foe = false;
    int facing = 1;

    bool operator==(const Situation&) const = default;
};

/// Why a move did not come out. The later the reason, the nearer it came.
enum class Refusal : std::uint8_t {
    other_fighter,
    other_button,
    no_motion,
    no_chord,
    condition,
    stunned,
    stance,
    not_after,
    no_cancel,
    cancel_outcome,
    cancel_early,
    cancel_late,
    needs_hit,
    no_staggered_foe,
    skill,
    gauge,
    air_uses,
    outranked,
};

std::string_view reason_for(Refusal refusal);

/// The order of priority. Of two moves that could both start, the higher wins, compared field by field.
struct Rank {
    int priority = 0;     ///< As the data gives it.
    int input = 0;        ///< A harder motion, then a chord, then a plain button.
    bool follows = false; ///< A follow-up to the running move, over an opener.
    int specificity = 0;  ///< More requirements, then fewer stances.

    auto operator<=>(const Rank&) const = default;
};

Rank rank_of(const MoveList& list, MoveId move);

/// Why the situation does not allow a move, whatever is pressed. An enemy's brain asks only this.
std::optional<Refusal> refusal_of(const MoveList& list, MoveId move, const Situation& situation);

/// Why this press, in this situation, cannot be this move. It does not look at the other moves.
std::optional<Refusal> refusal_of(const MoveList& list, MoveId move, const Situation& situation, const Press& press);

/// The move that the press starts. A tie goes to the one that comes first in the file.
std::optional<MoveId> resolve(const MoveList& list, const Situation& situation, const Press& press);

struct Verdict {
    MoveId move = 0;
    std::optional<Refusal> refusal; ///< None for the winner.
};

/// The verdict on each of the fighter's moves on the press's button.
std::vector<Verdict> explain(const MoveList& list, const Situation& situation, const Press& press);

/// Whether the fighter may jump, dash or guard now.
bool may_escape(const MoveList& list, const Situation& situation, Escape escape);

/// The side that a move's motion was made towards; nothing if it has none.
std::optional<int> side_of(const CombatMove& move, const Press& press, int facing);

} // namespace coyote
