#include "solver/footholds.hpp"

#include "game/entities.hpp"
#include "solver/shortest_paths.hpp"

namespace coyote::solver {
namespace {

/// A miss by more than this says nothing of where the way was meant to go on.
constexpr double widest_miss = 6;

/// Only the fine search notes where flights went. Without it a miss is from the take-off, so this much wider.
constexpr double longest_flight = 14;

bool in_sight(const Search& search, Vec2 feet, Vec2 target) {
    const Vec2 eye = feet + upward * search.tuning().body_height * 0.9;
    const auto sees = [&](double above) { return !first_wall(search.world().map(), {}, eye, target + upward * above); };
    // The top of a ledge cannot be seen from below it, but a point above its lip can.
    return sees(2 * search.tuning().body_height) || sees(cell_size);
}

struct Approach {
    NearMiss miss{.metres = Bounds::far};
    NodeId origin = spawn_node;
};

void approach(Approach& best, const Search& search, const FineSearch::Visit& visit, Vec2 target, bool must_see) {
    const Vec2 off = target - visit.feet;
    const double metres = length({std::max(std::abs(off.x) - search.tuning().body_width / 2, 0.0), off.y});
    if (std::tuple{metres, visit.origin, visit.feet.x} < std::tuple{best.miss.metres, best.origin, best.miss.feet.x} &&
        (!must_see || in_sight(search, visit.feet, target))) {
        best = {{visit.feet, target, metres}, visit.origin};
    }
}

Approach nearer(const Approach& one, const Approach& other) {
    return other.miss.metres < one.miss.metres ? other : one;
}

/// All the places where the feet have been.
class Misses {
public:
    Misses(const CoarseSearch& coarse_search, const FineSearch& fine_search)
        : search_(coarse_search.search()), widest_(widest_miss + (fine_search.visits().empty() ? longest_flight : 0)) {
        std::ranges::transform(fine_search.visits(), std::back_inserter(visits_),
                               [](const auto& entry) { return entry.second; });
        for (NodeId node = spawn_node; node < coarse_search.graph().size(); ++node) {
            visits_.push_back({coarse_search.graph()[node].feet, node});
        }
        std::ranges::sort(visits_, {}, x_of);
    }

    double widest() const { return widest_; }

    /// Within a finite `range`, only a place with the target in sight counts.
    Approach of(Vec2 target, double range) const {
        Approach nearest;
        const auto last = std::ranges::upper_bound(visits_, target.x + range, {}, x_of);
        for (auto visit = std::ranges::lower_bound(visits_, target.x - range, {}, x_of); visit != last; ++visit) {
            approach(nearest, search_, *visit, target, range < Bounds::far);
        }
        return nearest;
    }

private:
    static double x_of(const FineSearch::Visit& visit) { return visit.feet.x; }

