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

    /// Whether the route's very inputs still come through the stretch, and meet the demand there.
    bool old_inputs_meet(const Request& edited, const Demand& demand) const;

    /// The play up to the end of the stretch, if it can meet the demand in the `edited` level.
    std::optional<LivePlay::Attempt> through_stretch(const Request& edited, const Demand& demand) const;

    /// Goes on from there to the goal by the ways of the solution's graph, if it has one and they still serve. It
    /// takes far longer if it must try other ways at each input that has less than `least_seconds`.
    std::optional<Walkthrough> to_goal(const Request& edited, LivePlay::Attempt attempt,
                                       double least_seconds = 0) const;

private:
    bool is_beyond(const GameState& state) const;
    bool meets(const Request& edited, const Replay& play, std::size_t first, const Demand& demand) const;

    const Solution& solution_;
    const Walkthrough& route_;
    std::size_t first_ = 0;
    std::size_t end_ = 0;
    std::vector<Vec2> beyond_;      ///< Where the route is on the ground after the stretch.
    std::vector<SignalId> signals_; ///< That it turns on in the stretch,
    EnumSet<Power> powers_;         ///< and that it leaves with.
};

/// Where a route's inputs first go astray after an edit.
struct Break {
    std::size_t step = 0;
    Vec2 from; ///< The last ground before it,
    Vec2 to;   ///< and the route's first ground after it that is still there.
};

/// `level` is the one that the route is of. Nothing if they do not, or have no such ground left.
std::optional<Break> break_in(const Walkthrough& route, const Request& level, const Request& edited);

/// A route's very inputs in the `edited` level, if they still reach the goal.
std::optional<Walkthrough> walk_again(const Request& edited, const Walkthrough& route);

} // namespace coyote::solver
