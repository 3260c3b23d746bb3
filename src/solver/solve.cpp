#include "solver/solve.hpp"

#include "solver/routing.hpp"
#include "solver/search_pass.hpp"
#include "solver/widening.hpp"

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
    if (pass.add_far_platforms(detail, findings, FarApproach::hurried)) {
        return true; // Joint time over so much more ground is too dear to add before it is known to be needed.
    }
    const bool adds_props = pass.add_props(detail, findings);
    const bool adds_platforms = pass.add_far_platforms(detail, findings, FarApproach::by_a_flight);
    const bool adds_blocks = pass.add_timed_blocks(detail, findings);
    const bool adds_timers = pass.add_outlasting(detail, findings);
    return pass.add_joint_time(detail, findings) || adds_props || adds_platforms || adds_blocks || adds_timers;
}

/// Floods, and returns whether it added detail, which comes before any tape.
bool flood_needs_more(const Request& request, SearchPass& pass, Detail& detail) {
    const bool would_use_tapes = !pass.flood_alone() && !request.witnesses.empty();
    return pass.add_far_boardings(detail) || (would_use_tapes && add_machines(pass, detail));
}

bool route_needs_more(const Solution& solution, const SearchPass& pass, Detail& detail) {
    return pass.add_far_boardings(detail, solution.route->timings) || add_machines(pass, detail, solution.findings) ||
           pass.add_fine_swimming(detail, &solution) || add_enemies(pass, detail);
}

/// Widens the route, unless it adds detail for a pass that may do better. The solution has one meanwhile, in case the
/// memory runs out, and keeps it for that pass.
bool width_needs_more(SearchPass& pass, std::optional<Walkthrough>& route, Detail& detail, Solution& solution) {
    std::optional<Walkthrough> earlier = solution.route;
    const auto keep_the_route = [&] {
        solution = {.verdict = Verdict::beatable, .doubt = {}, .route = route};
        solution.route->may_be_wider = true;
    };
    if (!earlier) {
        keep_the_route();
    }
    if (pass.add_hurried_approaches(detail, route)) {
        route = better_of(std::move(*route), std::move(earlier), 0);
    } else if (pass.widen(*route, std::move(earlier))) {
        return false;
    } else {
        detail.hurries = true;
    }
    pass.add_far_boardings(detail, route->timings); // Or that would take a pass of its own.
    keep_the_route();
    return true;
}

/// Each pass tells more apart than the last, where that might find a way. Returns whether it added detail for another.
bool search_a_pass(const Request& request, Detail& detail, Solution& solution) {
    SearchPass pass{request, detail};
    if (flood_needs_more(request, pass, detail)) {
        return true;
    }
    std::optional<Walkthrough> route = pass.coarse_route();
    if (!route &&
        (add_machines(pass, detail) || pass.add_fine_swimming(detail) || pass.add_hurried_approaches(detail, route))) {
        return true;
    }
    route = route ? std::move(route) : pass.fine_route();
    if (route && width_needs_more(pass, route, detail, solution)) {
        return true;
    }
    if (route) {
        pass.fill_beaten(solution, std::move(*route));
        return solution.finished && route_needs_more(solution, pass, detail);
    }
    if (solution.route && !solution.graph) { // The pass before left the rest to this one.
        solution.route->may_be_wider = pass.was_stopped();
        pass.fill_beaten(solution, std::move(*solution.route));
        return false;
    }
    if (solution.route) {
        solution.finished = solution.finished && !pass.was_stopped();
        return false; // That of the pass before stands.
    }
    if (add_machines(pass, detail) || add_exactness(pass, detail)) {
        return true;
    }
    if (detail.enemies) {
        return false; // The doubt of the pass before stands.
    }
    solution = pass.unbeaten();
    detail.exact = detail.enemies = true;
    return solution.doubt == Doubt::fights && solution.finished;
}

} // namespace

Solution solve(const Request& request) {
    Solution solution;
    try {
        for (Detail detail; search_a_pass(request, detail, solution);) {
        }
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
