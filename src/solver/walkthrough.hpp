#pragma once

#include "base/geometry.hpp"
#include "input/tape.hpp"
#include "movement/events.hpp"

#include <memory>

namespace coyote::solver {

/// What coyote time or the jump buffer does for a jump.
enum class Reliance : std::uint8_t { none, widens, needed };
constexpr std::array<std::string_view, 3> reliance_names{"none", "widens", "needed"};
constexpr std::string_view name_of(Reliance reliance) {
    return reliance_names[static_cast<std::size_t>(reliance)];
}

/// Windows are not measured beyond this, in seconds.
constexpr double widest_window = 1;

/// The stretch of time in which a press makes a jump arrive.
struct Takeoff {
    double seconds = 0;
    Reliance coyote_time = Reliance::none;
    Reliance buffer = Reliance::none;
};

struct RouteJump {
    JumpKind kind = JumpKind::ground;
    Vec2 from;
    Vec2 to;
    std::size_t first_step = 0; ///< Its flight, as indices into Walkthrough::path.
    std::size_t last_step = 0;
    Takeoff window;
};

/// `press` is any other: up at a ladder or a passage, down, a stroke. `stop` is letting go of a direction.
enum class InputKind : std::uint8_t {
    jump,
    dash,
    lasso,
    blow,
    pogo,
    press,
    jump_release,
    lasso_release,
    stop,
    turn,
    set_off,
    timer
};
constexpr std::array<std::string_view, 12> input_kind_names{"jump", "dash",  "lasso",        "blow",
                                                            "pogo", "press", "jump_release", "lasso_release",
                                                            "stop", "turn",  "set_off",      "timer"};
constexpr std::string_view name_of(InputKind kind) {
    return input_kind_names[static_cast<std::size_t>(kind)];
}

/// An input that the route needs at the right moment.
struct Timing {
    Vec2 at;
    std::size_t step = 0; ///< An index into Walkthrough::path.
    double seconds = 0;   ///< Its window; for a timer, the time left to spare.
    InputKind kind = InputKind::jump;
    Vec2 to; ///< Where it leads.
    bool needs_haste =
        false; ///< It is a timer whose time is gained by going quicker all along, and not by another step.
};

/// To the millisecond, as windows are shown.
inline bool is_too_tight(double window_seconds, double least_seconds) {
    return std::round(window_seconds * 1000) < std::round(least_seconds * 1000);
}

double tightest_window(std::span<const Timing> timings);

/// By the tightest window, then by the next, and so on.
bool is_easier(std::span<const Timing> some, std::span<const Timing> others);

struct Leg;

/// A part of the route that was taken from a designer's tape.
struct SettledStretch {
    std::string tape;
    double from_seconds = 0;
    double to_seconds = 0;
};

/// A route that has been replayed to the goal in the full game.
struct Walkthrough {
    Tape tape;
    double seconds = 0;
    std::vector<Vec2> path; ///< The feet at the start, and after each step.
    std::vector<RouteJump> jumps;
    std::vector<Timing> timings; ///< In the order of their steps. Each jump is one.
    std::vector<SettledStretch> settled;
    std::shared_ptr<const std::vector<Leg>> legs; ///< For playing it again as a person would.
    bool may_be_wider = false; ///< The search for a route with wider windows was cut short, or not made.

    /// Nothing if the route needs no timing.
    const Timing* tightest_input() const {
        const auto found = std::ranges::min_element(timings, {}, &Timing::seconds);
        return found == timings.end() ? nullptr : &*found;
    }
};

} // namespace coyote::solver
