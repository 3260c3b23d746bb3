#include "solver/doubts.hpp"

#include "game/step_context.hpp"
#include "movement/impulse.hpp"
#include "movement/placing.hpp"
#include "solver/fine_search.hpp"
#include "solver/footholds.hpp"

#include <set>
#include <utility>

namespace coyote::solver {
namespace {

/// A prop or an enemy this near to where the player can be may come into play.
constexpr double reach_of_the_unmodelled = 12;

bool crosses(const Outline& ring, const Bounds& box) {
    for (std::size_t index = 0; index < ring.size(); ++index) {
        if (first_touch(box, {}, ring[index], ring[(index + 1) % ring.size()])) {
            return true;
        }
    }
    return false;
}

bool separates(const Outline& ring, const Level& level) {
    // One that is drawn in the rock comes out somewhere else.
    const Vec2 spawn = *level.spawn + upward * cell_size;
    const bool inside = polygon_contains(ring, spawn);
    const auto is_beyond = [&](const Entity& entity) {
        const Bounds reach = reach_of(entity, level).grown(-2 * shortest_edge);
        return polygon_contains(ring, reach.centre()) != inside && !crosses(ring, reach);
    };
    const auto is_near_side = [&](const Entity& entity) {
        return polygon_contains(ring, reach_of(entity, level).centre()) == inside;
    };
    return std::ranges::all_of(level.entities, [&](const Entity& entity) {
        return entity.kind == ObjectKind::goal
                   ? is_beyond(entity)
                   : !entity.destination || is_beyond(entity) || is_near_side(level.entities[*entity.destination]);
    });
}

/// States that are better than any which the search reached, by at least as much as something left out could make them.
class HeadStarts {
public:
    HeadStarts(const CoarseSearch& done, std::span<const Foothold> ground)
        : done_(done), graph_(done.graph()), search_(done.search()), ground_(ground), walks_(graph_.size()) {
        for (const Node& node : graph_.nodes()) {
            for (const Link& link : node.links) {
                if (link.has_macro() && graph_.macros()[link.macro].until == Until::next_cell &&
                    link.to >= spawn_node) {
                    walks_.join(link.from, link.to);
                }
            }
        }
    }

    std::vector<Rollout> of(Doubt doubt) {
        constexpr std::array adders{&HeadStarts::add_nothing, &HeadStarts::add_props,    &HeadStarts::add_fights,
                                    &HeadStarts::add_deaths,  &HeadStarts::add_machines, &HeadStarts::add_platforms};
        static_assert(adders.size() == doubt_names.size());
        (this->*adders[static_cast<std::size_t>(doubt)])();
        return std::exchange(games_, {});
    }

private:
    void add_nothing() {}

    std::vector<NodeId> nodes_near(const Bounds& thing, double metres) const {
        std::vector<NodeId> nodes;
        for (NodeId node = spawn_node; node < graph_.size(); ++node) {
            if (distance_between(thing, graph_[node].feet) < metres) {
                nodes.push_back(node);
            }
        }
        return nodes;
    }

    /// One node for each set of facts, but for the props, near a thing.
    std::vector<NodeId> one_a_layer_near(const Bounds& thing, double metres) const {
        std::vector<NodeId> nodes = nodes_near(thing, metres);
        std::set<std::uint32_t> seen;
        std::erase_if(nodes, [&](NodeId node) {
            return !graph_[node].cell.on_ground() || !seen.insert(graph_[node].cell.facts.level).second;
        });
        return nodes;
    }

    void add_in_the_air(NodeId node, Vec2 feet, double height) {
        Rollout game = done_.game_at(node);
        Mover& player = game.edit_state().player;
        const Bounds box = box_at(feet, player.size);
        CollisionQuery collision{search_.world().map(), {.level = &game.state()}, box};
        const std::optional<Hit> ceiling =
            collision.cast(box, upward * height, {.one_ways = false, .moved_parts = false});
        lift_off(player);
        end_coyote_time(player);
        restore_air_moves(player);
        player.position = feet + upward * std::max((ceiling ? ceiling->share : 1) * height - skin, 0.0);
        games_.push_back(std::move(game));
    }

