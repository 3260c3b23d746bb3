#include "solver/widening.hpp"

#include "solver/input_refinement.hpp"
#include "solver/routing.hpp"

namespace coyote::solver {
namespace {

/// A try aims at a window of this many times the best so far.
constexpr double hoped_gain = 1.4;

/// Tries in a row that gain nothing keep less and less of the route: up to so many seconds before its tightest input.
constexpr std::array seconds_redone{3.0, 8.0, Bounds::far};

/// Of tries in a row that redo the route. Only a search that hurries can gain time on a timer, and in one way with
/// each.
std::size_t most_redone(const Graph& graph, const Walkthrough& route) {
    if (route.timings.empty() || !route.tightest_input()->needs_haste) {
        return seconds_redone.size();
    }
    const std::size_t rounds = is_soon_searched(graph, route) ? 4 : 1;
    return graph.detail().hurries ? rounds * seconds_redone.size() : 0;
}

/// The route with its own inputs changed round the tightest.
std::optional<Walkthrough> refined(CoarseSearch& coarse_search, const Walkthrough& route, const Effort& effort) {
    Search& search = coarse_search.search();
    search.set_effort(effort);
    std::optional<Walkthrough> other;
    for (LivePlay::Attempt& way : refine_inputs(search, route, coarse_search.graph().is_small() ? 100 : 40)) {
        if (!other || !is_easier(other->timings, route.timings)) {
            search.set_effort(effort);
            other = finish_route(search, coarse_search.graph(), std::move(way), route.settled, &coarse_search);
        }
    }
    search.set_effort({});
    return other;
}

/// Keeps the route up to some seconds before its first input that has no more than `window`, and drives the rest again.
std::optional<Walkthrough> redone(CoarseSearch& coarse_search, const Walkthrough& route, double window, double seconds,
                                  const Effort& effort) {
    Search& search = coarse_search.search();
    const Timing& first =
        *std::ranges::find_if(route.timings, [&](const Timing& each) { return each.seconds <= window; });
    const Replay replay{search.request().world, search.tuning(), route.tape};
    const std::size_t kept = replay.log().on_fixed_ground_before(first.step, std::min(seconds, route.seconds));
    search.set_effort(effort);
    std::optional<Walkthrough> other =
        finish_route(search, coarse_search.graph(), {route.tape.inputs, {}, replay.log().time_after(kept)},
                     route.settled, &coarse_search);
    search.set_effort({});
    return other;
}

} // namespace

Walkthrough better_of(Walkthrough route, std::optional<Walkthrough> other, double needed) {
    const auto rank = [&](const Walkthrough& each) {
        const double window = tightest_window(each.timings);
        return std::pair{is_too_tight(window, needed) ? window : Bounds::far, -std::ssize(each.settled)};
    };
    const bool is_better =
        other && (rank(*other) == rank(route) ? is_easier(other->timings, route.timings) : rank(*other) > rank(route));
    return is_better ? std::move(*other) : std::move(route);
}

bool is_soon_searched(const Graph& graph, const Walkthrough& route) {
    constexpr double most_seconds = 30;
    return graph.is_small() && route.seconds < most_seconds;
}

double window_worth_seeking(const Graph& graph, const Walkthrough& route) {
    return usually_wide_enough / (is_soon_searched(graph, route) ? 1 : 2);
}

bool is_short_of_time(const Walkthrough& route) {
    const double aim = std::min(tightest_window(route.timings) * hoped_gain, widest_window);
    return std::ranges::any_of(route.timings,
                               [&](const Timing& each) { return each.needs_haste && each.seconds < aim; });
}

Walkthrough widened(CoarseSearch& coarse_search, Walkthrough route, const WantedWindow& wanted) {
    // The tries of each kind since the last gain.
    std::size_t redos = 0;
    std::size_t refinements = 0;
    bool gained_by_refining = false;
    std::size_t gains = 0;
    for (std::uint64_t seed = 0; coarse_search.search().go_on(); ++seed) {
        const double window = tightest_window(route.timings);
        const std::size_t most_redos = most_redone(coarse_search.graph(), route);
        const bool may_refine = refinements < (is_soon_searched(coarse_search.graph(), route) ? 2U : 1U);
        if (!is_too_tight(window, seed > gains ? wanted.needed : wanted.hoped) || most_redos == 0 ||
            (redos >= most_redos && !may_refine)) {
            break;
        }
        Random chance{mixed(seed, 0)};
        const Effort effort{std::min(window * hoped_gain, widest_window),
                            window,
                            seed,
                            {chance.between(0.003, 0.03), chance.between(0.05, 0.4)}};
        const bool refines = may_refine && (gained_by_refining || redos >= most_redos);
        std::optional<Walkthrough> other =
            refines ? refined(coarse_search, route, effort)
                    : redone(coarse_search, route, window, seconds_redone[redos % seconds_redone.size()], effort);
        route = better_of(std::move(route), std::move(other), wanted.needed);
        ++(refines ? refinements : redos);
        if (tightest_window(route.timings) > window) {
            redos = refinements = 0;
            gained_by_refining = refines;
            ++gains;
        }
    }
    return route;
}

Walkthrough widened_elsewhere(CoarseSearch& coarse_search, Walkthrough route, double least) {
    const double window = tightest_window(route.timings);
    const auto tight_in = [&](const Walkthrough& each) {
        return std::ranges::count_if(each.timings, [&](const Timing& one) { return is_too_tight(one.seconds, least); });
    };
    if (tight_in(route) < 2 || !coarse_search.search().go_on()) {
        return route;
    }
    const double just_under = window - 0.5 / coarse_search.search().tuning().hz;
    std::optional<Walkthrough> other = redone(coarse_search, route, least, seconds_redone[1], {least, just_under});
    const bool is_better = other && tightest_window(other->timings) == window && tight_in(*other) < tight_in(route) &&
                           other->settled.size() <= route.settled.size();
    return is_better ? std::move(*other) : std::move(route);
}

} // namespace coyote::solver
