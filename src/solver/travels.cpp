#include "solver/travels.hpp"

#include "solver/live_play.hpp"

namespace coyote::solver {
namespace {

/// Seconds, after which no platform is taken to come for it.
constexpr double longest_rest_of_a_crate = 60;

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

/// Waits with every prop live, until none has moved for `longest_rest` seconds. Links the first few changes of the
/// signals, and the end if a crate has moved.
void link_waits_at(NodeId node, double longest_rest, CoarseSearch& coarse_search) {
    constexpr std::size_t most_changes = 4;
    const Search& search = coarse_search.search();
    const double began = coarse_search.game_at(node).seconds();
    GameState state = coarse_search.game_at(node).state();
    LiveProps props{search.level(), search.world().map(), began, &state};
    const auto link = [&] {
        const Rollout game{search.world(),
                           search.tuning(),
                           state,
                           {search.level(), search.world().map(), props.motions(), 1.0 / search.tuning().hz,
                            search.grid().detail().props}};
        coarse_search.add_exact_link(node, coarse_search.admit(game, node), {{{}, game.seconds() - began}}, game);
    };
    std::set<std::vector<SignalId>> seen{{state.signals.begin(), state.signals.end()}};
    for (double moved_at = began; state.in_play() && seen.size() <= most_changes &&
                                  state.clock.seconds() < std::min(moved_at + longest_rest, began + longest_meeting);) {
        Events events;
        step(search.world(), search.tuning(), {}, state, props, events);
        moved_at = search.grid().facts().a_loose_prop_moves(props.motions()) ? state.clock.seconds() : moved_at;
        if (seen.emplace(state.signals.begin(), state.signals.end()).second &&
            search.grid().facts().hash_of(state, props.motions()).props != 0) {
            link();
        }
    }
    if (state.in_play() && search.grid().facts().hash_of(state, props.motions()).props != 0) {
        link();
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

void link_a_long_wait(CoarseSearch& coarse_search, NodeId node) {
    if (has_crates(coarse_search.search().level()) && coarse_search.graph()[node].cell.facts.props == 0) {
        link_waits_at(node, longest_rest_of_a_crate, coarse_search);
    }
}

void link_long_waits(CoarseSearch& coarse_search) {
    constexpr double longest_rest_after_a_signal = 3;
    constexpr int most_signals = 6;
    const Graph& graph = coarse_search.graph();
    const World& world = coarse_search.search().world();
    if (world.map().wiring().empty() || !has_crates(world.level())) {
        return;
    }
    const auto is_a_signal = [](const Fact& fact) { return fact.kind == FactKind::signal; };
    std::vector<NodeId> after_a_signal;
    for (NodeId node = spawn_node + 1; node < graph.size() && std::ssize(after_a_signal) < most_signals; ++node) {
        if (coarse_search.frontier().opens_layer(node) && graph[node].cell.facts.props == 0 &&
            std::ranges::any_of(graph.facts_of(node), is_a_signal)) {
            after_a_signal.push_back(node);
        }
    }
    link_a_long_wait(coarse_search, spawn_node);
    for (const NodeId node : after_a_signal) {
        link_waits_at(node, longest_rest_after_a_signal, coarse_search);
    }
    coarse_search.flood();
}

} // namespace coyote::solver