    /// Notes how high a thing might lift the player from the ground near it, and from all that it can be taken along.
    void note_lift(const Bounds& thing, double height, bool roams, bool stacks) {
        std::set<NodeId> walks;
        std::vector<NodeId> nodes = nodes_near(thing, roams ? reach_of_the_unmodelled : 2);
        if (roams) {
            // It may also come down from above.
            Bounds below = thing.grown(reach_of_the_unmodelled);
            below.min.y = -Bounds::far;
            std::ranges::for_each(nodes_near(below, skin), [&](NodeId node) { walks.insert(walks_.of(node)); });
            nodes.clear();
            for (NodeId node = spawn_node; node < graph_.size(); ++node) {
                if (walks.contains(walks_.of(node))) {
                    nodes.push_back(node);
                }
            }
        }
        for (const NodeId node : nodes) {
            lifts_[node] = stacks ? lifts_[node] + height : std::max(lifts_[node], height);
        }
    }

    void add_lifts(double more) {
        std::set<std::uint64_t> seen;
        for (const auto& [node, height] : std::exchange(lifts_, {})) {
            const Node& from = graph_[node];
            const bool on_a_prop = search_.world().stands_on(done_.game_at(node).player(), PartKind::piece);
            if ((from.cell.on_ground() || from.cell.gait == Gait::leaving) && !on_a_prop &&
                seen.insert(mixed(mixed(CellHash{}(place_of(from.feet / 2)), from.cell.facts.level), from.cell.side))
                    .second) {
                add_in_the_air(node, from.feet, height + more);
                add_in_the_air(node, from.feet, (height + more) / 2);
            }
        }
    }

    /// As if each such switch or rock near the player had been worked for good.
    void add_senders(double metres, const std::function<bool(const Entity&)>& wanted) {
        for (EntityId id = 0; id < search_.level().entities.size(); ++id) {
            const Entity& entity = search_.level().entities[id];
            for (const NodeId node :
                 wanted(entity) ? one_a_layer_near(reach_of(entity, search_.level()), metres) : std::vector<NodeId>{}) {
                Rollout game = done_.game_at(node);
                set_state(game.edit_state().entities,
                          {.entity = id, .gone = entity.kind == ObjectKind::breakable, .on = true});
                game.edit_state().signals_stale = true;
                advance(game, {});
                games_.push_back(std::move(game));
            }
        }
    }

    void add_weights() {
        add_senders(reach_of_the_unmodelled,
                    [](const Entity& entity) { return entity.properties->by == Trigger::weight; });
    }

    void add_props() {
        bool has_crates = false;
        for (const Prop& prop : search_.level().props) {
            const Bounds box = bounds_of(corners_of(prop));
            const double longest = std::max(prop.size.x, prop.size.y);
            has_crates = has_crates || prop.kind == PropKind::crate;
            if (prop.kind == PropKind::counterweight) {
                note_lift(box.grown(prop.properties->travel), prop.properties->travel, false, false);
            } else if (prop.kind != PropKind::bridge) {
                note_lift(box, prop.kind == PropKind::crate ? longest : longest / 2, prop.kind == PropKind::crate,
                          true);
            }
        }
        constexpr double margin = 0.3;
        add_lifts(search_.tuning().jump_height + margin);
        if (has_crates) {
            add_weights();
        }
    }

    /// The highest that one move throws the player or a foe.
    double highest_throw() const {
        double highest = 0;
        for (const CombatMove& move : search_.world().moves().moves) {
            std::ranges::for_each(move.thrusts,
                                  [&](const Thrust& thrust) { highest = std::max(highest, thrust.height); });
            std::ranges::for_each(move.hitboxes,
                                  [&](const Hitbox& blow) { highest = std::max(highest, blow.launch_height); });
        }
        return highest;
    }

