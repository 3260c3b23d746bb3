#pragma once

#include "solver/windows/follower.hpp"
#include "solver/windows/replay.hpp"
#include "solver/windows/rests.hpp"
#include "solver/windows/window_search.hpp"

namespace coyote::solver {

/// Plays parts of a route again with one thing changed, to find how much may change. Every window is in seconds about
/// the route's own moment, and is missing if nothing near that works.
class Trials {
public:
    /// Under the route's own tuning, or under `other`. All must outlive it. A window of a single input is measured up
    /// to `widest` seconds.
    Trials(const Replay& replay, std::span<const Leg> legs, const Tuning* other = nullptr,
           double widest = widest_window);

    struct InputWindow {
        Interval window;
        Reliance coyote_time = Reliance::none;
        Reliance buffer = Reliance::none;
    };

    /// The inputs after it may move with it or stay, whichever arrives.
    std::optional<InputWindow> input_window(std::size_t leg, const TimedInput& input) const;

    bool needs(std::size_t leg, InputId input) const;

    /// Leaves a press out of all later trials, so that it cannot stand in for another input.
    void omit(InputId press) { omitted_.push_back(press); }

    /// Whether a walk arrives just as well as the leg's inputs.
    bool walks_through(std::size_t leg) const;

    /// Whether one who only goes to the waiting place and stands there is still there after so long.
    bool can_wait(std::size_t leg, double seconds) const;

    /// Of the places from which a standing start arrives, in seconds of running.
    std::optional<Interval> place_window(std::size_t leg) const;

    /// Likewise of the heights on a ladder from which the inputs from `step` on arrive, in seconds of climbing.
    std::optional<Interval> height_window(std::size_t leg, std::size_t step) const;

    /// Of the platforms' phases in which one gets from a leg's waiting place to the next: by going straight on, and by
    /// the route's very inputs.
    std::optional<Interval> set_off_window(std::size_t leg) const;
    std::optional<Interval> exact_set_off_window(std::size_t leg) const;

    /// Of the moments to go on from where one came onto a prop. That has no phases to shift, so the wait itself is
    /// varied.
    std::optional<Interval> wait_window(std::size_t leg) const;

    struct StepWindow {
        std::size_t step = 0;
        double seconds = widest_window;
    };

    /// Of the moments to let go, for one who must then stand there until the rest ends.
    StepWindow rest_window(Rest rest) const;

    /// Of the last input that can miss an effect by being off one way, and kill or drop the player by being off the
    /// other.
    std::optional<StepWindow> errand_window(const Effect& effect) const;

    /// Of the moments at which one of the `dodges_in` a route leaves the player alive, and with the keys that it took.
    StepWindow dodge_window(InputId input) const;

    /// Of the moments at which to stop a platform, by where it then stands when the route comes to it.
    std::optional<Interval> halt_window(const RouteLog::Halt& halt) const;

    /// How much sooner a timer could run out.
    double slack_of(const RouteLog::Timer& timer) const;

    /// How much sooner a race could have begun; `widest_window` if it does not hurry the route.
    double slack_of(const RouteLog::Race& race) const;

private:
    /// A trial that is ready to be played.
    struct Moved {
        Rollout game;
        Follower follower;
        double made_at = 0; ///< The level time of the input.
    };

    Moved moved(std::size_t leg, const TimedInput& input, int shift, Later later) const;
    bool can_be_saved(std::size_t leg, const TimedInput& input, int shift) const;
    // In run_up.cpp.
    InputWindow without_luck_in_the_run_up(std::size_t leg, const TimedInput& input, InputWindow found) const;
    std::optional<Interval> straight_run_window(std::size_t leg, double most) const;
    double seconds_faltering(std::size_t leg, std::size_t step, Interval window) const;
    double soonest_landing(std::size_t leg, double seconds) const;

    bool comes_to_rest(const Rest& rest, std::size_t longer) const; // In rests.cpp.
    bool dodges(InputId input, int shift, Later later) const;       // In dodges.cpp.

    // In errands.cpp.
    enum class ErrandOutcome : std::uint8_t { done, missed, lost };
    ErrandOutcome errand_with(const Effect& effect, std::size_t step, int shift) const;

    // In races.cpp.
    Follower taking_up(const Rollout& game, std::size_t step, std::size_t leg, bool exactly) const;
    bool can_wait_out(std::size_t step, std::span<const std::size_t> clocks) const;
    bool comes_round_again(const RouteLog::Race& race) const;
    bool may_hurry(const RouteLog::Race& race, std::size_t first) const;
    bool keeps_plates_down(std::size_t leg, Rollout& game) const;
    Rollout game_at(std::size_t step) const;
    int steps_in(double seconds) const;
    std::size_t leg_at(std::size_t step) const;
    std::size_t first_step_for(std::size_t leg, const TimedInput& input) const;
    Script script_for(std::size_t step, std::size_t leg) const;
    Follower scripted(const Rollout& game, std::size_t step, std::size_t leg, Script script, double shift = 0) const;
    bool gets_to(std::size_t leg, Rollout& game, Follower& follower) const;
    std::optional<Interval> window_of(const ShiftTrial& works, std::optional<int> good, double stride) const;
    std::optional<int> nearest_to_own(const ShiftTrial& works) const;

    const Replay& replay_;
    const RouteLog& log_;
    std::span<const Leg> legs_;
    const Tuning* other_;
    double widest_;
    std::vector<InputId> omitted_;
};

/// The inputs in these steps just before a hazard is passed in water, in a crouch, or on a belt or in a wind.
std::vector<TimedInput> dodges_in(const RouteLog& log, std::size_t first, std::size_t end);

/// The seconds that a window holds, which has at least its one step.
double width_of(const std::optional<Interval>& window, int hz);

} // namespace coyote::solver
