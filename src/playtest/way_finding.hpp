#pragma once

#include "playtest/playtest.hpp"
#include "solver/navigator.hpp"
#include "solver/windows/follower.hpp"

#include <mutex>

namespace coyote::playtest {

/// What has the player now: ground, a ladder, water, a spring that has just thrown them, or nothing.
solver::Hold hold_of(const Rollout& game);

/// Finds the way on for players who have strayed, respawned or fought. All threads share one.
class WayFinder {
public:
    /// Both must outlive it.
    WayFinder(const Request& request, const Tuning& coarse);

    std::span<const solver::Leg> route() const { return *request_.solution.route->legs; }

    /// A follower for the furthest leg of the route that the player is on or can walk to. They have played the legs
    /// before `reached`, and have no use for those before `least`.
    std::optional<solver::Follower> rejoin(const Rollout& game, std::size_t least, std::size_t reached) const;

    /// Any leg from `first` on that they stand on, whatever the route did before it. They may have got by without a
    /// switch, or no longer need its timer.
    std::optional<solver::Follower> skip_ahead(const Rollout& game, std::size_t first) const;

    /// Legs that lead a little way towards the goal by the search's own ways. None if it knows none from there.
    std::vector<solver::Leg> detour(const Rollout& game) const;

private:
    std::size_t last_open_leg(const GameState& state, std::size_t reached) const;
    bool can_walk_to(const Rollout& game, std::size_t leg) const;

    const Request& request_;
    const Tuning& coarse_;
    mutable std::once_flag navigator_made_; ///< It is dear, and many playtests never need it.
    mutable std::optional<solver::Navigator> navigator_;
};

} // namespace coyote::playtest