    void add_fights() {
        // The player can throw an enemy up, and bounce off it there.
        const double throws = 2 * highest_throw();
        bool any_near = false;
        for (const Enemy& enemy : done_.enemies()) {
            const Bounds box = box_of(enemy.body);
            note_lift(box, enemy.body.size.y + throws, true, false);
            for (const NodeId node :
                 one_a_layer_near(box, std::max(reach_of_the_unmodelled, search_.repertoire().reach()))) {
                any_near = true;
                const bool immortal = search_.world().moves().kinds[enemy.fighter.kind].immortal;
                if (search_.grid().facts().counts(enemy.spawn) && !immortal) {
                    games_.push_back(done_.with_enemy_beaten(done_.game_at(node), enemy.spawn));
                }
                if (is_in_the_open(node, box)) {
                    add_in_the_air(node, enemy.body.position, enemy.body.size.y + throws / 2);
                }
            }
        }
        add_lifts(0);
        if (any_near) {
            add_weights();
        }
    }

    /// Whether any ground that was reached under a node's facts has a clear line to a box.
    bool is_in_the_open(NodeId layer_of, const Bounds& box) const {
        GameState state = done_.game_at(layer_of).state();
        Events unheard;
        const StepContext context{
            search_.world(), {search_.world().map(), search_.tuning(), {}, {.level = &state}}, state, unheard};
        const Vec2 above = box.centre() + upward * search_.tuning().body_height;
        return std::ranges::any_of(nodes_near(box, reach_of_the_unmodelled), [&](NodeId node) {
            const Vec2 eye = graph_[node].feet + upward * search_.tuning().body_height;
            return !context.walled_off(eye, box.centre()) ||
                   (!context.walled_off(eye, above) && !context.walled_off(above, box.centre()));
        });
    }

    void add_machines() {
        constexpr double gain = 1.12;
        for (NodeId node = spawn_node; node < graph_.size(); ++node) {
            const std::optional<Link>& arrival = graph_[node].arrival;
            const auto left = [&](NodeId at) { return search_.grid().facts().seconds_left(done_.game_at(at).state()); };
            Rollout game = done_.game_at(node);
            GameState& state = game.edit_state();
            if (state.player.is_roped()) {
                state.player.velocity = state.player.velocity * gain;
            } else if (arrival && left(node) > left(arrival->from)) {
                const auto stretch = [&](Micros& until) {
                    until = until == Micros::max()
                                ? until
                                : state.clock.now() + to_micros(gain * to_seconds(until - state.clock.now()));
                };
                std::ranges::for_each(state.entities, stretch, &EntityState::until);
                for (std::optional<Grant>& grant : state.powers) {
                    grant ? stretch(grant->until) : void();
                }
            } else {
                continue;
            }
            games_.push_back(std::move(game));
        }
        if (search_.repertoire().has_untried_moves()) {
            note_lift(search_.level().bounds, highest_throw(), false, false);
            add_lifts(search_.tuning().jump_height);
        }
    }

    void add_platforms() {
        const PlatformPhases& platforms = search_.grid().platforms();
        for (const PlatformPhases::Traveller& traveller : platforms.travellers()) {
            if (!traveller.in_joint_time || traveller.joint_period < Bounds::far) {
                continue;
            }
            for (const NodeId node : one_a_layer_near(traveller.reach, platforms.range())) {
                add_beside(node, traveller);
                std::ranges::for_each(traveller.rivals,
                                      [&](std::uint32_t rival) { add_beside(node, platforms.travellers()[rival]); });
            }
        }
    }

