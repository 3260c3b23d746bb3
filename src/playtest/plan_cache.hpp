#pragma once

#include "playtest/foresight.hpp"
#include "playtest/situation.hpp"
#include "playtest/way_finding.hpp"

namespace coyote::playtest {

/// Legs that are not the route's. Plans for them know them by their address.
using Detour = std::shared_ptr<const std::vector<solver::Leg>>;

/// What players have worked out. Most come to a leg much as an earlier one did, and then take over that one's plan.
struct PlanCache {
    SituationCache<std::optional<Plan>> plans;
    SituationCache<Detour> detours;

    void merge(PlanCache other) {
        plans.merge(std::move(other.plans));
        detours.merge(std::move(other.detours));
    }
};

/// Gives one player's plans, from the cache where it can.
class CachedPlanner {
public:
    /// `shared` must outlive it, and not change meanwhile. A plan serves any situation whose timings differ from its
    /// own by at most `tolerance` seconds.
    CachedPlanner(const PlanCache& shared, double tolerance) : shared_(shared), tolerance_(tolerance) {}

    /// As `plan_leg`.
    std::optional<Plan> plan(const Rollout& game, const solver::Follower& follower, const Tuning& coarse,
                             bool minds_enemies);

    Detour detour(const Rollout& game, const WayFinder& ways);

    /// All that was not in the shared cache.
    PlanCache own() && { return std::move(own_); }

private:
    const PlanCache& shared_;
    double tolerance_;
    PlanCache own_;
};

} // namespace coyote::playtest
