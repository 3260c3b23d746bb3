#include "workbench/model/route_marks.hpp"

#include "solver/solution_text.hpp"

namespace coyote {
namespace {

Outline flight_of(const solver::RouteJump& jump, const solver::Walkthrough& route) {
    const std::size_t end = std::min(jump.last_step + 1, route.path.size());
    const std::size_t first = std::min(jump.first_step, end);
    const auto flight = std::span{route.path}.subspan(first, end - first);
    return {flight.begin(), flight.end()};
}

std::string short_window_text(double seconds) {
    return seconds >= solver::widest_window ? "1 s+" : solver::window_text(seconds);
}

} // namespace

std::size_t band_of(double window_seconds) {
    // By the whole milliseconds that are shown.
    const double seconds = std::round(window_seconds * 1000) / 1000;
    return static_cast<std::size_t>(
        std::ranges::count_if(window_bands, [&](const WindowBand& band) { return seconds >= band.under_seconds; }));
}

std::vector<TimedMark> timed_marks(const solver::Walkthrough& route) {
    std::vector<TimedMark> marks;
    marks.reserve(route.timings.size());
    for (const solver::RouteJump& jump : route.jumps) {
        marks.push_back({jump.from, jump.first_step, jump.window.seconds, short_window_text(jump.window.seconds),
                         solver::jump_text(jump), flight_of(jump, route)});
    }
    for (const solver::Timing& timing : route.timings) {
        if (timing.kind != solver::InputKind::jump) {
            std::string kind{name_of(timing.kind)};
            std::ranges::replace(kind, '_', ' ');
            marks.push_back({timing.at, timing.step, timing.seconds, kind + " " + short_window_text(timing.seconds),
                             solver::timing_text(timing)});
        }
    }
    std::ranges::stable_sort(marks, {}, &TimedMark::seconds);
    return marks;
}

Vec2 place_of(const solver::DeadEnd& end) {
    return end.nearest_miss ? end.nearest_miss->feet : end.furthest;
}

Vec2 feet_at(const solver::Walkthrough& route, double seconds) {
    if (seconds >= route.seconds || route.path.size() < 2) {
        return route.path.empty() ? Vec2{} : route.path.back();
    }
    const double steps = std::max(seconds, 0.0) / route.seconds * static_cast<double>(route.path.size() - 1);
    const std::size_t step = std::min(static_cast<std::size_t>(steps), route.path.size() - 2);
    return lerp(route.path[step], route.path[step + 1], steps - static_cast<double>(step));
}

std::vector<GroundRun> runs_of(std::span<const solver::Foothold> ground) {
    constexpr double touching = 1e-6;
    std::vector<GroundRun> runs;
    for (const solver::Foothold& foothold : ground) {
        if (runs.empty() || runs.back().reached != foothold.reached ||
            length(runs.back().points.back() - foothold.left) > touching) {
            runs.push_back({{foothold.left}, foothold.reached});
        }
        runs.back().points.push_back(foothold.right);
    }
    return runs;
}

std::string_view caption_of(solver::FindingKind kind) {
    constexpr std::array<std::string_view, solver::finding_kind_names.size()> captions{
        "coin not reached", "checkpoint not reached", "trap", "can be skipped"};
    return captions[static_cast<std::size_t>(kind)];
}

Ink ink_of(solver::Verdict verdict) {
    constexpr std::array<Ink, solver::verdict_names.size()> inks{Ink::green, Ink::red, Ink::accent};
    return inks[static_cast<std::size_t>(verdict)];
}

} // namespace coyote
