#pragma once

#include "solver/coarse_search.hpp"
#include "solver/live_play.hpp"

namespace coyote::solver {

/// No input that it applies to may have less than so many seconds, and no more of the others than before.
struct Demand {
    double least_seconds = 0;
    std::function<bool(const Timing&)> applies_to;
};

/// Finds another way through a few seconds of a route after an edit there. It searches only that stretch, from the
/// state in which the route comes to it, which takes a moment in a level of any length.
class Rerouter {
public:
    /// `solution` has the route, and must outlive it. The stretch is round the route's `step`.
    Rerouter(const Request& level, const Solution& solution, std::size_t step);

    /// The play up to the end of the stretch, if it can meet the demand in the `edited` level.
    std::optional<LivePlay::Attempt> through_stretch(const Request& edited, const Demand& demand) const;

    /// Goes on from there to the goal by the ways of the solution's graph, if it has one and they still serve.
    std::optional<Walkthrough> to_goal(const Request& edited, LivePlay::Attempt attempt) const;

    /// The route's very inputs, if they still reach the goal.
    std::optional<Walkthrough> old_route(const Request& edited) const;

private:
    bool is_beyond(const GameState& state) const;

    const Solution& solution_;
    const Walkthrough& route_;
    std::size_t first_ = 0;
    std::size_t end_ = 0;
    std::vector<Vec2> beyond_;      ///< Where the route is on the ground after the stretch.
    std::vector<SignalId> signals_; ///< That it turns on in the stretch,
    EnumSet<Power> powers_;         ///< and that it leaves with.
};

/// If the route has an input under the request's least window, this tries harder for a better one, and gives the best.
Walkthrough eased(CoarseSearch& coarse_search, Walkthrough route);

} // namespace coyote::solver
