#include "solver/compare.hpp"

#include "solver/takeoffs.hpp"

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
    const RouteJump* tightest = solution.route->tightest();
    return tightest != nullptr ? tightest->window.seconds : widest_window;
}

/// The jump of another route that crosses the same gap.
const RouteJump* counterpart(const RouteJump& jump, const Solution& other) {
    constexpr double along = 3;
    constexpr double up = 0.75;
    const auto near = [](Vec2 one, Vec2 another) {
        return std::abs(one.x - another.x) < along && std::abs(one.y - another.y) < up;
    };
    const RouteJump* nearest = nullptr;
    for (const RouteJump& each : other.route ? std::span{other.route->jumps} : std::span<const RouteJump>{}) {
        if (near(each.from, jump.from) && near(each.to, jump.to) &&
            (nearest == nullptr || length(each.from - jump.from) < length(nearest->from - jump.from))) {
            nearest = &each;
        }
    }
    return nearest;
}

/// For each jump of a route, its window under another tuning: the other route's if that makes the same jump.
std::vector<double> windows_under(const std::shared_ptr<const World>& world, const Solved& found, const Solved& other) {
    std::vector<double> windows;
    if (const std::optional<Walkthrough>& route = found.solution.route) {
        const Replay replay{world, found.tuning, route->tape};
        for (const RouteJump& jump : route->jumps) {
            if (const RouteJump* same = counterpart(jump, other.solution)) {
                windows.push_back(same->window.seconds);
                continue;
            }
            // Tried with a shorter run-up, a jump can have another window, so only the ratio is carried over.
            const double own = replay.window_under(windows.size(), found.tuning).seconds;
            const double others = replay.window_under(windows.size(), other.tuning).seconds;
            windows.push_back(own > 0 ? std::min(jump.window.seconds * others / own, widest_window)
                                      : jump.window.seconds);
        }
    }
    return windows;
}

} // namespace

Comparison compare(const std::shared_ptr<const World>& world, const Solved& before, const Solved& after) {
    Comparison comparison{change_between(window_of(before.solution), window_of(after.solution))};
    const std::vector<double> new_windows = windows_under(world, before, after);
    for (std::size_t index = 0; index < new_windows.size(); ++index) {
        const RouteJump& jump = before.solution.route->jumps[index];
        if (const std::optional<Change> change = change_between(jump.window.seconds, new_windows[index])) {
            comparison.jumps.push_back({*change, jump.from, jump.to, jump.window.seconds, new_windows[index]});
        }
    }
    const std::vector<double> old_windows = windows_under(world, after, before);
    for (std::size_t index = 0; index < old_windows.size(); ++index) {
        if (const RouteJump& jump = after.solution.route->jumps[index]; old_windows[index] == 0) {
            comparison.jumps.push_back({Change::opened, jump.from, jump.to, 0, jump.window.seconds});
        }
    }
    return comparison;
}

} // namespace coyote::solver
