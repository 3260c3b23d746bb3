#include "solver/compare.hpp"

#include "solver/windows/window_ratios.hpp"

namespace coyote::solver {
namespace {

/// A window has changed when it has by both of these.
constexpr double least_seconds = 0.02;
constexpr double least_share = 0.1;

std::optional<Change> change_between(double old_seconds, double new_seconds) {
    if ((old_seconds == 0) != (new_seconds == 0)) {
        return new_seconds == 0 ? Change::broke : Change::opened;
    }
    if (std::abs(new_seconds - old_seconds) < std::max(least_seconds, least_share * old_seconds)) {
        return std::nullopt;
    }
    return new_seconds < old_seconds ? Change::tightened : Change::loosened;
}

double window_of(const Solution& solution) {
    if (!solution.route) {
        return 0;
    }
    const Timing* tightest = solution.route->tightest_input();
    return tightest != nullptr ? tightest->seconds : widest_window;
}

std::span<const Timing> timings_of(const Solution& solution) {
    return solution.route ? std::span{solution.route->timings} : std::span<const Timing>{};
}

/// The input of another route that does the same thing.
const Timing* counterpart(const Timing& timing, const Solution& other) {
    constexpr double along = 3;
    const double up = timing.kind == InputKind::jump ? 0.75 : along;
    const auto near = [&](Vec2 one, Vec2 another) {
        return std::abs(one.x - another.x) < along && std::abs(one.y - another.y) < up;
    };
    const Timing* nearest = nullptr;
    for (const Timing& each : timings_of(other)) {
        if (each.kind == timing.kind && near(each.at, timing.at) && near(each.to, timing.to) &&
            (nearest == nullptr || length(each.at - timing.at) < length(nearest->at - timing.at))) {
            nearest = &each;
        }
    }
    return nearest;
}

/// For each input of a route, its window under another tuning: the other route's if that makes the same input.
std::vector<double> windows_under(const std::shared_ptr<const World>& world, const Solved& found, const Solved& other) {
    if (!found.solution.route) {
        return {};
    }
    std::vector<double> windows =
        window_ratios({world, found.tuning}, *found.solution.route, other.tuning,
                      [&](const Timing& timing) { return counterpart(timing, other.solution) == nullptr; });
    for (std::size_t index = 0; index < windows.size(); ++index) {
        const Timing& timing = found.solution.route->timings[index];
        const Timing* same = counterpart(timing, other.solution);
        windows[index] = same != nullptr ? same->seconds : std::min(timing.seconds * windows[index], widest_window);
    }
    return windows;
}

} // namespace

Comparison compare(const std::shared_ptr<const World>& world, const Solved& before, const Solved& after) {
    if (before.solution.verdict == Verdict::unknown || after.solution.verdict == Verdict::unknown) {
        return {Change::unknown};
    }
    Comparison comparison{change_between(window_of(before.solution), window_of(after.solution))};
    const std::vector<double> new_windows = windows_under(world, before, after);
    for (std::size_t index = 0; index < new_windows.size(); ++index) {
        const Timing& old = timings_of(before.solution)[index];
        if (const std::optional<Change> change = change_between(old.seconds, new_windows[index])) {
            comparison.windows.push_back({*change, old.at, old.to, old.seconds, new_windows[index], old.kind});
        }
    }
    const std::vector<double> old_windows = windows_under(world, after, before);
    for (std::size_t index = 0; index < old_windows.size(); ++index) {
        if (const Timing& now = timings_of(after.solution)[index]; old_windows[index] == 0) {
            comparison.windows.push_back({Change::opened, now.at, now.to, 0, now.seconds, now.kind});
        }
    }
    return comparison;
}

} // namespace coyote::solver
