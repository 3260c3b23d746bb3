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
    if (level.enemies.empty() && std::ranges::count(level.props, PropKind::crate, &Prop::kind) == 0) {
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

} // namespace coyote::solver
