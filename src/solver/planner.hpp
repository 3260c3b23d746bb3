#pragma once

#include "solver/cost_to_go.hpp"
#include "solver/search.hpp"

#include <unordered_set>

namespace coyote::solver {

/// How much care to take, and what earlier plans have taught.
struct Caution {
    bool is_hasty = false; ///< The first route will do.
    bool takes_hits = false;
    std::unordered_set<std::uint64_t> banned; ///< `ban_of` macro actions that went wrong in the live game.
    int dead_ends = 0;                        ///< After each, a plan that is stuck looks for longer.

    /// Gives the graph more choices round a place where a plan is stuck, and returns whether it had any more.
    std::function<bool(Vec2)> complete_near;
};

std::uint64_t ban_of(const Cell& cell, MacroId macro);

struct PlannedMacro {
    MacroId macro = 0;
    Vec2 feet_after;
    bool ends_on_ground = false;
};

struct Plan {
    std::vector<PlannedMacro> macros;
    const Link* fight = nullptr; ///< If it ends where that begins.
    bool arrives = false;
};

/// Macro actions that follow the cheapest way from an exact state, past the enemies, to a target or else
/// `seconds_ahead` nearer one. The cost-to-go table learns of advice that cannot be followed.
std::optional<Plan> plan_ahead(Search& search, CostToGo& cost_to_go, const Rollout& start, const Caution& caution,
                               double seconds_ahead);

/// The same, but it leaves the table as it is, so that no answer depends on an earlier one.
std::optional<Plan> plan_once(Search& search, const CostToGo& cost_to_go, const Rollout& start, double seconds_ahead);

} // namespace coyote::solver
