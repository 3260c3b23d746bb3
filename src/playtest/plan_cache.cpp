#include "playtest/plan_cache.hpp"

#include "solver/hashing.hpp"

#include <bit>

namespace coyote::playtest {

std::optional<Plan> CachedPlanner::plan(const Rollout& game, const solver::Follower& follower, const Tuning& coarse,
                                        bool minds_enemies) {
    const Crossing crossing{follower};
    if (crossing.is_a_plain_walk) {
        return Plan{follower.script()};
    }
    const solver::Leg& leg = follower.leg();
    const std::uint64_t question = solver::mixed(solver::mixed(std::bit_cast<std::uintptr_t>(&leg), coarse.hz),
                                                 static_cast<std::int64_t>(follower.stage()));
    const Bounds places = crossed_by(follower.legs().first(crossing.until).subspan(follower.index()));
    Situation situation{imagined(game, {game.tuning(), minds_enemies || leg.bounces_off_a_foe}), question,
                        leg.walks() ? leg.walk.frame : solver::Frame{}, places, crossing.meets_platforms};
    if (const auto [found, difference] = shared_.plans.nearest(situation, own_.plans.nearest(situation));
        difference.seconds <= tolerance_) {
        // A little less is often enough to find one, and one who is safe would give up the route for want of it.
        if (!*found && difference.seconds <= tolerance_ / 2 && follower.stage() != solver::Follower::Stage::walking) {
            return std::nullopt;
        }
        if (std::optional<Plan> plan = *found) {
            plan->wait -= difference.later;
            // One who joins another's wait has not come to it in the same way.
            if (difference.later == 0 || arrives(game, follower, *plan)) {
                return plan;
            }
        }
    }
    std::optional<Plan> plan = plan_leg(game, follower, coarse, minds_enemies);
    own_.plans.add(std::move(situation), plan, plan ? plan->wait : 0);
    return plan;
}

Detour CachedPlanner::detour(const Rollout& game, const WayFinder& ways) {
    // A follower walks to where a detour's inputs begin, so it can be taken up from further off than a plan.
    constexpr double leeway = 3;
    const solver::Frame frame = solver::frame_under(game.world(), game.player());
    Situation situation{imagined(game, {game.tuning()}), solver::mixed(0, frame.value_or(-1)), frame,
                        box_of(game.player()), true};
    if (const auto [found, difference] = shared_.detours.nearest(situation, own_.detours.nearest(situation));
        found != nullptr && difference.seconds <= ((*found)->empty() ? 1 : leeway) * tolerance_) {
        return *found;
    }
    auto legs = std::make_shared<const std::vector<solver::Leg>>(ways.detour(game));
    own_.detours.add(std::move(situation), legs);
    return legs;
}

} // namespace coyote::playtest
