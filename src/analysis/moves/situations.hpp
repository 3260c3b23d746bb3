#pragma once

#include "combat/resolver.hpp"

// The situations that a fighter can be in. Between two neighbours in these lists, no answer of the resolver changes.

namespace coyote {

/// With no move running: each stance with each condition that a body can have in it.
std::vector<Situation> situations_at_rest(KindId kind);

/// Each stretch between the edges of the move's windows, with each outcome and stance that it can have by then.
std::vector<Situation> situations_during(const MoveList& list, const Tuning& tuning, KindId kind, MoveId move);

/// The most gauge that the fighter can come by.
double gauge_within_reach(const MoveList& list, const Tuning& tuning, KindId kind);

/// Adds just what the move needs of gauge, skills and foes, as far as the fighter can have them.
void provide_for(const CombatMove& move, double most_gauge, Situation& situation);

/// The presses that a clean entry of the move's input makes: two for a chord.
std::vector<Press> presses_for(const MoveList& list, const Tuning& tuning, const MoveInput& input);

/// As "standing, 0.16 s into attack1 after a hit".
std::string in_words(const MoveList& list, const Situation& situation);

} // namespace coyote
