#include "solver/solve.hpp"

#include "solver/routing.hpp"
#include "solver/search_pass.hpp"

#include <utility>

namespace coyote::solver {
namespace {

/// Returns whether they are new to it.
bool add_enemies(const SearchPass& pass, Detail& detail) {
    detail.exact = detail.exact || pass.enemies_may_matter();
    return pass.enemies_may_matter() && !std::exchange(detail.enemies, true);
}

/// Likewise.
bool add_exactness(const SearchPass& pass, Detail& detail) {
    return pass.may_need_exactness() && !std::exchange(detail.exact, true);
}

/// Likewise, for the way to the goal or else for the findings.
bool add_machines(const SearchPass& pass, Detail& detail, std::span<const Finding> findings = {}) {
    const bool adds_props = pass.add_props(detail);
    const bool adds_platforms = pass.add_far_platforms(detail, findings);
    return pass.add_joint_time(detail, findings) || adds_props || adds_platforms;
}

/// Floods, and returns whether it added detail, which comes before any tape.
bool flood_needs_more(const Request& request, SearchPass& pass, Detail& detail) {
    const bool would_use_tapes = !pass.flood_alone() && !request.witnesses.empty();
    return pass.add_far_boardings(detail) || (would_use_tapes && add_machines(pass, detail));
}

bool route_needs_more(const Solution& solution, const SearchPass& pass, Detail& detail) {
    return pass.add_far_boardings(detail, solution.route->timings) || add_machines(pass, detail, solution.findings) ||
           add_enemies(pass, detail);
}

/// Each pass tells more apart than the last, where that might find a way.
void search_in_passes(const Request& request, Solution& solution) {
    for (Detail detail;;) {
        SearchPass pass{request, detail};
        if (flood_needs_more(request, pass, detail)) {
            continue;
        }
        std::optional<Walkthrough> route = pass.coarse_route();
        if (!route && add_machines(pass, detail)) {
            continue;
        }
        route = route ? std::move(route) : pass.fine_route();
        if (route) {
            pass.fill_beaten(solution, std::move(*route));
            if (solution.finished && route_needs_more(solution, pass, detail)) {
                continue;
            }
            return;
        }
        if (solution.route) {
            solution.finished = solution.finished && !pass.was_stopped();
            return; // That of the pass before stands.
        }
        if (add_machines(pass, detail) || add_exactness(pass, detail)) {
            continue;
        }
        if (detail.enemies) {
            return; // The doubt of the pass before stands.
        }
        solution = pass.unbeaten();
        if (solution.doubt != Doubt::fights || !solution.finished) {
            return;
        }
        detail.exact = detail.enemies = true;
    }
}

} // namespace

Solution solve(const Request& request) {
    Solution solution;
    try {
        search_in_passes(request, solution);
    } catch (const std::bad_alloc&) {
        solution.finished = false;
    }
    return solution;
}

std::optional<Walkthrough> mend_route(const Request& request, const Graph& earlier) {
    constexpr int most_setbacks = 5;
    Search search{request, earlier.detail(), most_setbacks};
    return find_route(search, earlier);
}

} // namespace coyote::solver
