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

std::vector<JumpChange> changes_along(const std::shared_ptr<const World>& world, const Solved& found,
                                      const Tuning& old_tuning, const Tuning& new_tuning) {
    std::vector<JumpChange> changes;
    if (const std::optional<Walkthrough>& route = found.solution.route) {
        const Replay replay{world, found.tuning, route->tape};
        for (std::size_t jump = 0; jump < replay.jump_count(); ++jump) {
            const double old_seconds = replay.window_under(jump, old_tuning).seconds;
            const double new_seconds = replay.window_under(jump, new_tuning).seconds;
            if (const std::optional<Change> change = change_between(old_seconds, new_seconds)) {
                changes.push_back({*change, route->jumps[jump].from, route->jumps[jump].to, old_seconds, new_seconds});
            }
        }
    }
    return changes;
}

} // namespace

Comparison compare(const std::shared_ptr<const World>& world, const Solved& before, const Solved& after) {
    Comparison comparison{change_between(window_of(before.solution), window_of(after.solution)),
                          changes_along(world, before, before.tuning, after.tuning)};
    std::ranges::copy_if(changes_along(world, after, before.tuning, after.tuning), std::back_inserter(comparison.jumps),
                         [](const JumpChange& jump) { return jump.change == Change::opened; });
    return comparison;
}

} // namespace coyote::solver
