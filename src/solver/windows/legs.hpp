#pragma once

#include "solver/walkthrough.hpp"
#include "solver/windows/route_log.hpp"
#include "solver/windows/script.hpp"

namespace coyote::solver {

// A route as a person would think of it: walk to a mark, and there do something that is timed.

/// From `low` to `high`, in metres along the ground or in seconds.
struct Interval {
    double low = Bounds::far;
    double high = -Bounds::far;

    double size() const { return high - low; }
    bool holds(double value, double margin = 0) const { return value >= low - margin && value <= high + margin; }
    Interval including(double value) const { return {std::min(low, value), std::max(high, value)}; }
};

/// A walk on a moving platform. Times are the platform's own.
struct Ride {
    std::size_t platform = 0;
    double period = 0;
    double boards_at = 0;
    double sets_off_at = 0;
    bool can_stay_on = true; ///< For a whole period.

    /// From now until the platform is next where it was at `moment`.
    double seconds_until(double moment, const Rollout& game) const;
};

/// Seconds after which a platform has been everywhere that it goes, or turned once; 0 if it does neither.
double period_of(const World& world, std::size_t platform);

/// The way over the ground to where a leg's inputs begin. Places are in `frame`.
struct Walk {
    Frame frame;
    std::vector<Vec2> footing; ///< Points along it; none if the leg does not begin on the ground.
    Interval safe;             ///< The part of it in which one can stand and wait.
    Interval crawl;
    std::optional<Ride> ride;

    /// Where to wait for the moment to set off. With none, the leg must follow straight on from the one before.
    std::optional<double> waiting_place;
    double waits_until = 0; ///< The level time at which to leave it, so as to set off when the route did.

    double mark = 0;  ///< Where the inputs begin.
    double speed = 0; ///< At the mark; 0 for a standing start.
    int heading = 1;  ///< For a standing start, the way to face.
    bool sprints = false;
    double seconds = 0;        ///< That the route took,
    double moving_seconds = 0; ///< and the part of that in which it was not waiting in safety.
};

/// To stand for this many seconds is to wait.
constexpr double shortest_rest = 0.25;

/// To reach a wall this many metres lower than the route did, or as far to the side, is to arrive.
constexpr double wall_leeway = 1.5;

/// Where a leg ends.
struct Arrival {
    Hold hold = Hold::none;
    Frame frame;
    Vec2 at;
    int wall = 0;
    double soonest = 0; ///< Seconds into the inputs before which a wall is only being passed.
};

/// The nearest moment to the route's own that has ample room on both sides, or else the middle of the window.
double aim_within(const Interval& window);

struct TimedInput {
    InputId id;
    InputKind kind = InputKind::jump;
    Interval window; ///< About the route's own moment, once it has been measured.
};

struct Leg {
    // Steps of the route, in this order. From `set_off` on, it is no longer safe to wait.
    std::size_t begin = 0;
    std::size_t set_off = 0;
    std::size_t act = 0;
    std::size_t end = 0;

    Vec2 from;      ///< The feet at `act`.
    Bounds crossed; ///< By the feet, from `set_off` on.
    Walk walk;
    Script script; ///< From `act` to `end`.
    std::vector<TimedInput> inputs;
    Arrival arrival;
    std::vector<Effect> effects;
    bool flies = false;
    bool meets_platforms = false; ///< After `set_off`.
    bool awaits_a_change = false; ///< Such as a door that opens, or a fire that goes out.
    bool moves_props = false;
    bool bounces_off_a_foe = false;
    bool hurried = false;

    /// How much sooner or later than the mark the inputs may begin, in seconds of running, once it has been measured.
    Interval mark_window{0, 0};
    double aim = 0; ///< Well inside that.

    /// Seconds in which one may set off, if it has a waiting place and platforms matter before the next.
    std::optional<double> set_off_window;

    /// Whether the input's moment is a matter of where the script begins.
    bool is_at_mark(const TimedInput& input) const {
        return walks() && (walk.speed > 0 ? input.id == inputs[0].id : input.id.step == act);
    }

    bool begins_with_a_motion() const {
        return !inputs.empty() && inputs[0].kind == InputKind::blow && !is_button(inputs[0].id.control);
    }

    bool walks() const { return !walk.footing.empty(); }
    bool holds_to(Frame frame, Vec2 local) const;
};

std::vector<Leg> legs_of(const RouteLog& log);

/// The leg whose inputs are the route's own from `act` to `end`.
Leg leg_between(const RouteLog& log, std::size_t begin, std::size_t act, std::size_t end);

/// The one input of a step that a person would say that they made there.
std::optional<TimedInput> input_at(const RouteLog& log, std::size_t step);

/// The other changes of direction in the step of a button, or of any input in the air or in water.
std::vector<TimedInput> directions_with(const RouteLog& log, const TimedInput& input);

Bounds crossed_by(std::span<const Leg> legs);

/// The first leg after `leg` that has a waiting place, or the count of legs.
std::size_t next_rest(std::span<const Leg> legs, std::size_t leg);

} // namespace coyote::solver
