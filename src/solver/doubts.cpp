#include "solver/doubts.hpp"

#include "movement/impulse.hpp"
#include "movement/placing.hpp"
#include "solver/fine_search.hpp"
#include "solver/footholds.hpp"
#include "solver/random_play.hpp"
#include "solver/shortest_paths.hpp"
#include "solver/travels.hpp"

#include <set>
#include <utility>

namespace coyote::solver {
namespace {

/// A prop or an enemy this near to where the player can be may come into play.
constexpr double reach_of_the_unmodelled = 12;

constexpr double gain_of_a_head_start = 1.12;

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
        const bool may_go_anywhere = entity.carrier && entity.carrier->kind == CarrierKind::prop;
        return !may_go_anywhere && polygon_contains(ring, reach.centre()) != inside && !crosses(ring, reach);
    };
    const auto is_near_side = [&](const Entity& entity) {
        return polygon_contains(ring, reach_of(entity, level).centre()) == inside;
    };
    return std::ranges::all_of(level.entities, [&](const Entity& entity) {
        if (entity.kind == ObjectKind::checkpoint) { // One that is touched here may bring the player back there.
            return is_beyond(entity) || is_near_side(entity);
        }
        return entity.kind == ObjectKind::goal
                   ? is_beyond(entity)
                   : !entity.destination || is_beyond(entity) || is_near_side(level.entities[*entity.destination]);
    });
}

/// Whether a signal may drop a thing or carry it off.
bool is_at_a_machine(const Bounds& thing, const Level& level) {
    const auto is_at_it = [&](const auto& object, const Bounds& reach) {
        return !object.properties->when.empty() && gap_between(reach, thing) < 1;
    };
    return std::ranges::any_of(level.entities,
                               [&](const Entity& each) { return is_at_it(each, reach_of(each, level)); }) ||
           std::ranges::any_of(level.platforms, [&](const Platform& each) { return is_at_it(each, reach_of(each)); });
}

std::vector<NodeId> longer_of(const std::vector<NodeId>& one, const std::vector<NodeId>& other) {
    return one.size() < other.size() ? other : one;
}

