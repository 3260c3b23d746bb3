#include "solver/travels.hpp"

#include "solver/live_play.hpp"

namespace coyote::solver {
namespace {

void note_crates(const Search& search, const LivePlay& play, Travels& travels) {
    constexpr double metres_between_passings = 3;
    constexpr std::size_t most_passings = 400;
    const Level& level = search.level();
    for (std::uint32_t prop = 0; prop < level.props.size(); ++prop) {
        const PartMotion& motion = play.props().motions()[search.world().map().piece_of_prop(prop)];
        const Vec2 at = motion.after.position;
        if (level.props[prop].kind != PropKind::crate || !motion.moved() || at.y < level.bounds.min.y) {
            continue;
        }
        travels.props[prop] = travels.props[prop].including(at);
        const auto is_near = [&](Vec2 other) { return length(other - at) < metres_between_passings; };
        if (travels.passings.size() < most_passings && !is_near(level.props[prop].pose.position) &&
            std::ranges::none_of(travels.passings, is_near, &Travels::Passing::at)) {
            travels.passings.push_back({at, play.rollout(0).props()});
        }
    }
}

} // namespace

Travels travels_while_waiting(const Search& search) {
    constexpr int seconds_to_settle = 2;
    const Level& level = search.level();
    const int hz = search.tuning().hz;
    Travels travels{std::vector<Bounds>(level.props.size()), std::vector<Bounds>(level.enemies.size()),
                    std::vector<bool>(level.enemies.size())};
    if (level.enemies.empty() && !has_crates(level)) {
        return travels;
    }
    LivePlay play{search};
    for (int step = 0; step < longest_meeting * hz; ++step) {
        play.advance();
        if (step % std::max(hz / 10, 1) != 0 || step < seconds_to_settle * hz) {
            continue;
        }
        note_crates(search, play, travels);
        for (const Enemy& enemy : play.state().enemies) {
            travels.enemies[enemy.spawn] = travels.enemies[enemy.spawn].including(box_of(enemy.body));
            travels.beaten[enemy.spawn] = travels.beaten[enemy.spawn] || enemy.fighter.condition == Condition::dead;
        }
    }
    return travels;
}

void link_long_waits(CoarseSearch& coarse_search) {
    constexpr std::size_t most_changes = 4;
    constexpr double longest_rest = 60; // Seconds after which no platform is taken to come for a crate.
    const Search& search = coarse_search.search();
    if (search.world().plates().empty() || !has_crates(search.level())) {
        return;
    }
    LivePlay play{search};
    std::set<std::vector<SignalId>> seen{{play.state().signals.begin(), play.state().signals.end()}};
    for (double moved_at = 0; play.state().in_play() && seen.size() <= most_changes &&
                              play.state().clock.seconds() < std::min(moved_at + longest_rest, longest_meeting);) {
        play.advance();
        moved_at =
            search.grid().facts().a_loose_prop_moves(play.props().motions()) ? play.state().clock.seconds() : moved_at;
        if (seen.emplace(play.state().signals.begin(), play.state().signals.end()).second) {
            const Rollout game = play.rollout(0);
            coarse_search.add_exact_link(spawn_node, coarse_search.admit(game, spawn_node), {{{}, game.seconds()}},
                                         game);
        }
    }
    coarse_search.flood();
}

} // namespace coyote::solver
