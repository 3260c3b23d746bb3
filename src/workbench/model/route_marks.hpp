#pragma once

#include "solver/solution.hpp"
#include "workbench/panel/palette.hpp"

// How the panel and the report both show what the search found.

namespace coyote {

/// Inputs whose windows are about as wide.
struct WindowBand {
    std::string_view name;
    double under_seconds = 0;
    Ink ink = Ink::text;
};

/// From the tightest. They differ in lightness and along blue and yellow, so no two rest on telling red from green.
constexpr std::array<WindowBand, 4> window_bands{{{"very tight", 0.1, Ink{0xff5470}},
                                                  {"tight", 0.2, Ink{0xffd23f}},
                                                  {"fair", 0.4, Ink{0xa5f3f0}},
                                                  {"easy", Bounds::far, Ink{0x6c9bff}}}};

/// An index into `window_bands`.
std::size_t band_of(double window_seconds);

/// An input that the route needs at the right moment.
struct TimedMark {
    Vec2 at;
    std::size_t step = 0;
    double seconds = 0; ///< Its window.
    std::string label;  ///< To stand beside it in the level.
    std::string text;
    Outline flight; ///< Of a jump.

    Ink ink() const { return window_bands[band_of(seconds)].ink; }
};

/// The tightest first.
std::vector<TimedMark> timed_marks(const solver::Walkthrough& route);

/// The nearest miss, or else the furthest ground.
Vec2 place_of(const solver::DeadEnd& end);

/// Where the route has the feet at a time of the level.
Vec2 feet_at(const solver::Walkthrough& route, double seconds);

struct GroundRun {
    Outline points; ///< From left to right.
    bool reached = false;
};

/// Joins the footholds that follow on from each other.
std::vector<GroundRun> runs_of(std::span<const solver::Foothold> ground);

/// A word or two to stand beside a finding in the level.
std::string_view caption_of(solver::FindingKind kind);

Ink ink_of(solver::Verdict verdict);

} // namespace coyote
