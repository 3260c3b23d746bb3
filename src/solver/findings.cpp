#include "solver/findings.hpp"

#include "solver/doubts.hpp"
#include "solver/fine_search.hpp"
#include "solver/hidden_traps.hpp"
#include "solver/random_play.hpp"
#include "solver/shortest_paths.hpp"
#include "solver/traps.hpp"
#include "solver/travels.hpp"
#include "solver/witnesses.hpp"

namespace coyote::solver {
namespace {

constexpr EnumSet<ObjectKind> prizes{ObjectKind::coin, ObjectKind::checkpoint};

/// The search for prizes, and that for traps, may each add this many nodes for what was put off, and as many again as
/// the graph has.
constexpr NodeId nodes_for_findings = 20'000;

/// The quickest way of all skips every checkpoint that can be skipped with a gain.
void add_shortcuts(const CoarseSearch& coarse_search, std::vector<Finding>& findings) {
    const Graph& graph = coarse_search.graph();
    const auto untaped = [](const Link& link) { return link.can_be_followed() ? link.seconds : Bounds::far; };
    std::vector<double> from_spawn;
    ShortestPaths to_goal;
    coarse_search.search().threads().run(2, [&](std::size_t half) {
        if (half == 0) {
            to_goal = quickest_ways_to_goal(graph, untaped);
        } else {
            from_spawn = seconds_from_spawn(graph, untaped);
        }
    });
    std::map<EntityId, double> seconds_through;
    for (const Node& node : graph.nodes()) {
        for (const Link& link : node.links) {
            if (link.respawn) {
                double& least =
                    seconds_through.try_emplace(coarse_search.respawns()[*link.respawn].checkpoint, Bounds::far)
                        .first->second;
                least = std::min(least, from_spawn[link.from] + link.seconds + to_goal.cost[link.to]);
            }
        }
    }
    for (const auto& [checkpoint, seconds] : seconds_through) {
        // Hopping over a flag is no shortcut.
        constexpr double least_saving = 1;
        if (const double saved = seconds - to_goal.cost[spawn_node]; saved >= least_saving && saved < Bounds::far) {
            findings.push_back({FindingKind::shortcut,
                                bounds_of(coarse_search.search().level().entities[checkpoint].outline), std::nullopt,
                                saved});
        }
    }
}

} // namespace

std::vector<Finding> untouched_collectibles(const CoarseSearch& coarse_search, std::optional<Doubt> doubt) {
    const std::vector<Entity>& entities = coarse_search.search().level().entities;
    std::vector<EntityId> untouched;
    for (EntityId entity = 0; entity < entities.size(); ++entity) {
        if (prizes.has(entities[entity].kind) && !coarse_search.has_touched(entity)) {
            untouched.push_back(entity);
        }
    }
    const bool is_sure = !doubt && coarse_search.has_reached(goal_node);
    if (is_sure) {
        const std::vector<EntityId> touched = touched_with_a_head_start(coarse_search, Doubt::dying, untouched);
        std::erase_if(untouched, [&](EntityId entity) { return std::ranges::binary_search(touched, entity); });
    }
    std::map<EntityId, Doubt> doubts;
    for (const EntityId entity : untouched) {
        if (const auto near = doubt ? doubt : doubt_near(coarse_search, bounds_of(entities[entity].outline))) {
            doubts.emplace(entity, *near);
        }
    }
    // A crate can be pushed, and an enemy led, from much further off, and a long timer may be anywhere.
    for (const Doubt afar : {Doubt::props, Doubt::fights, Doubt::machines}) {
        std::vector<EntityId> undoubted = is_sure ? untouched : std::vector<EntityId>{};
        std::erase_if(undoubted, [&](EntityId entity) { return doubts.contains(entity); });
        for (const EntityId entity : touched_with_a_head_start(coarse_search, afar, std::move(undoubted))) {
            doubts.emplace(entity, afar);
        }
    }
    std::vector<Finding> findings;
    for (const EntityId entity : untouched) {
        const Bounds where = bounds_of(entities[entity].outline);
        findings.push_back({entities[entity].kind == ObjectKind::coin ? FindingKind::unreachable_coin
                                                                      : FindingKind::unreachable_checkpoint,
                            where, doubts.contains(entity) ? std::optional{doubts.at(entity)} : std::nullopt});
    }
    return findings;
}

Findings findings_of(CoarseSearch& coarse_search, const Walkthrough& route, NodeId spared) {
    const NodeId allowance = nodes_for_findings + spared + coarse_search.graph().size();
    const auto some_are_missing = [&] { return coarse_search.distance_to_untouched(prizes) < Bounds::far; };
    if (some_are_missing()) {
        note_prizes_of_witnesses(coarse_search);
    }
    coarse_search.allow(allowance);
    link_long_waits(coarse_search);
    FineSearch{coarse_search, prizes}.search();
    if (some_are_missing()) {
        random_play_finds_ground(coarse_search, prizes);
    }
    const bool cut_short = some_are_missing() && !coarse_search.is_within_allowance();
    Findings findings{untouched_collectibles(coarse_search, cut_short ? std::optional{Doubt::budget} : std::nullopt)};

    findings.enemies_may_matter = seek_hidden_traps(coarse_search) || may_lose_a_needed_enemy(coarse_search, route);
    coarse_search.allow(allowance);
    findings.complete = add_traps(coarse_search, route, findings.found) && !cut_short;
    add_shortcuts(coarse_search, findings.found);
    findings.complete = findings.complete && !coarse_search.search().stopped();
    return findings;
}

} // namespace coyote::solver