    const Search& search_;
    double widest_;
    std::vector<FineSearch::Visit> visits_;
};

bool is_on_a_door(const Level& level, Vec2 point) {
    return std::ranges::any_of(level.entities, [&](const Entity& entity) {
        return entity.kind == ObjectKind::door && distance_between(bounds_of(entity.outline), point) < cell_size / 2;
    });
}

/// Where the way is broken in several places, none of the ground that was nearly reached leads to the goal. Ground
/// that is nearer to the goal than the player came may be missed by more than the rest.
Approach most_promising(const Level& level, const Misses& misses, std::span<const Foothold> ground,
                        const Approach& to_goal) {
    constexpr double weight_of_the_miss = 10;
    const auto cost_of = [&](const Approach& each) {
        return weight_of_the_miss * each.miss.metres + length(each.miss.target - to_goal.miss.target);
    };
    Approach best = to_goal;
    for (const Foothold& foothold : ground) {
        const bool is_ahead = length(foothold.left - to_goal.miss.target) < to_goal.miss.metres;
        const double range = is_ahead ? misses.widest() + widest_miss : widest_miss;
        const Approach nearest =
            foothold.reached ? Approach{} : nearer(misses.of(foothold.left, range), misses.of(foothold.right, range));
        best = cost_of(nearest) < cost_of(best) && !is_on_a_door(level, nearest.miss.target) ? nearest : best;
    }
    return best;
}

/// The ends of the ground that was not reached, from which the goal can be.
std::vector<Vec2> ground_that_leads_on(CoarseSearch& coarse_search, std::span<const Foothold> ground) {
    std::vector<std::pair<const Foothold*, NodeId>> seeds;
    Rollout game = coarse_search.game_at(spawn_node);
    for (const Foothold& foothold : ground) {
        if (const std::optional<Mover> body =
                foothold.reached ? std::nullopt
                                 : coarse_search.search().body_on((foothold.left + foothold.right) / 2)) {
            game.edit_state().player = *body;
            seeds.emplace_back(&foothold, coarse_search.admit(game));
        }
    }
    coarse_search.flood();
    const std::vector<bool> leads_on = ReversedGraph{coarse_search.graph()}.nodes_that_reach(std::array{goal_node});
    std::vector<Vec2> points;
    for (const auto& [foothold, node] : seeds) {
        if (leads_on[node]) {
            points.insert(points.end(), {foothold->left, foothold->right});
        }
    }
    return points;
}

} // namespace

bool is_reached(const Graph& graph, Vec2 feet) {
    const auto is_there = [&](NodeId node) {
        return (graph[node].cell.on_ground() || graph[node].cell.gait == Gait::swimming) &&
               std::abs(graph[node].feet.y - feet.y) <= std::abs(graph[node].feet.x - feet.x) + cell_size / 2;
    };
    return std::ranges::any_of(places_round(feet, 1),
                               [&](Place place) { return std::ranges::any_of(graph.at(place), is_there); });
}

bool rock_lies_between(const Level& level, Vec2 one, Vec2 other) {
    const auto lies_between = [&](const Outline& ring) {
        return polygon_contains(ring, one + upward * cell_size) != polygon_contains(ring, other + upward * cell_size);
    };
    return std::ranges::any_of(level.terrain, [&](const Terrain& terrain) {
        return lies_between(terrain.outline) || std::ranges::any_of(terrain.holes, lies_between);
    });
}

std::vector<Foothold> footholds_of(const CoarseSearch& coarse_search) {
    std::vector<Foothold> ground;
    for (const auto& [left, right, feet] : coarse_search.search().standing_places()) {
        ground.push_back({left, right, is_reached(coarse_search.graph(), feet)});
    }
    return ground;
}

std::vector<NodeId> origins_of_close_misses(const CoarseSearch& coarse_search, const FineSearch& fine_search) {
    constexpr double close = 1;
    const Search& search = coarse_search.search();
    std::vector<NodeId> origins;
    for (const auto& [place, visit] : fine_search.visits()) {
        if (coarse_search.distance_to_untouched({ObjectKind::goal},
                                                visit.feet + upward * search.tuning().body_height / 2) <
            close + search.tuning().body_height / 2) {
            origins.push_back(visit.origin);
        }
    }
    constexpr int cells = 3;
    for (const Foothold& foothold : footholds_of(coarse_search)) {
        if (foothold.reached) {
            continue;
        }
        for (const Place place : places_round(foothold.left, cells)) {
            const auto visit = fine_search.visits().find(place);
            Approach nearest;
            for (const Vec2 target : {foothold.left, foothold.right}) {
                if (visit != fine_search.visits().end()) {
                    approach(nearest, search, visit->second, target, false);
                }
            }
            if (nearest.miss.metres < close) {
                origins.push_back(nearest.origin);
            }
        }
    }
    return each_once(std::move(origins));
}

std::vector<NodeId> origins_of_close_shaves(const CoarseSearch& coarse_search, const FineSearch& fine_search) {
    const Search& search = coarse_search.search();
    BoxIndex unreached;
    std::vector<Vec2> middles;
    for (const Foothold& foothold : footholds_of(coarse_search)) {
        if (!foothold.reached) {
            unreached.insert(bounds_of(std::array{foothold.left, foothold.right}),
                             static_cast<std::uint32_t>(middles.size()));
            middles.push_back((foothold.left + foothold.right) / 2);
        }
    }
    constexpr double fall_in_a_tick = 1;
    const Vec2 size{search.tuning().body_width, search.tuning().body_height};
    std::vector<NodeId> origins;
    for (const auto& [place, visit] : fine_search.visits()) {
        const Bounds box = box_at(visit.feet, size).grown(cell_size);
        if (touches_hazard(search.world(), box.including(box.moved(upward * -fall_in_a_tick)))) {
            bool leads_on = coarse_search.distance_to_untouched({ObjectKind::goal}, visit.feet) < widest_miss;
            unreached.query(Bounds{visit.feet, visit.feet}.grown(widest_miss),
                            [&, feet = visit.feet](std::uint32_t index) {
                                leads_on = leads_on || !rock_lies_between(search.level(), feet, middles[index]);
                            });
            if (leads_on) {
                origins.push_back(visit.origin);
            }
        }
    }
    return each_once(std::move(origins));
}

DeadEnd dead_end_of(CoarseSearch& coarse_search, const FineSearch& fine_search, std::span<const Foothold> ground) {
    const Graph& graph = coarse_search.graph();
    const Misses misses{coarse_search, fine_search};
    DeadEnd end;
    Approach to_goal;
    const std::vector<Entity>& entities = coarse_search.search().level().entities;
    for (EntityId entity = 0; entity < entities.size(); ++entity) {
        if (entities[entity].kind == ObjectKind::checkpoint) {
            ++end.checkpoints;
            end.checkpoints_reached += coarse_search.has_touched(entity) ? 1 : 0;
        } else if (entities[entity].kind == ObjectKind::goal) {
            to_goal = nearer(to_goal, misses.of(bounds_of(entities[entity].outline).bottom_middle(), Bounds::far));
        }
    }
    if (to_goal.miss.metres == Bounds::far) {
        return end;
    }
    Approach best = to_goal;
    for (const Vec2 target : ground_that_leads_on(coarse_search, ground)) {
        best = nearer(best, misses.of(target, misses.widest()));
    }
    best = best.miss.metres < misses.widest() ? best
                                              : most_promising(coarse_search.search().level(), misses, ground, to_goal);
    NodeId last_ground = best.origin;
    while (!graph[last_ground].cell.on_ground() && graph[last_ground].arrival) {
        last_ground = graph[last_ground].arrival->from;
    }
    end.furthest = graph[last_ground].feet;
    end.nearest_miss = best.miss;
    return end;
}

} // namespace coyote::solver
