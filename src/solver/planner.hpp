#pragma once

#include "solver/guide.hpp"
#include "solver/search.hpp"

#include <unordered_set>

namespace coyote::solver {

/// What a plan must keep clear of.
struct Caution {
    bool takes_hits = false;
    std::unordered_set<std::uint64_t> banned; ///< `ban_of` strokes that went wrong in the live game.
};

std::uint64_t ban_of(const Cell& cell, StrokeId stroke);

struct PlannedStroke {
    StrokeId stroke = 0;
    Vec2 feet_after;
};

struct Plan {
    std::vector<PlannedStroke> strokes;
    bool arrives = false;
};

/// Strokes that follow the guide from an exact state, past the enemies, to a target or else `seconds_ahead` nearer one.
/// The guide learns of advice that cannot be followed.
std::optional<Plan> plan_ahead(Search& search, Guide& guide, const Rehearsal& start, const Caution& caution,
                               double seconds_ahead);

} // namespace coyote::solver