    /// On a platform, if it can be stood on, and on the ground that it passes.
    void add_beside(NodeId node, const PlatformPhases::Traveller& traveller) {
        Rollout game = done_.game_at(node);
        const auto add_at = [&](const std::optional<Mover>& body) {
            if (body) {
                game.edit_state().player = *body;
                games_.push_back(game);
            }
        };
        const Vec2 centre = search_.world().platform_pose(traveller.platform, game.seconds(), game.state()).position;
        const MoveSetting setting{
            search_.world().map(), search_.tuning(), {}, {game.seconds(), game.seconds(), {}, &game.state()}};
        add_at(place_below(centre + upward * (traveller.shape.max.y + cell_size), 2 * cell_size, search_.level(),
                           setting));
        for (const Foothold& foothold : ground_) {
            if (!foothold.reached && distance_between(traveller.reach, foothold.left) < 2 * cell_size) {
                add_at(body_on(search_, (foothold.left + foothold.right) / 2));
            }
        }
    }

    /// A death keeps the powers that last, wherever they were found.
    void add_deaths() {
        std::map<std::vector<bool>, NodeId> by_powers;
        for (NodeId node = spawn_node; node < graph_.size() && done_.has_reached(death_node); ++node) {
            const GameState& state = done_.game_at(node).state();
            std::vector<bool> held{!state.skills.empty()};
            std::ranges::transform(state.powers, std::back_inserter(held),
                                   [](const auto& grant) { return grant && grant->until == Micros::max(); });
            by_powers.try_emplace(held, node);
        }
        for (const auto& [held, node] : by_powers) {
            const auto add = [&, &finder = done_.game_at(node).state()](GameState state) {
                state.powers = finder.powers;
                state.skills = finder.skills;
                games_.push_back(done_.respawned(std::move(state)));
            };
            add(done_.game_at(spawn_node).state());
            std::ranges::for_each(done_.respawns(), add, &CoarseSearch::Respawn::touched);
        }
        std::erase_if(games_, [&](const Rollout& game) {
            const Cell cell = search_.grid().cell_of(game);
            return std::ranges::any_of(graph_.at(place_of(game.player().position)),
                                       [&](NodeId node) { return graph_[node].cell.facts == cell.facts; });
        });
    }

