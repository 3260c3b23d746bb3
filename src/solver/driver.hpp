#pragma once

#include "solver/coarse_search.hpp"
#include "solver/live_play.hpp"
#include "solver/planner.hpp"

namespace coyote::solver {

/// Plays the full game on towards the cost-to-go table's targets, planning anew wherever a prop has spoilt the plan.
class Driver {
public:
    /// All must outlive it. If the `coarse_search` of the table's graph is given, the graph grows where a plan is
    /// stuck.
    Driver(Search& search, CostToGo& cost_to_go, LivePlay& play, CoarseSearch* coarse_search = nullptr);

    /// Returns whether it got to a target, or to ground that is fewer than so many seconds from one.
    bool drive_on(double seconds_to_leave = -Bounds::far);

    void give_up_at_first_setback() { most_setbacks_ = 1; }

    bool has_arrived() const { return advice().value_or(CostToGo::Advice{}).arrives; }
    double seconds_left() const { return advice().value_or(CostToGo::Advice{}).seconds; }

private:
    std::optional<CostToGo::Advice> advice() const;
    bool go_further(double seconds_wanted);
    bool follow(const Plan& plan);
    bool back_up(bool for_want_of_a_plan);

    Search& search_;
    CostToGo& cost_to_go_;
    LivePlay& play_;
    double whole_;    ///< The seconds that were left at first.
    Micros deadline_; ///< Going round in circles must end too.
    double seconds_at_forgetting_;
    Caution caution_;
    std::size_t macros_before_ = play_.macros().size();
    int setbacks_ = 0;
    int most_setbacks_ = search_.most_setbacks();
};

/// Drives all the way. If it cannot, it leaves the play as it was.
bool drive(Search& search, CostToGo& cost_to_go, LivePlay& play);

/// Makes the very macro actions that first reached a node, from the spawn. They hold if the coarse search was exact,
/// and nothing else is in the way. Returns whether the player lived through them.
bool retrace(Search& search, const Graph& graph, NodeId end, LivePlay& play);

} // namespace coyote::solver
