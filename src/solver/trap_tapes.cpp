#include "solver/trap_tapes.hpp"

#include "solver/driver.hpp"
#include "solver/fighting.hpp"
#include "solver/macro_runner.hpp"

#include <ranges>

namespace coyote::solver {
namespace {

bool touch_checkpoint(CoarseSearch& coarse_search, RespawnId respawn, LivePlay& play) {
    Search& search = coarse_search.search();
    const Graph& graph = coarse_search.graph();
    std::map<NodeId, const Link*> quickest;
    for (const Node& node : graph.nodes()) {
        for (const Link& link : node.links) {
            if (link.respawn == respawn && link.has_macro()) {
                const Link*& best = quickest.try_emplace(link.from, &link).first->second;
                best = link.seconds < best->seconds ? &link : best;
            }
        }
    }
    // From right beside it, where no slip can miss it.
    const EntityId checkpoint = coarse_search.respawns()[respawn].checkpoint;
    std::vector<NodeId> starts;
    std::ranges::copy(quickest | std::views::keys, std::back_inserter(starts));
    constexpr std::size_t most_starts = 12;
    CostToGo before{graph, search,
                    nearest_nodes(starts, [&](NodeId node) { return quickest[node]->seconds; }, most_starts)};
    // It may have been touched before, and have saved another state then.
    const auto facts_after_a_death = [&](const GameState& state) {
        return search.grid().cell_of(coarse_search.respawned(state)).facts.level;
    };
    const std::uint32_t wanted = facts_after_a_death(coarse_search.respawns()[respawn].touched);
    const auto is_done = [&] {
        return play.state().checkpoint == checkpoint && facts_after_a_death(play.state()) == wanted;
    };
    // The play is seldom just where its node is, and so may stop a step short.
    constexpr int most_tries = 3;
    for (int tries = 0; tries < most_tries && !is_done() && drive(search, before, play) && !is_done(); ++tries) {
        const NodeId start = *before.advice(play.state(), search.grid().locate(play))->node;
        run_macro(play, graph.macros()[quickest.at(start)->macro], search, [] {});
    }
    return is_done();
}

/// Follows the route to just before the trap, if that will do, since planning all the way again would take longer.
bool drive_into(const Trap& trap, const Link& entrance, CoarseSearch& coarse_search, const Walkthrough& route,
                LivePlay& play) {
    Search& search = coarse_search.search();
    const Graph& graph = coarse_search.graph();
    std::vector<NodeId> ends;
    std::ranges::copy_if(trap.nodes, std::back_inserter(ends),
                         [&](NodeId node) { return graph[node].cell.gait == Gait::standing; });
    ends = ends.empty() ? trap.nodes : ends;
    if (trap.outlasts_death()) {
        ends.push_back(death_node);
    }
    CostToGo into{graph, search, ends};
    const auto is_in = [&] {
        return into.advice(play.state(), search.grid().locate(play)).value_or(CostToGo::Advice{}).arrives;
    };
    if (trap.takes_power) {
        return retrace(search, graph, trap.takes_power->to, play) && drive(search, into, play);
    }
    if (!trap.respawn && retrace(search, graph, ends.front(), play) && is_in()) {
        return true;
    }
    constexpr double seconds_before = 4;
    const auto nearest =
        std::ranges::min_element(route.path, {}, [&](Vec2 feet) { return length(feet - graph[entrance.from].feet); });
    for (const double seconds :
         {static_cast<double>(nearest - route.path.begin()) / search.tuning().hz - seconds_before, 0.0}) {
        play.replay(route.tape.inputs, to_micros(std::max(seconds, 0.0)));
        play.macros().clear();
        if ((!trap.respawn || touch_checkpoint(coarse_search, *trap.respawn, play)) && drive(search, into, play)) {
            return true;
        }
    }
    // The graph's way may rest on where an enemy was led by chance.
    const Facts& facts = graph.facts_of(ends.front());
    const auto beats = [&](const Fact& fact) {
        return fact.kind == FactKind::enemy && win_fight(search, play, fact.id);
    };
    play.go_back_to({});
    return !trap.respawn && !facts.empty() && std::ranges::all_of(facts, beats) && drive(search, into, play);
}

/// Whether one who stands still, or keeps walking up to an enemy, is killed in the end.
bool can_die_by(std::uint32_t spawn, const Rollout& start) {
    Rollout waiting = start;
    Rollout game = start;
    const std::optional<std::size_t> index = start.state().index_of_enemy(spawn);
    while (index && game.state().in_play() && game.seconds() < start.seconds() + longest_wait) {
        const Enemy& enemy = game.state().enemies[*index];
        const double gap = enemy.body.position.x - game.player().position.x;
        advance(game, towards(std::abs(gap) > enemy.body.size.x ? sign(gap) : 0));
    }
    return game.state().died_at || !survives(waiting, longest_wait);
}

/// Returns whether one who is left, since they cannot be beaten, is a way to die.
bool beat_enemies_on(const Bounds& ground, Search& search, LivePlay& play) {
    std::vector<std::uint32_t> immortals;
    for (std::uint32_t spawn = 0; spawn < play.state().enemies.size(); ++spawn) {
        const Enemy& enemy = play.state().enemies[spawn];
        if (enemy.gone || !ground.overlaps(box_of(enemy.body))) {
            continue;
        }
        if (search.world().moves().kinds[enemy.fighter.kind].immortal) {
            immortals.push_back(spawn);
        } else if (const Micros began = play.now(); !win_fight(search, play, spawn)) {
            play.go_back_to(began);
        }
    }
    return std::ranges::any_of(
        immortals, [&](std::uint32_t spawn) { return can_die_by(spawn, play.rollout(length(ground.size()))); });
}

} // namespace

bool play_into(const Trap& trap, const Link& entrance, const Bounds& ground, CoarseSearch& coarse_search,
               const Walkthrough& route, Finding& finding) {
    LivePlay play{coarse_search.search()};
    // One who is on the way down into it is as lost, and a long wait there cannot be planned for.
    const auto drives_into = [&](const Trap& each) { return drive_into(each, entrance, coarse_search, route, play); };
    if (!drives_into(trap) && (trap.approach.size() <= trap.nodes.size() || !drives_into({trap.approach}))) {
        return true;
    }
    if (trap.outlasts_death() || !beat_enemies_on(ground, coarse_search.search(), play)) {
        do {
            advance(play, {});
        } while (play.state().died_at);
        finding.tape = play.tape();
    }
    const auto is_beaten = [](const Enemy& enemy) { return enemy.fighter.condition == Condition::dead; };
    if (finding.doubt == Doubt::fights && std::ranges::all_of(play.state().enemies, is_beaten)) {
        finding.doubt.reset();
    }
    return finding.tape.has_value();
}

} // namespace coyote::solver