    const CoarseSearch& done_;
    const Graph& graph_;
    const Search& search_;
    std::span<const Foothold> ground_;
    Groups walks_; ///< Nodes that are a walk apart.
    std::map<NodeId, double> lifts_;
    std::vector<Rollout> games_;
};

} // namespace

bool goal_is_sealed(const Level& level) {
    const auto holds_spawn = [&](const Terrain& terrain) {
        const auto holds = [&](const Outline& ring) {
            return polygon_contains(ring, *level.spawn + upward * cell_size);
        };
        return holds(terrain.outline) && std::ranges::none_of(terrain.holes, holds);
    };
    const auto seals = [&](const Terrain& terrain) {
        return separates(terrain.outline, level) ||
               std::ranges::any_of(terrain.holes, [&](const Outline& hole) { return separates(hole, level); });
    };
    return std::ranges::none_of(level.terrain, holds_spawn) && std::ranges::any_of(level.terrain, seals);
}

std::vector<bool> platforms_that_may_meet(const CoarseSearch& coarse_search, std::span<const Foothold> ground) {
    const Search& search = coarse_search.search();
    const PlatformPhases& platforms = search.grid().platforms();
    BoxIndex unreached;
    for (const Foothold& foothold : ground) {
        foothold.reached ? void() : unreached.insert(bounds_of(std::array{foothold.left, foothold.right}), 0);
    }
    std::vector<bool> boarded(search.level().platforms.size());
    BoxIndex reached;
    for (NodeId node = spawn_node; node < coarse_search.graph().size(); ++node) {
        const Node& each = coarse_search.graph()[node];
        if (each.carried) {
            boarded[search.world().map().part(each.cell.ground - 1).index] = true;
        }
        if (each.cell.gait == Gait::standing && each.cell.lean) {
            reached.insert(Bounds{}.including(each.feet), 0);
        }
    }
    const auto is_near = [&](const BoxIndex& index, const PlatformPhases::Traveller& traveller) {
        bool found = false;
        index.query(traveller.reach.grown(platforms.range()), [&](std::uint32_t) { found = true; });
        return found;
    };
    const auto leads_on = [&](const PlatformPhases::Traveller& traveller) {
        return is_near(unreached, traveller) ||
               (!boarded[traveller.platform] && search.level().platforms[traveller.platform].solid) ||
               coarse_search.distance_to_untouched({ObjectKind::goal}, traveller.reach.centre()) <
                   length(traveller.reach.size()) + platforms.range();
    };
    std::vector<bool> marked = search.grid().detail().in_joint_time;
    marked.resize(boarded.size());
    for (const PlatformPhases::Traveller& traveller : platforms.travellers()) {
        const auto rival_leads_on = [&](std::uint32_t rival) { return leads_on(platforms.travellers()[rival]); };
        if (!traveller.rivals.empty() && is_near(reached, traveller) &&
            (leads_on(traveller) || std::ranges::any_of(traveller.rivals, rival_leads_on))) {
            marked[traveller.platform] = true;
            std::ranges::for_each(traveller.rivals,
                                  [&](std::uint32_t rival) { marked[platforms.travellers()[rival].platform] = true; });
        }
    }
    return marked;
}

std::optional<Doubt> doubt_about_the_goal(const CoarseSearch& coarse_search, std::span<const Foothold> ground) {
    Search& search = coarse_search.search();
    if (search.stopped() || coarse_search.frontier().has_waiting()) {
        return Doubt::budget;
    }
    HeadStarts head_starts{coarse_search, ground};
    CoarseSearch hopeful{search};
    FineSearch fine_search{hopeful, {ObjectKind::goal}};
    const auto distance_if_new = [&](NodeId id) {
        const Node& node = hopeful.graph()[id];
        const auto is_alike = [&](NodeId other) {
            return coarse_search.graph()[other].cell.facts.level == node.cell.facts.level;
        };
        return !node.cell.on_ground() || std::ranges::any_of(coarse_search.graph().at(place_of(node.feet)), is_alike)
                   ? Bounds::far
                   : hopeful.distance_to_untouched({ObjectKind::goal}, node.feet);
    };
    for (const Doubt doubt : {Doubt::dying, Doubt::props, Doubt::fights, Doubt::machines, Doubt::platforms}) {
        bool arrived = false;
        for (Rollout& game : head_starts.of(doubt)) {
            arrived = hopeful.admit(std::move(game)) == goal_node || arrived;
        }
        hopeful.flood({ObjectKind::goal});
        fine_search.search(distance_if_new, [&] { return hopeful.has_reached(goal_node); });
        if (arrived || hopeful.has_reached(goal_node) || search.stopped()) {
            return doubt;
        }
    }
    return std::nullopt;
}

std::optional<Doubt> doubt_near(const CoarseSearch& coarse_search, const Bounds& region) {
    const Level& level = coarse_search.search().level();
    const std::vector<Node>& nodes = coarse_search.graph().nodes();
    const auto in_play = [&](const Bounds& thing) {
        const Bounds near = thing.grown(reach_of_the_unmodelled);
        return near.overlaps(region) && std::any_of(nodes.begin() + spawn_node, nodes.end(), [&](const Node& node) {
                   return near.overlaps({node.feet, node.feet});
               });
    };
    if (coarse_search.search().stopped()) {
        return Doubt::budget;
    }
    if (std::ranges::any_of(level.props, [&](const Prop& prop) { return in_play(bounds_of(corners_of(prop))); })) {
        return Doubt::props;
    }
    if (std::ranges::any_of(level.enemies,
                            [&](const EnemySpawn& enemy) { return in_play({enemy.feet, enemy.feet}); })) {
        return Doubt::fights;
    }
    return std::nullopt;
}

} // namespace coyote::solver