/// States that are better than any which the search reached, by at least as much as something left out could make them.
class HeadStarts {
public:
    HeadStarts(const CoarseSearch& done, std::span<const Foothold> ground)
        : done_(done), graph_(done.graph()), search_(done.search()), ground_(ground), walks_(graph_.size()),
          travels_(travels_while_waiting(search_)) {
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

    /// One on the ground for each few metres and each set of facts, but for the props.
    std::vector<NodeId> thinned(std::vector<NodeId> nodes) const {
        constexpr double cells_apart = 5;
        std::set<std::uint64_t> seen;
        std::erase_if(nodes, [&](NodeId id) {
            const Node& node = graph_[id];
            return !node.cell.on_ground() ||
                   !seen.insert(mixed(CellHash{}(place_of(node.feet / cells_apart)), node.cell.facts.level)).second;
        });
        return nodes;
    }

    /// The nodes on all the ground that a thing can be pushed or led along. It may also come down from above.
    std::vector<NodeId> nodes_in_the_range_of(const Bounds& thing) {
        Bounds below = thing.grown(reach_of_the_unmodelled);
        below.min.y = -Bounds::far;
        std::set<NodeId> walks;
        std::ranges::for_each(nodes_near(below, skin), [&](NodeId node) { walks.insert(walks_.of(node)); });
        std::vector<NodeId> nodes;
        for (NodeId node = spawn_node; node < graph_.size(); ++node) {
            if (walks.contains(walks_.of(node))) {
                nodes.push_back(node);
            }
        }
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

    /// Notes how high things might lift the player: one on another, or only the highest.
    void stack_lift(std::span<const NodeId> nodes, double height) {
        std::ranges::for_each(nodes, [&](NodeId node) { lifts_[node] += height; });
    }

    void note_lift(std::span<const NodeId> nodes, double height) {
        std::ranges::for_each(nodes, [&](NodeId node) { lifts_[node] = std::max(lifts_[node], height); });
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

    /// The nodes at which a signal may have dropped or carried a thing, however far from the player it is.
    std::vector<NodeId> nodes_after_a_machine_moves(const Bounds& thing) const {
        const Level& level = search_.level();
        std::vector<NodeId> nodes;
        if (is_at_a_machine(thing, level)) {
            nodes = nodes_near(level.bounds, Bounds::far);
            std::erase_if(nodes, [&](NodeId node) { return graph_[node].cell.facts.level == 0; });
        }
        return nodes;
    }

    /// A tuning zone holds for the whole game, and so may change what a far wind or water does with a crate.
    std::vector<NodeId> nodes_after_a_zone_moves(const Bounds& crate) const {
        bool is_in_a_flow = false;
        search_.world().surroundings().query(crate, [&](EntityId id) {
            is_in_a_flow =
                is_in_a_flow || EnumSet{ObjectKind::wind, ObjectKind::water}.has(search_.level().entities[id].kind);
        });
        const auto is_entered = [&](const Entity& entity) {
            return is_a_play_zone(entity) &&
                   !nodes_near(reach_of(entity, search_.level()), search_.tuning().jump_height).empty();
        };
        return is_in_a_flow && std::ranges::any_of(search_.level().entities, is_entered)
                   ? nodes_near(search_.level().bounds, Bounds::far)
                   : std::vector<NodeId>{};
    }

    /// All nodes, if a thing that goes its own way through a region may press a plate there.
    std::vector<NodeId> nodes_if_on_a_plate(const Bounds& way) const {
        bool presses = false;
        if (!way.empty()) {
            search_.world().plates().query(way, [&](EntityId) { presses = true; });
        }
        return presses ? nodes_near(search_.level().bounds, Bounds::far) : std::vector<NodeId>{};
    }

    void add_with_switch_on(Rollout game, EntityId id) {
        set_state(game.edit_state().entities, {.entity = id, .on = true});
        game.edit_state().signals_stale = true;
        advance(game, {});
        games_.push_back(std::move(game));
    }

    /// As if something lay on each plate: one near the player, or any from these nodes on.
    void add_weights(const std::vector<NodeId>& anywhere, std::span<const Rollout> with_a_defeat = {}) {
        for (EntityId id = 0; id < search_.level().entities.size(); ++id) {
            const Entity& entity = search_.level().entities[id];
            if (entity.properties->by != Trigger::weight) {
                continue;
            }
            std::vector<NodeId> nodes = nodes_near(reach_of(entity, search_.level()), reach_of_the_unmodelled);
            nodes.insert(nodes.end(), anywhere.begin(), anywhere.end());
            std::vector<Rollout> games;
            std::ranges::transform(thinned(nodes), std::back_inserter(games),
                                   [&](NodeId node) { return done_.game_at(node); });
            // A beaten enemy still weighs on a plate for a moment.
            std::ranges::copy_if(with_a_defeat, std::back_inserter(games), [&](const Rollout& game) {
                return distance_between(reach_of(entity, search_.level()), game.player().position) <
                       reach_of_the_unmodelled;
            });
            for (Rollout& game : games) {
                add_with_switch_on(std::move(game), id);
            }
        }
    }

    /// Whether the player comes within a rope's length of where a crate settles, with nothing shut between.
    bool can_be_handled(const Prop& crate) const {
        const auto index = static_cast<std::uint32_t>(&crate - search_.level().props.data());
        const Vec2 at = search_.props_at_rest().motions()[search_.world().map().piece_of_prop(index)].after.position;
        return std::ranges::any_of(nodes_near({at, at}, reach_of_the_unmodelled), [&](NodeId node) {
            const Rollout& game = done_.game_at(node);
            return !first_wall(search_.world().map(), {.level = &game.state()}, box_of(game.player()).centre(), at);
        });
    }

    /// A spring, a wind or a tuning zone goes wherever its crate does.
    double lift_of_what_rides(const Prop& crate) const {
        const Level& level = search_.level();
        double lift = 0;
        for (const Entity& entity : level.entities) {
            if (!entity.carrier || entity.carrier->kind != CarrierKind::prop ||
                &level.props[entity.carrier->index] != &crate) {
                continue;
            }
            const double height = bounds_of(entity.outline).size().y;
            if (entity.kind == ObjectKind::spring) {
                lift += height + entity.properties->height;
            } else if (entity.kind == ObjectKind::wind || is_a_play_zone(entity)) {
                lift += height + reach_of_the_unmodelled;
            }
        }
        return lift;
    }

    void add_props() {
        constexpr double within_a_step = 2;
        bool any_in_play = false;
        std::vector<NodeId> moved_afar;
        for (const Prop& prop : search_.level().props) {
            const Bounds box = bounds_of(corners_of(prop));
            const double longest = std::max(prop.size.x, prop.size.y);
            if (prop.kind == PropKind::counterweight) {
                note_lift(nodes_near(box.grown(prop.properties->travel), within_a_step), prop.properties->travel);
            } else if (prop.kind == PropKind::crate) {
                const Bounds way =
                    travels_.props[static_cast<std::size_t>(&prop - search_.level().props.data())].grown(longest);
                const std::vector<NodeId> afar =
                    longer_of(longer_of(nodes_after_a_machine_moves(box), nodes_after_a_zone_moves(box)),
                              nodes_if_on_a_plate(way));
                if (!afar.empty() || !way.empty() || can_be_handled(prop)) {
                    any_in_play = true;
                    stack_lift(nodes_in_the_range_of(box.including(way)), longest + lift_of_what_rides(prop));
                    moved_afar = longer_of(moved_afar, afar);
                }
            } else if (prop.kind == PropKind::seesaw) {
                stack_lift(nodes_near(box, within_a_step), longest / 2);
            }
        }
        constexpr double margin = 0.3;
        add_lifts(search_.tuning().jump_height + margin);
        if (any_in_play) {
            add_weights(moved_afar);
        }
        add_passing_crates();
    }

    /// Beside the first few places at which a crate comes near by itself.
    void add_passing_crates() {
        constexpr double near = 6;
        int left = 8;
        for (const Travels::Passing& passing : travels_.passings) {
            const std::vector<NodeId> nodes =
                left > 0 ? thinned(nodes_near({passing.at, passing.at}, near)) : std::vector<NodeId>{};
            left -= nodes.empty() ? 0 : 1;
            for (const NodeId node : nodes) {
                games_.emplace_back(done_.game_at(node)).edit_props() = passing.props;
            }
        }
    }

    /// Whether the level itself may kill an enemy, with the player nowhere near.
    bool may_die_alone(const Enemy& enemy) const {
        const Bounds range = travels_.enemies[enemy.spawn].including(box_of(enemy.body)).grown(cell_size);
        return travels_.beaten[enemy.spawn] ||
               std::ranges::any_of(search_.grid().platforms().travellers(),
                                   [&](const PlatformPhases::Traveller& each) { return each.reach.overlaps(range); });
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

    /// Blows on an enemy fill it.
    void add_with_a_full_gauge(const std::vector<NodeId>& nodes) {
        for (const NodeId node : search_.repertoire().needs().gauge > 0 ? thinned(nodes) : std::vector<NodeId>{}) {
            games_.emplace_back(done_.game_at(node)).edit_state().fighter.gauge = full_gauge;
        }
    }

    void add_fights() {
        // The player can throw an enemy up, and bounce off it there.
        const double throws = 2 * highest_throw();
        bool any_near = false;
        std::vector<Rollout> with_a_defeat;
        std::vector<NodeId> moved_afar;
        for (const Enemy& enemy : done_.enemies()) {
            const Bounds box = box_of(enemy.body);
            std::vector<NodeId> range = nodes_in_the_range_of(box);
            note_lift(range, enemy.body.size.y + throws);
            any_near = any_near || !range.empty();
            const std::vector<NodeId> near =
                nodes_near(box, std::max(reach_of_the_unmodelled, search_.repertoire().reach()));
            const std::vector<NodeId> afar = nodes_after_a_machine_moves(box);
            moved_afar = longer_of(longer_of(moved_afar, afar), nodes_if_on_a_plate(travels_.enemies[enemy.spawn]));
            range.insert(range.end(), near.begin(), near.end());
            range.insert(range.end(), afar.begin(), afar.end());
            range = may_die_alone(enemy) ? nodes_near(search_.level().bounds, Bounds::far) : range;
            const bool can_fall = search_.grid().facts().counts(enemy.spawn) &&
                                  !search_.world().moves().kinds[enemy.fighter.kind].immortal;
            for (const NodeId node : can_fall ? thinned(range) : std::vector<NodeId>{}) {
                with_a_defeat.push_back(done_.with_enemy_beaten(done_.game_at(node), enemy.spawn));
            }
            add_with_a_full_gauge(range);
            for (const NodeId node : thinned(near)) {
                if (is_in_the_open(node, box)) {
                    add_in_the_air(node, enemy.body.position, enemy.body.size.y + throws / 2);
                }
            }
        }
        add_lifts(0);
        std::ranges::move(done_.has_reached(goal_node) ? std::vector<Rollout>{} : random_finds_among_enemies(done_),
                          std::back_inserter(games_));
        if (any_near || !moved_afar.empty()) {
            add_weights(moved_afar, with_a_defeat);
        }
        std::ranges::move(with_a_defeat, std::back_inserter(games_));
    }

    /// Whether a node has a clear line to a box, or to just above it.
    bool is_in_the_open(NodeId node, const Bounds& box) const {
        const GameState& state = done_.game_at(node).state();
        const Vec2 head = upward * search_.tuning().body_height;
        const Vec2 eye = graph_[node].feet + head;
        const auto sees = [&](Vec2 from, Vec2 to) {
            return !first_wall(search_.world().map(), {.level = &state}, from, to);
        };
        return sees(eye, box.centre()) || (sees(eye, box.centre() + head) && sees(box.centre() + head, box.centre()));
    }

    /// The last to end is made longer still, since the way may lie between the ends of two.
    void add_longer_timers(NodeId node) {
        const GameState& state = done_.game_at(node).state();
        const auto stretch = [&](Micros& until) {
            until = until == Micros::max()
                        ? until
                        : state.clock.now() + to_micros(gain_of_a_head_start * to_seconds(until - state.clock.now()));
        };
        GameState& all = games_.emplace_back(done_.game_at(node)).edit_state();
        std::ranges::for_each(all.entities, stretch, &EntityState::until);
        for (std::optional<Grant>& grant : all.powers) {
            grant ? stretch(grant->until) : void();
        }
        const auto last = std::ranges::max_element(
            state.entities, {}, [](const EntityState& each) { return each.lasts() ? Micros{} : each.until; });
        if (std::ranges::count(state.entities, false, &EntityState::lasts) > 1) {
            stretch(all.entities[static_cast<std::size_t>(last - state.entities.begin())].until);
        }
    }

    /// The search does not wait for these to end.
    void add_ends_of_long_timers() {
        const auto is_long = [](const EntityState& each) {
            return !each.lasts() && each.until - each.since >= to_micros(longest_wait);
        };
        std::vector<NodeId> nodes = nodes_near(search_.level().bounds, Bounds::far);
        std::erase_if(nodes,
                      [&](NodeId node) { return std::ranges::none_of(done_.game_at(node).state().entities, is_long); });
        for (const NodeId node : thinned(nodes)) {
            Rollout& game = games_.emplace_back(done_.game_at(node));
            for (EntityState& each : game.edit_state().entities) {
                each.until = is_long(each) ? game.state().clock.now() - Micros{1} : each.until;
            }
            advance(game, {});
        }
    }

    /// A target that is there only under some signal may be shot at before that comes on.
    void add_targets_struck_in_time() {
        const Level& level = search_.level();
        const std::vector<NodeId> all = nodes_near(level.bounds, Bounds::far);
        search_.world().targets().query(level.bounds, [&](EntityId id) {
            const auto is_there = [&](NodeId node) {
                return search_.world().map().is_there(id, &done_.game_at(node).state());
            };
            const auto is_struck = [&](NodeId node) { return state_of(done_.game_at(node).state().entities, id).on; };
            const Entity& target = level.entities[id];
            if (target.properties->by != Trigger::hit || target.properties->when.empty() ||
                std::ranges::none_of(all, is_there) || std::ranges::any_of(all, is_struck)) {
                return;
            }
            for (const NodeId node : thinned(nodes_near(reach_of(target, level), search_.repertoire().reach()))) {
                if (is_in_the_open(node, reach_of(target, level))) {
                    add_with_switch_on(done_.game_at(node), id);
                }
            }
        });
    }

    void add_machines() {
        add_ends_of_long_timers();
        add_targets_struck_in_time();
        for (NodeId node = spawn_node; node < graph_.size(); ++node) {
            const std::optional<Link>& arrival = graph_[node].arrival;
            const auto left = [&](NodeId at) { return search_.grid().facts().seconds_left(done_.game_at(at).state()); };
            if (done_.game_at(node).player().is_roped()) {
                Mover& player = games_.emplace_back(done_.game_at(node)).edit_state().player;
                player.velocity = player.velocity * gain_of_a_head_start;
            } else if (arrival && left(node) > 0 && left(node) + arrival->seconds > left(arrival->from) + skin) {
                add_longer_timers(node);
            }
        }
        // A platform that the player stops might be stopped at a finer place.
        for (const PlatformPhases::Traveller& traveller : search_.grid().platforms().travellers()) {
            const auto has_stopped_it = [&](const Facts& facts) {
                return std::ranges::any_of(facts, [&](const Fact& fact) {
                    return fact.is_about({FactKind::platform, static_cast<std::uint32_t>(traveller.platform)});
                });
            };
            if (std::ranges::any_of(graph_.layers(), has_stopped_it)) {
                std::ranges::for_each(thinned(nodes_near(traveller.reach, search_.grid().platforms().range())),
                                      [&](NodeId node) { add_beside(node, traveller); });
            }
        }
        if (search_.repertoire().has_untried_moves()) {
            note_lift(nodes_near(search_.level().bounds, cell_size), highest_throw());
            add_lifts(search_.tuning().jump_height);
        }
    }

    void add_platforms() {
        const PlatformPhases& platforms = search_.grid().platforms();
        for (const PlatformPhases::Traveller& traveller : platforms.travellers()) {
            if (!traveller.in_joint_time || traveller.joint_period < Bounds::far) {
                continue;
            }
            for (const NodeId node : thinned(nodes_near(traveller.reach, platforms.range()))) {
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
        const Platform& platform = search_.level().platforms[traveller.platform];
        const double top = reach_of(Platform{.outline = platform.outline, .spin = platform.spin}).max.y;
        add_at(place_below(centre + upward * (top + cell_size), 2 * cell_size, search_.level(), setting));
        for (const Foothold& foothold : ground_) {
            if (!foothold.reached && distance_between(traveller.reach, foothold.left) < 2 * cell_size) {
                add_at(search_.body_on((foothold.left + foothold.right) / 2));
            }
        }
    }

    /// A death keeps the powers that last, wherever they were found.
    void add_deaths() {
        const std::vector<bool> can_die = ReversedGraph{graph_}.nodes_that_reach(std::array{death_node});
        std::map<std::vector<bool>, NodeId> by_powers;
        for (NodeId node = spawn_node; node < graph_.size(); ++node) {
            if (graph_[node].is_expanded() ? !can_die[node] : !done_.has_reached(death_node)) {
                continue;
            }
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
    Travels travels_;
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
        if (arrived || hopeful.has_reached(goal_node)) {
            return doubt;
        }
        if (search.stopped()) {
            return Doubt::budget;
        }
    }
    return std::nullopt;
}

std::vector<EntityId> touched_with_a_head_start(const CoarseSearch& coarse_search, Doubt doubt,
                                                std::vector<EntityId> entities) {
    if (entities.empty()) {
        return {};
    }
    CoarseSearch hopeful{coarse_search.search()};
    for (Rollout& game : HeadStarts{coarse_search, {}}.of(doubt)) {
        hopeful.admit(std::move(game));
    }
    hopeful.allow(coarse_search.graph().size());
    hopeful.flood({ObjectKind::coin, ObjectKind::checkpoint});
    std::erase_if(entities, [&](EntityId entity) { return !hopeful.has_touched(entity); });
    return entities;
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
    // An enemy or a crate can come onto a plate, which may work a door anywhere.
    if (!coarse_search.search().world().plates().empty() && (has_crates(level) || !level.enemies.empty())) {
        return level.enemies.empty() ? Doubt::props : Doubt::fights;
    }
    return std::nullopt;
}

std::optional<Doubt> doubt_about_a_trap(const CoarseSearch& coarse_search, const Bounds& region) {
    if (const std::optional<Doubt> near = doubt_near(coarse_search, region)) {
        return near;
    }
    const Search& search = coarse_search.search();
    const Travels travels = travels_while_waiting(search);
    const auto passes = [&](const Bounds& way) { return way.overlaps(region.grown(search.tuning().jump_height)); };
    const auto may_be_sent = [&](const Prop& prop) {
        return prop.kind == PropKind::crate && is_at_a_machine(bounds_of(corners_of(prop)), search.level());
    };
    if (std::ranges::any_of(travels.props, passes) || std::ranges::any_of(search.level().props, may_be_sent)) {
        return Doubt::props;
    }
    return std::ranges::any_of(travels.enemies, passes) ? std::optional{Doubt::fights} : std::nullopt;
}

} // namespace coyote::solver
