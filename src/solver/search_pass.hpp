#pragma once

#include "solver/far_platforms.hpp"
#include "solver/fine_search.hpp"

namespace coyote::solver {

/// One coarse search of the level, and all that follows from it.
class SearchPass {
public:
    SearchPass(const Request& request, const Detail& detail);

    /// Comes first. Returns false if it has run out of ways to the goal, so that more detail may do without tapes.
    bool flood_alone();

    std::optional<Walkthrough> coarse_route();

    /// For when the coarse search has found none.
    std::optional<Walkthrough> fine_route();

    /// Makes this pass's route as forgiving as is asked for, if it can, or takes an `earlier` pass's that is better.
    /// Returns false if a pass that hurries should try too.
    bool widen(Walkthrough& route, std::optional<Walkthrough> earlier);

    /// Returns whether any platforms were added that might let the player by at just the right moment: to the goal, or
    /// else to a prize or out of a trap among the findings.
    bool add_joint_time(Detail& detail, std::span<const Finding> findings = {}) const;

    /// Returns whether any were added that can be boarded only from afar.
    bool add_far_boardings(Detail& detail, std::span<const Timing> timings = {}) const;

    /// Likewise any at the end of a way that leaves no time to wait, if the route is tight there, or if the graph's way
    /// to the goal made no route.
    bool add_hurried_approaches(Detail& detail, std::optional<Walkthrough>& route);

    /// Likewise any that a long jump or a hurried run might meet on the way to the goal, to a prize or out of a trap.
    bool add_far_platforms(Detail& detail, std::span<const Finding> findings, FarApproach approach) const;

    /// Returns whether the seesaws or the bridges were added, because one that gives under the player may open a way.
    bool add_props(Detail& detail, std::span<const Finding> findings) const;

    /// Likewise ground that opens a way for as long as it has crumbled, or shuts one when it comes back.
    bool add_timed_blocks(Detail& detail, std::span<const Finding> findings) const;

    /// Likewise the moments of the timers, if the end of one may open a way.
    bool add_outlasting(Detail& detail, std::span<const Finding> findings) const;

    /// For the way to the goal, or else for the findings and tight inputs of a level that is `beaten`.
    bool add_fine_swimming(Detail& detail, const Solution* beaten = nullptr) const;

    /// Whether an exact search might find the route that this one did not.
    bool may_need_exactness() const;

    /// Fills `solution` as it goes, so that the route is kept if the memory runs out later.
    void fill_beaten(Solution& solution, Walkthrough route);

    Solution unbeaten();
    bool enemies_may_matter() const { return enemies_may_matter_; }
    bool was_stopped() const { return search_.stopped() || was_cut_short_; }

private:
    bool reached_the_goal() const { return coarse_search_.has_reached(goal_node); }
    bool lacks_a_way(std::span<const Finding> findings) const;
    bool has_a_boss() const;
    std::optional<Walkthrough> route();
    Doubt what_was_in_the_way() const;

    Search search_;
    CoarseSearch coarse_search_;
    FineSearch fine_search_;
    std::optional<Doubt> doubt_;
    NodeId doubted_at_ = 0; ///< The size that the graph had then.
    bool sealed_;
    bool was_cut_short_ = false;      ///< By a request for no fine search.
    bool enemies_may_matter_ = false; ///< To the findings.
};

} // namespace coyote::solver
