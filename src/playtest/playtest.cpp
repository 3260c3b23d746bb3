#include "playtest/playtest.hpp"

#include "playtest/foresight.hpp"
#include "playtest/player.hpp"
#include "solver/thread_pool.hpp"

#include <map>
#include <thread>

namespace coyote::playtest {
namespace {

/// Deaths within this many metres of a spot's worst square metre belong to it.
constexpr int spot_radius = 3;

constexpr std::size_t first_batch = 6;
constexpr std::size_t largest_batch = 48;

Spot spot_of(std::span<const Death* const> deaths, std::size_t players) {
    Spot spot{.deaths = static_cast<double>(deaths.size()) / static_cast<double>(players)};
    std::map<std::string_view, int> causes;
    std::map<std::size_t, int> seconds;
    for (const Death* death : deaths) {
        spot.at += death->at / static_cast<double>(deaths.size());
        ++causes[death->cause];
        ++seconds[death->route_second];
    }
    const auto count = [](const auto& entry) { return entry.second; };
    spot.cause = std::ranges::max_element(causes, {}, count)->first;
    spot.route_seconds = static_cast<double>(std::ranges::max_element(seconds, {}, count)->first);
    return spot;
}

std::vector<Spot> spots_of(std::span<const Outcome> outcomes) {
    using Square = std::pair<long, long>;
    std::map<Square, std::vector<const Death*>> squares;
    for (const Outcome& outcome : outcomes) {
        for (const Death& death : outcome.deaths) {
            squares[{std::lround(death.at.x), std::lround(death.at.y)}].push_back(&death);
        }
    }
    std::vector<Square> worst_first;
    std::ranges::transform(squares, std::back_inserter(worst_first), [](const auto& entry) { return entry.first; });
    std::ranges::stable_sort(worst_first, std::greater{},
                             [&](const Square& square) { return squares.at(square).size(); });
    std::vector<Spot> spots;
    for (const auto& [x, y] : worst_first) {
        std::vector<const Death*> deaths;
        constexpr int side = 2 * spot_radius + 1;
        for (int index = squares.contains({x, y}) ? 0 : side * side; index < side * side; ++index) {
            if (const auto square = squares.extract({x - spot_radius + index % side, y - spot_radius + index / side})) {
                deaths.insert(deaths.end(), square.mapped().begin(), square.mapped().end());
            }
        }
        if (!deaths.empty()) {
            spots.push_back(spot_of(deaths, outcomes.size()));
        }
    }
    std::ranges::stable_sort(spots, std::greater{}, &Spot::deaths);
    return spots;
}

Result result_of(std::span<Outcome> outcomes, const Request& request) {
    const solver::Walkthrough& route = *request.solution.route;
    Result result{.skill = request.skill.name,
                  .players = outcomes.size(),
                  .spots = spots_of(outcomes),
                  .complete = outcomes.size() == request.players};
    for (std::size_t step = 0; step < route.path.size(); step += static_cast<std::size_t>(request.level.tuning.hz)) {
        result.along.push_back({route.path[step]});
    }
    const auto players = static_cast<double>(std::max<std::size_t>(outcomes.size(), 1));
    std::vector<double> times;
    for (Outcome& outcome : outcomes) {
        if (outcome.seconds) {
            times.push_back(*outcome.seconds);
            result.first_try += outcome.deaths.empty() ? 1 : 0;
        }
        result.restarts += outcome.restarts;
        for (const Death& death : outcome.deaths) {
            result.death_places.push_back(death.at);
            result.along[death.route_second].deaths += 1 / players;
        }
        for (std::size_t second = 0; second < result.along.size(); ++second) {
            result.along[second].seconds += outcome.seconds_along[second] / players;
        }
        if (!outcome.ghost.feet.empty()) {
            result.ghosts.push_back(std::move(outcome.ghost));
        }
    }
    result.finished = static_cast<double>(times.size()) / players;
    result.first_try /= players;
    result.restarts /= players;
    result.deaths = static_cast<double>(result.death_places.size()) / players;
    std::ranges::sort(times);
    result.seconds =
        times.empty() ? std::nullopt : std::optional{(times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2};
    return result;
}

/// Whether two means differ by a fifth, and by more than three times what chance gives. A player's deaths at one place
/// are near to a geometric count, whose variance is its mean times one more than that.
bool differ(double one, double other, const Result& before, const Result& after) {
    const auto variance = [](double mean, const Result& result) {
        return mean * (1 + mean) / static_cast<double>(std::max<std::size_t>(result.players, 1));
    };
    const double chance = std::sqrt(variance(one, before) + variance(other, after));
    return std::abs(other - one) > std::max(3 * chance, 0.2 * std::min(one, other));
}

} // namespace

Result play(const Request& request) {
    Skill skill = request.skill;
    if (request.spread) {
        skill = {.name = skill.name,
                 .spread = *request.spread,
                 .reaction = skill.reaction,
                 .attention = skill.attention,
                 .learning = skill.learning};
    }
    const Tuning coarse = at_coarse_rate(request.level.tuning);
    const WayFinder ways{request, coarse};
    PlanCache plans;
    const solver::Repertoire repertoire{*request.level.world, request.level.tuning};
    const Cohort cohort{request, skill, coarse, repertoire, ways, plans};
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<bool> stopped = false;
    std::atomic<std::size_t> done = 0;
    const auto go_on = [&] {
        if (std::this_thread::get_id() == caller && request.go_on && !stopped) {
            stopped = !request.go_on(static_cast<double>(done) / static_cast<double>(request.players));
        }
        return !stopped;
    };
    std::vector<Outcome> outcomes;
    // Each batch has the plans of those before it, so no player's depend on how the threads took turns.
    for (std::size_t first = 0; first < request.players && !stopped;) {
        const std::size_t count = std::min({first_batch + first / 2, largest_batch, request.players - first});
        const auto play_next = [&](std::size_t index) {
            std::optional<Played> played = stopped ? std::nullopt : play_one(cohort, first + index, go_on);
            ++done;
            return played;
        };
        for (std::optional<Played>& played : solver::in_parallel(count, request.level.threads, play_next)) {
            if (played) {
                outcomes.push_back(std::move(played->outcome));
                plans.merge(std::move(played->new_plans));
            }
        }
        first += count;
    }
    return result_of(outcomes, request);
}

Comparison compare(const Result& before, const Result& after) {
    Comparison comparison;
    if (differ(before.deaths, after.deaths, before, after)) {
        comparison.level = after.deaths > before.deaths ? Shift::harder : Shift::easier;
    } else if (differ(1 - before.finished, 1 - after.finished, before, after)) {
        comparison.level = after.finished < before.finished ? Shift::harder : Shift::easier;
    }
    std::vector<SpotChange>& spots = comparison.spots;
    std::ranges::transform(after.spots, std::back_inserter(spots), [](const Spot& spot) { return SpotChange{spot}; });
    for (const Spot& old : before.spots) {
        const auto distance = [&](const SpotChange& change) { return length(change.spot.at - old.at); };
        auto same = std::ranges::min_element(spots, {}, distance);
        if (same == spots.end() || distance(*same) > 2 * spot_radius) {
            same = spots.insert(spots.end(), {Spot{old.at, 0, old.cause, old.route_seconds}});
        }
        same->old_deaths += old.deaths;
    }
    std::erase_if(
        spots, [&](const SpotChange& change) { return !differ(change.old_deaths, change.spot.deaths, before, after); });
    std::ranges::stable_sort(spots, std::greater{},
                             [](const SpotChange& change) { return std::abs(change.spot.deaths - change.old_deaths); });
    return comparison;
}

bool is_harder(const Result& one, const Result& other) {
    return one.finished != other.finished ? one.finished < other.finished : one.deaths > other.deaths;
}

} // namespace coyote::playtest
