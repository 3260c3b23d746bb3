#include "solver/hidden_traps.hpp"

#include "solver/fine_search.hpp"
#include "solver/footholds.hpp"
#include "solver/shortest_paths.hpp"
#include "solver/windows/legs.hpp"

namespace coyote::solver {
namespace {

/// Ground further than this from any that was reached is taken to be out of reach.
constexpr double reach_of_a_hidden_trap = 12;

/// Bodies on the ground that was not reached, about a metre apart.
std::vector<Mover> bodies_on_new_ground(const CoarseSearch& coarse_search) {
    const Search& search = coarse_search.search();
    const std::vector<Foothold> ground = footholds_of(coarse_search);
    BoxIndex reached;
    for (const Foothold& foothold : ground) {
        foothold.reached ? reached.insert({foothold.left, foothold.left}, 0) : void();
    }
    std::vector<Mover> bodies;
    for (const Foothold& foothold : ground) {
        const Vec2 middle = (foothold.left + foothold.right) / 2;
        if (foothold.reached || (!bodies.empty() && length(bodies.back().position - middle) < 2 * cell_size)) {
            continue;
        }
        bool is_near = false;
        reached.query(Bounds{middle, middle}.grown(reach_of_a_hidden_trap), [&](std::uint32_t) { is_near = true; });
        if (const auto body = is_near && !rock_lies_between(search.level(), middle, *search.level().spawn)
                                  ? search.body_on(middle)
                                  : std::nullopt) {
            bodies.push_back(*body);
        }
    }
    return bodies;
}

std::vector<NodeId> nodes_with_no_way_back(const CoarseSearch& beyond, std::vector<NodeId> ways_back) {
    std::ranges::copy(beyond.frontier().put_off(), std::back_inserter(ways_back));
    const std::vector<bool> gets_back = ReversedGraph{beyond.graph()}.nodes_that_reach(ways_back);
    std::vector<NodeId> stuck;
    for (NodeId node = spawn_node; node < gets_back.size(); ++node) {
        gets_back[node] ? void() : stuck.push_back(node);
    }
    return stuck;
}

/// Points of the ground that was not reached, from which one could get to where no way leads back or to a death.
std::vector<Vec2> ways_into_hidden_traps(const CoarseSearch& coarse_search) {
    CoarseSearch beyond{coarse_search.search()};
    const Graph& graph = beyond.graph();
    std::vector<NodeId> starts;
    Rollout game = coarse_search.game_at(spawn_node);
    for (const Mover& body : bodies_on_new_ground(coarse_search)) {
        game.edit_state().player = body;
        starts.push_back(beyond.admit(game));
    }
    std::vector<NodeId> ways_back{goal_node, death_node};
    std::vector<NodeId> stuck;
    for (std::vector<NodeId> nodes = beyond.frontier().take_new(); !nodes.empty() && beyond.search().go_on();) {
        const auto known = std::ranges::stable_partition(nodes, [&](NodeId node) {
            return !graph[node].cell.on_ground() || !coarse_search.graph().find_in_any_layer(graph[node].cell);
        });
        ways_back.insert(ways_back.end(), known.begin(), known.end());
        beyond.expand(std::span{nodes}.first(nodes.size() - known.size()));
        nodes = beyond.frontier().take_new();
        if (nodes.empty()) {
            stuck = nodes_with_no_way_back(beyond, ways_back);
            std::ranges::copy_if(stuck, std::back_inserter(nodes),
                                 [&](NodeId node) { return graph[node].expansion == Expansion::partial; });
        }
    }
    const std::vector<bool> gets_stuck = ReversedGraph{graph}.nodes_that_reach(stuck);
    std::vector<Vec2> points;
    for (const NodeId start : starts) {
        gets_stuck[start] ? points.push_back(graph[start].feet) : void();
    }
    return points;
}

/// Whether one who waits under a block until it is back can still die, or get past it or well away.
bool gets_out_from_under(const Entity& block, Rollout game, Search& search) {
    constexpr double well_away = 20;
    constexpr double to_see_it_come = 0.1;
    const Bounds box = bounds_of(block.outline);
    const auto is_under = [&](Vec2 feet) {
        return feet.y < box.max.y - cell_size &&
               distance_between(box, feet) < well_away + box.min.y - game.player().position.y;
    };
    if (!survives(game, block.properties->back_after + to_see_it_come)) {
        return true;
    }
    CoarseSearch beyond{search};
    const Graph& graph = beyond.graph();
    beyond.admit(game);
    for (std::vector<NodeId> nodes; !(nodes = beyond.frontier().take_new()).empty() && search.go_on();
         beyond.expand(nodes)) {
        if (beyond.has_reached(death_node) ||
            !std::ranges::all_of(nodes, [&](NodeId node) { return is_under(graph[node].feet); })) {
            return true;
        }
    }
    return beyond.has_reached(death_node) || beyond.has_reached(goal_node);
}

bool is_a_bounce_away(const Search& search, const Enemy& enemy, Vec2 ground) {
    const Vec2 top = enemy.body.position + upward * (enemy.body.size.y + search.tuning().jump_height);
    const Vec2 head = upward * search.tuning().body_height;
    return length(ground - top) < reach_of_a_hidden_trap && ground.y < top.y + head.y &&
           !first_wall(search.world().map(), {}, top + head, ground + head);
}

} // namespace

std::vector<EntityId> blocks_that_may_shut_one_in(const CoarseSearch& coarse_search) {
    Search& search = coarse_search.search();
    const Graph& graph = coarse_search.graph();
    std::map<EntityId, NodeId> lowest_under;
    for (NodeId node = spawn_node; search.world().has(ObjectKind::crumble) && node < graph.size(); ++node) {
        const Vec2 feet = graph[node].feet;
        for (const EntityState& each : coarse_search.game_at(node).state().entities) {
            const Entity& block = search.level().entities[each.entity];
            const Bounds box = bounds_of(block.outline);
            const bool is_under =
                feet.y < box.min.y && distance_between(box, {feet.x, box.min.y}) < reach_of_a_hidden_trap / 2;
            if (block.kind == ObjectKind::crumble && each.gone && block.properties->back_after <= longest_wait &&
                is_under && (graph[node].cell.on_ground() || graph[node].cell.gait == Gait::swimming)) {
                NodeId& lowest = lowest_under.try_emplace(each.entity, node).first->second;
                lowest = feet.y < graph[lowest].feet.y ? node : lowest;
            }
        }
    }
    std::vector<EntityId> blocks;
    for (const auto& [block, node] : lowest_under) {
        if (!gets_out_from_under(search.level().entities[block], coarse_search.game_at(node), search)) {
            blocks.push_back(block);
        }
    }
    return blocks;
}

std::optional<Link> link_to_a_lasting_high_jump(const CoarseSearch& coarse_search) {
    const Graph& graph = coarse_search.graph();
    for (NodeId node = spawn_node; node < graph.size(); ++node) {
        const auto& grant = coarse_search.game_at(node).state().grant(Power::high_jump);
        if (grant && grant->until == Micros::max()) {
            return graph[node].arrival;
        }
    }
    return std::nullopt;
}

bool may_lose_a_needed_enemy(const CoarseSearch& coarse_search, const Walkthrough& route) {
    constexpr double beside = 3;
    const Graph& graph = coarse_search.graph();
    const World& world = coarse_search.search().world();
    const auto is_beside = [](const Enemy& enemy, Vec2 feet) { return length(feet - enemy.body.position) < beside; };
    const auto is_needed = [&](const Enemy& enemy) {
        bool is_by_a_plate = false;
        world.plates().query(box_of(enemy.body).grown(beside), [&](EntityId) { is_by_a_plate = true; });
        return is_by_a_plate || (is_springboard(world, enemy) && std::ranges::any_of(*route.legs, [&](const Leg& leg) {
                                     return leg.arrival.hold == Hold::bounce && is_beside(enemy, leg.arrival.at);
                                 }));
    };
    if (std::ranges::none_of(coarse_search.enemies(), is_needed)) {
        return false;
    }
    const std::vector<bool> can_die = ReversedGraph{graph}.nodes_that_reach(std::array{death_node});
    return std::ranges::any_of(coarse_search.enemies(), [&](const Enemy& enemy) {
        bool is_lost_for_good = is_needed(enemy);
        for (NodeId node = spawn_node; node < graph.size() && is_lost_for_good; ++node) {
            is_lost_for_good = !(can_die[node] && is_beside(enemy, graph[node].feet));
        }
        return is_lost_for_good;
    });
}

bool seek_hidden_traps(CoarseSearch& coarse_search) {
    constexpr NodeId nodes_for_powers_and_crates = 3000;
    constexpr SearchResolution resolution{.most_ticks = 60'000};
    const Graph& graph = coarse_search.graph();
    std::vector<Vec2> aims = ways_into_hidden_traps(coarse_search);
    if (aims.empty()) {
        return false;
    }
    const auto distance = [&](NodeId node) {
        double nearest = Bounds::far;
        std::ranges::for_each(aims, [&](Vec2 aim) { nearest = std::min(nearest, length(aim - graph[node].feet)); });
        return nearest;
    };
    const auto all_are_reached = [&] {
        std::erase_if(aims, [&](Vec2 aim) { return is_reached(graph, aim); });
        return aims.empty();
    };
    while (!all_are_reached() && coarse_search.complete_near(aims, reach_of_a_hidden_trap)) {
    }
    coarse_search.allow(nodes_for_powers_and_crates);
    coarse_search.flood_towards(
        [&](NodeId node) {
            const bool may_help = coarse_search.frontier().has_new_props(node) ||
                                  std::ranges::any_of(graph.facts_of(node), &Fact::is_a_means);
            return may_help ? distance(node) : Bounds::far;
        },
        all_are_reached);
    FineSearch{coarse_search, {}, {}, resolution}.search(
        [&](NodeId node) { return distance(node) < reach_of_a_hidden_trap ? distance(node) : Bounds::far; },
        all_are_reached);
    return !all_are_reached() && std::ranges::any_of(aims, [&](Vec2 aim) {
        return std::ranges::any_of(coarse_search.enemies(), [&](const Enemy& enemy) {
            return is_a_bounce_away(coarse_search.search(), enemy, aim);
        });
    });
}

} // namespace coyote::solver
