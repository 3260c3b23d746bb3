#include "playtest/way_finding.hpp"

#include "playtest/foresight.hpp"
#include "solver/search.hpp"

namespace coyote::playtest {
namespace {

bool is_on(const Rollout& game, const solver::Leg& leg) {
    const solver::Frame frame = solver::frame_under(game.world(), game.player());
    return game.player().on_ground() && leg.holds_to(frame, solver::in_frame(game, frame));
}

bool is_undone(const solver::Leg& leg, const GameState& state) {
    return std::ranges::any_of(leg.effects, [&](const solver::Effect& effect) { return !effect.holds_in(state); });
}

/// To where a leg ends in water, on a ladder or at a spring, or else to its walk. Infinite for a leg that is of no use
/// from here.
double distance_to(const Rollout& game, const solver::Leg& leg) {
    const solver::Hold support = hold_of(game);
    if (support != solver::Hold::ground) {
        return leg.arrival.hold == support ? length(leg.arrival.at - game.player().position) : Bounds::far;
    }
    double nearest = Bounds::far;
    const Vec2 here = solver::in_frame(game, leg.walk.frame);
    for (const Vec2 point : leg.walk.footing) {
        // A walk gains little height.
        nearest =
            point.y - here.y < std::abs(point.x - here.x) + 0.5 ? std::min(nearest, length(point - here)) : nearest;
    }
    return nearest;
}

} // namespace

solver::Hold hold_of(const Rollout& game) {
    return solver::catch_in(game.world(), game.events()) == solver::Hold::spring ? solver::Hold::spring
                                                                                 : solver::support_of(game.player());
}

WayFinder::WayFinder(const Request& request, const Tuning& coarse) : request_(request), coarse_(coarse) {}

/// One may skip a few legs, but none that does something to the level; and a timer that ran out must be started again.
std::size_t WayFinder::last_open_leg(const GameState& state, std::size_t reached) const {
    constexpr std::size_t most_skipped = 4;
    std::size_t last = std::min(reached, route().size() - 1);
    for (std::size_t leg = last; leg > 0 && route()[leg].hurried && !is_undone(route()[leg], state); --leg) {
        if (is_undone(route()[leg - 1], state)) {
            return leg - 1;
        }
    }
    while (last + 1 < route().size() && last < reached + most_skipped && !is_undone(route()[last], state) &&
           !route()[last].moves_props) {
        ++last;
    }
    return last;
}

bool WayFinder::can_walk_to(const Rollout& game, std::size_t leg) const {
    Rollout ahead = imagined(game, {coarse_});
    solver::Follower follower{route(), leg, ahead};
    while (!is_on(ahead, route()[leg]) && follower.index() == leg &&
           follower.stage() <= solver::Follower::Stage::approaching) {
        solver::advance(ahead, follower.pad(ahead));
        follower.observe(ahead);
    }
    return is_on(ahead, route()[leg]) && !ahead.state().died_at;
}

std::optional<solver::Follower> WayFinder::rejoin(const Rollout& game, std::size_t least, std::size_t reached) const {
    constexpr double furthest_walk = 30;
    const double furthest_otherwise = hold_of(game) == solver::Hold::spring ? 2 : 6;
    constexpr std::size_t most_tries = 4;
    std::vector<std::pair<double, std::size_t>> near;
    const std::size_t last = last_open_leg(game.state(), reached);
    for (std::size_t leg = last + 1; leg-- > least;) {
        if (is_on(game, route()[leg])) {
            return solver::Follower{route(), leg, game};
        }
        if (const double metres = distance_to(game, route()[leg]);
            metres < (game.player().on_ground() ? furthest_walk : furthest_otherwise)) {
            near.emplace_back(metres, leg);
        }
    }
    // A fall or a detour may have led far ahead.
    for (std::size_t leg = last + 1; leg < route().size() && !is_undone(route()[leg - 1], game.state()); ++leg) {
        if (leg >= least && is_on(game, route()[leg])) {
            return solver::Follower{route(), leg, game};
        }
    }
    // A timer that ran out is no loss where the next leg starts one.
    if (const std::size_t next = reached + 1; next > last && next >= least && next < route().size() &&
                                              is_undone(route()[next], game.state()) && game.player().on_ground() &&
                                              distance_to(game, route()[next]) < furthest_walk) {
        near.emplace_back(furthest_walk, next);
    }
    std::ranges::sort(near);
    for (const auto& [metres, leg] : std::span{near}.first(std::min(near.size(), most_tries))) {
        if (hold_of(game) == solver::Hold::spring) {
            return solver::Follower{route(), leg + 1, game};
        }
        solver::Follower follower{route(), leg, game};
        if (!game.player().on_ground()) {
            follower.take_over(game, {}, route()[leg].act, 0);
            return follower;
        }
        if (can_walk_to(game, leg)) {
            return follower;
        }
    }
    return std::nullopt;
}

std::optional<solver::Follower> WayFinder::skip_ahead(const Rollout& game, std::size_t first) const {
    for (std::size_t leg = first; leg < route().size(); ++leg) {
        if (is_on(game, route()[leg])) {
            return solver::Follower{route(), leg, game};
        }
    }
    return std::nullopt;
}

std::vector<solver::Leg> WayFinder::detour(const Rollout& game) const {
    constexpr double seconds = 1.5;
    if (!request_.solution.graph) {
        return {};
    }
    std::call_once(navigator_made_, [&] { navigator_.emplace(request_.level, request_.solution); });
    Rollout ahead = imagined(game, {.tuning = game.tuning(), .moving_props = solver::has_crates(game.world().level())});
    solver::RouteLog log{game.world(), game.tuning(), ahead.state(), ahead.props().motions()};
    for (const solver::Pad& pad : navigator_->way_on(ahead, seconds)) {
        solver::advance(ahead, pad);
        log.add(pad, ahead.state(), ahead.props().motions(), ahead.events());
    }
    return solver::legs_of(log);
}

} // namespace coyote::playtest
