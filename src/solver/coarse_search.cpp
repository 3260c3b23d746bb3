#include "solver/coarse_search.hpp"

#include "game/enemies.hpp"
#include "solver/fighting.hpp"
#include "solver/macro_batch.hpp"

#include <numeric>
#include <utility>

namespace coyote::solver {
namespace {

/// Each node keeps a state of the game, so these are what bound the memory.
constexpr double most_nodes = 250'000;
constexpr double more_nodes_a_metre = 200;

/// In metres from corner to corner. A smaller level is soon searched in full.
constexpr double size_of_a_long_level = 100;

Tuning at_pace(Tuning tuning, const Detail& detail) {
    constexpr int quick_hz = 40;
    tuning.hz = detail.exact ? tuning.hz : std::min(tuning.hz, quick_hz);
    tuning.timing_assist = detail.exact ? tuning.timing_assist : 0; // It only moves a press in time.
    return tuning;
}

} // namespace

CoarseSearch::CoarseSearch(Search& search)
    : search_(search), tuning_(at_pace(search.tuning(), search.grid().detail())),
      start_(initial_state(search.world(), search.tuning())),
      graph_(std::make_shared<Graph>(search.grid().detail(), search.repertoire().macros())),
      frontier_(*graph_, search.grid().facts()), partial_nodes_(*graph_), touched_(search.level().entities.size()) {
    for (const Enemy& enemy : start_.enemies) {
        const FighterKind& kind = search.world().moves().kinds[enemy.fighter.kind];
        if (search.grid().facts().counts(enemy.spawn) && !kind.immortal && kind.phases.empty()) {
            foes_.push_back(&enemy);
        }
    }
    constexpr EnumSet<ObjectKind> sought{ObjectKind::goal, ObjectKind::coin, ObjectKind::checkpoint};
    for (EntityId entity = 0; entity < touched_.size(); ++entity) {
        if (const ObjectKind kind = search.level().entities[entity].kind; sought.has(kind)) {
            untouched_.emplace_back(kind, entity);
        }
    }
    std::ranges::sort(untouched_);
}

Rollout CoarseSearch::game_at_spawn() const {
    return {search_.world(), tuning_, start_, search_.props_at_rest()};
}

void CoarseSearch::note_prizes(const GameState& state) {
    const auto note = [&](EntityId entity) {
        if (!touched_[entity]) {
            touched_[entity] = true;
            std::erase(untouched_, std::pair{search_.level().entities[entity].kind, entity});
        }
    };
    std::ranges::for_each(state.coins, note);
    if (state.checkpoint) {
        note(*state.checkpoint);
    }
}

double CoarseSearch::distance_to_untouched(EnumSet<ObjectKind> kinds, Vec2 point) const {
    double nearest = Bounds::far;
    for (const ObjectKind kind : {ObjectKind::goal, ObjectKind::coin, ObjectKind::checkpoint}) {
        if (!kinds.has(kind) || (kind == ObjectKind::goal && has_reached(goal_node))) {
            continue;
        }
        for (const auto& each :
             std::ranges::equal_range(untouched_, kind, {}, &std::pair<ObjectKind, EntityId>::first)) {
            nearest =
                std::min(nearest, distance_between(bounds_of(search_.level().entities[each.second].outline), point));
        }
    }
    return nearest;
}

std::optional<NodeId> CoarseSearch::node_for(const Rollout& game) const {
    const GameState& state = game.state();
    if (!state.in_play()) {
        return state.finished_at ? goal_node : death_node;
    }
    const Grid& grid = search_.grid();
    const Cell cell = grid.cell_of(game);
    const std::optional<NodeId> best = graph_->find(cell);
    const double advantage = grid.advantage_of(state);
    if (!best || advantage > (*graph_)[*best].advantage + grid.least_gain(advantage)) {
        return std::nullopt;
    }
    return (*graph_)[*best].weaker ? graph_->find(cell, advantage + grid.least_gain(advantage)) : best;
}

/// The state that stands for a node may be further into a platform's phase than the one in which a link ends. If that
/// time were not counted, one who paces to and fro would seem to gain on one who stands and waits.
Link CoarseSearch::link_to(NodeId to, Link link, const GameState& end) const {
    constexpr double shortest = 0.01;
    constexpr float lag_out_of_range = 4; // There it may be at any moment, so to step out and back would beat any wait.
    const Grid& grid = search_.grid();
    const Node& node = (*graph_)[to];
    link.to = to;
    link.lag = node.advantage > 0 ? std::max(node.advantage - static_cast<float>(grid.advantage_of(end)), 0.0F) : 0;
    if (to >= spawn_node && !node.cell.lean && (*graph_)[link.from].cell.lean) {
        link.lag += lag_out_of_range;
    } else if (to >= spawn_node && node.cell.scene != 0) {
        const double skipped = node.seconds_into_phase - grid.platforms().phase_of(end).seconds_in;
        link.seconds = static_cast<float>(std::max(link.seconds + skipped, shortest));
    }
    return link;
}

void CoarseSearch::put_in_near_enemies(GameState& state) const {
    constexpr double near = 45; // Those that are awake, and those that a macro action may wake.
    const auto is_near = [&](const Enemy& enemy) { return length(enemy.body.position - state.player.position) < near; };
    for (const Enemy& enemy : start_.enemies) {
        if (is_near(enemy) && !state.index_of_enemy(enemy.spawn)) {
            put_in(state.enemies, enemy);
        }
    }
    keep_enemies(state,
                 [&](const Enemy& enemy) { return enemy.fighter.condition == Condition::dead || is_near(enemy); });
}

/// None of this bears on where the body can go, and without it each macro action shows what it touched itself.
void CoarseSearch::drop_what_cannot_matter(GameState& state) const {
    if (!search_.grid().detail().enemies) {
        keep_enemies(state, [&](const Enemy& enemy) {
            return enemy.fighter.condition == Condition::dead && search_.grid().facts().counts(enemy.spawn);
        });
        // No cell tells how a springboard has fared, so each macro action meets it as the level has it.
        constexpr double reach_of_a_flight = 15;
        for (const Enemy& enemy : start_.enemies) {
            if (is_springboard(search_.world(), enemy) && !state.index_of_enemy(enemy.spawn) &&
                length(enemy.body.position - state.player.position) < reach_of_a_flight) {
                put_in(state.enemies, enemy);
            }
        }
    } else if (state.projectiles.empty() && !state.fighter.action) { // Nothing holds an ActorId.
        put_in_near_enemies(state);
    }
    state.coins = {};
    state.at_checkpoint = {};
    state.respawn_point.reset();
    if (!state.respawn_point_due) {
        state.checkpoint.reset();
    }
}

NodeId CoarseSearch::admit(std::unique_ptr<Rollout>& played, std::optional<NodeId> parent) {
    Rollout& game = *played;
    note_prizes(game.state());
    if (const std::optional<NodeId> known = node_for(game)) {
        return *known;
    }
    drop_what_cannot_matter(game.edit_state());
    game.edit_props().pause();
    game.retune(tuning_);
    const Grid& grid = search_.grid();
    const Location location = grid.locate(game);
    for (const Fact& fact : location.facts) {
        if (fact.is_at_a_wall) { // One that is rebounding must not stand for those that stay.
            game.edit_props().steady(grid.facts().piece_of(fact));
        }
    }
    const PlatformPhases::Phase phase = grid.platforms().phase_of(game.state());
    const NodeId node =
        graph_->add(location, search_.world().stands_on(game.player(), PartKind::platform), phase.seconds_in);
    frontier_.add(node, parent);
    const bool is_new_ground = search_.world().stands_on(game.player(), PartKind::fixed) &&
                               graph_->at(place_of(game.player().position)).size() == 1;
    if (is_new_ground) {
        renew_allowance();
    }
    const bool waits = parent && phase.never_repeats;
    seconds_waited_.push_back(waits ? seconds_waited_[*parent - spawn_node] +
                                          static_cast<float>(game.seconds() - game_at(*parent).seconds())
                                    : 0);
    covered_ = covered_.including(game.player().position);
    games_.push_back(std::move(played));
    return node;
}

std::optional<RespawnId> CoarseSearch::respawn_after(const GameState& end) {
    if (!end.checkpoint || !end.respawn_point || end.respawn_point_due) {
        return std::nullopt;
    }
    std::uint64_t key = mixed(CellHash{}(place_of(*end.respawn_point)), *end.checkpoint);
    for (const EntityState& each : end.at_checkpoint.entities) {
        key = each.on || each.gone ? mixed(key, each.entity) : key;
    }
    for (const Enemy& enemy : end.enemies) {
        key = enemy.stays_beaten ? mixed(key, ~std::int64_t{enemy.spawn}) : key;
    }
    for (const std::optional<Grant>& grant : end.powers) {
        key = mixed(key, grant && grant->until == Micros::max() ? 1 : 0);
    }
    const auto [known, is_new] = respawn_ids_.try_emplace(key, static_cast<RespawnId>(respawns_.size()));
    if (is_new) {
        respawns_.push_back({*end.checkpoint, end});
    }
    return known->second;
}

void CoarseSearch::add_link(Link link, const GameState& end) {
    link.respawn = respawn_after(end);
    graph_->add(link_to(link.to, link, end));
}

void CoarseSearch::add_exact_link(NodeId from, NodeId to, std::vector<InputSegment> inputs, const Rollout& end) {
    constexpr double effort = 1500; // Its timing is that of a machine, so any usual macro action is to be preferred.
    const MacroId macro = graph_->add({.segments = std::move(inputs), .until = Until::last_segment, .effort = effort});
    add_link({from, to, macro, static_cast<float>(end.seconds() - game_at(from).seconds())}, end.state());
}

Rollout CoarseSearch::respawned(GameState state) const {
    state.finished_at.reset();
    state.lasso = {};
    state.died_at = state.clock.now() - to_micros(tuning_.respawn_delay);
    Rollout game{search_.world(), tuning_, std::move(state), search_.props_at_rest()};
    game.advance();
    game.edit_props() = search_.props_at_rest();
    return game;
}

Rollout CoarseSearch::with_enemy_beaten(Rollout game, std::uint32_t spawn) const {
    Enemy beaten = start_.enemies[spawn];
    beaten.gone = true;
    beaten.fighter.condition = Condition::dead;
    put_in(game.edit_state().enemies, beaten);
    advance(game, {});
    return game;
}

std::optional<std::uint64_t> CoarseSearch::timeless_key(NodeId from, MacroId macro) const {
    const Node& node = (*graph_)[from];
    const GameState& state = game_at(from).state();
    if (!node.cell.lean || node.carried || (*graph_).macros()[macro].until != Until::next_hold ||
        !std::ranges::all_of(state.entities, &EntityState::lasts) || search_.grid().facts().seconds_left(state) > 0) {
        return std::nullopt;
    }
    Cell in_any_phase = node.cell;
    in_any_phase.scene = 0;
    return mixed(mixed(CellHash{}(in_any_phase), macro), std::lround(node.advantage * 20));
}

std::optional<Link> CoarseSearch::recall(std::uint64_t key, NodeId from) const {
    const auto known = timeless_.find(key);
    const Rollout& start = game_at(from);
    const double now = start.seconds();
    if (known == timeless_.end() || search_.grid().platforms().is_crossed(known->second.crossed, start.state(), now,
                                                                          now + known->second.link.seconds)) {
        return std::nullopt;
    }
    Link link = known->second.link;
    link.from = from;
    if ((*graph_)[link.to].cell.lean) {
        Rollout arrived = game_at(link.to);
        arrived.edit_state().clock = {to_micros(now + link.seconds), tuning_.hz};
        arrived.edit_state().platform_clocks = start.state().platform_clocks;
        end_coyote_time(arrived.edit_state().player);
        const std::optional<NodeId> in_this_phase = node_for(arrived);
        return in_this_phase ? std::optional{link_to(*in_this_phase, link, arrived.state())} : std::nullopt;
    }
    return link;
}

CoarseSearch::Outcome CoarseSearch::outcome_of(NodeId from, MacroId macro, const Rollout& game,
                                               const Bounds& crossed) const {
    const Rollout& start = game_at(from);
    const GameState& state = game.state();
    const std::optional<NodeId> to = node_for(game);
    const Link link{from, from, macro, static_cast<float>(game.seconds() - start.seconds())};
    Outcome outcome{link};
    if (const std::optional<std::uint64_t> key = timeless_key(from, macro);
        key && !search_.grid().platforms().is_crossed(crossed, start.state(), start.seconds(), game.seconds())) {
        outcome.untroubled = {*key, link.seconds, crossed};
    }
    if (!(*graph_)[from].cell.lean && search_.grid().platforms().is_in_reach_of_any(crossed)) {
        outcome.unwatched = crossed;
    }
    if (!to || state.checkpoint || std::ranges::any_of(state.coins, [&](EntityId coin) { return !touched_[coin]; })) {
        outcome.game = std::make_unique<Rollout>(game);
        outcome.game->edit_props().pause();
    } else {
        outcome.link = link_to(*to, link, state);
    }
    return outcome;
}

std::optional<CoarseSearch::Outcome> CoarseSearch::try_fight(NodeId from, const Enemy& enemy) const {
    constexpr double longest_walk = 1.5; // In seconds, as are the next two.
    constexpr double seconds_a_point_of_health = 0.05;
    constexpr double seconds_a_point_by_shots = 0.5;
    constexpr double at_arms_length = 1.5; // Metres.
    const Rollout& start = game_at(from);
    const std::optional<std::size_t> index = start.state().index_of_enemy(enemy.spawn);
    const auto gap = [&](const Rollout& game) { return gap_between(box_of(game.player()), box_of(enemy.body)); };
    if (gap(start) > longest_walk * tuning_.run_speed || (index && start.state().enemies[*index].gone) ||
        !search_.world().map().wiring().of_enemy(enemy.spawn).holds(start.state().signals)) {
        return std::nullopt;
    }
    Rollout game = start;
    while (gap(game) > at_arms_length && game.player().on_ground() && game.seconds() - start.seconds() < longest_walk) {
        advance(game, towards(sign(enemy.body.position.x - game.player().position.x)));
    }
    // The sooner a fight is begun the cheaper, since the enemy will not wait to be walked up to.
    double seconds = (game.seconds() - start.seconds()) / 2 + seconds_a_point_of_health * enemy.fighter.health;
    if (gap(game) > at_arms_length || !game.state().in_play() || !game.player().on_ground() ||
        first_wall(search_.world().map(), {.level = &game.state()}, box_of(game.player()).centre(),
                   box_of(enemy.body).centre())) {
        if ((*graph_)[from].cell.gait != Gait::standing) {
            return std::nullopt;
        }
        game = start;
        if (!index) {
            put_in(game.edit_state().enemies, enemy);
        }
        if (shot_that_harms(search_.repertoire(), game, enemy.spawn).empty()) {
            return std::nullopt;
        }
        seconds = seconds_a_point_by_shots * enemy.fighter.health + gap(start) / tuning_.run_speed;
    }
    come_to_rest(game.edit_state().player);
    return Outcome{{from, from, fight, static_cast<float>(seconds)},
                   std::make_unique<Rollout>(with_enemy_beaten(std::move(game), enemy.spawn))};
}

std::vector<CoarseSearch::Outcome> CoarseSearch::try_macros(NodeId from) const {
    std::vector<Outcome> outcomes;
    if (seconds_waited_[from - spawn_node] > longest_meeting || (goes_on_from_ && !goes_on_from_(game_at(from)))) {
        return outcomes;
    }
    constexpr std::size_t usual_count = 16;
    outcomes.reserve(usual_count);
    const Cell& cell = (*graph_)[from].cell;
    const bool in_full = (*graph_)[from].expansion == Expansion::full;
    Means means = in_full || cell.gait == Gait::climbing ? search_.means_of(game_at(from)) : Means{};
    if (with_variants_.contains(from)) {
        means.offers.add(Need::variants);
    }
    std::vector<MacroId> unknown;
    for (MacroId macro = 0; macro < search_.repertoire().macros().size(); ++macro) {
        if (const MacroAction& made = graph_->macros()[macro];
            suits(made, cell, means) && (in_full ? graph_->link(from, macro) == nullptr : is_passive(made, cell))) {
            const std::optional<std::uint64_t> key = timeless_key(from, macro);
            const std::optional<Link> known = key ? recall(*key, from) : std::nullopt;
            known ? outcomes.push_back({*known}) : unknown.push_back(macro);
        }
    }
    run_macros(search_, game_at(from), unknown, [&](MacroId macro, const Rollout& game, const Bounds& crossed) {
        outcomes.push_back(outcome_of(from, macro, game, crossed));
    });
    std::ranges::sort(outcomes, {}, [](const Outcome& outcome) { return outcome.link.macro; });
    const bool may_fight = in_full && cell.on_ground() && graph_->link(from, fight) == nullptr;
    for (const Enemy* enemy : foes_) {
        if (std::optional<Outcome> outcome = may_fight ? try_fight(from, *enemy) : std::nullopt) {
            outcomes.push_back(std::move(*outcome));
        }
    }
    return outcomes;
}

void CoarseSearch::expand(std::span<const NodeId> nodes) {
    const bool saves_time = !graph_->detail().exact && length(search_.level().bounds.size()) > size_of_a_long_level;
    for (const NodeId node : nodes) {
        const bool in_part = !(*graph_)[node].is_expanded() && saves_time && partial_nodes_.add(node);
        graph_->begin_expanding(node, in_part ? Expansion::partial : Expansion::full);
    }
    for (std::vector<Outcome>& outcomes :
         search_.threads().map(nodes.size(), [&](std::size_t index) { return try_macros(nodes[index]); })) {
        if (!outcomes.empty()) {
            graph_->reserve_links(outcomes.front().link.from, outcomes.size());
        }
        for (Outcome& outcome : outcomes) {
            if (outcome.game) {
                outcome.link.respawn = respawn_after(outcome.game->state());
                const NodeId to = admit(outcome.game, outcome.link.from);
                outcome.link = link_to(to, outcome.link, outcome.game ? outcome.game->state() : game_at(to).state());
            }
            graph_->add(outcome.link);
            if (outcome.unwatched) {
                unwatched_passes_.push_back({outcome.link.from, *outcome.unwatched});
            }
            if (outcome.untroubled) {
                Link flight = outcome.link;
                flight.seconds = outcome.untroubled->seconds;
                timeless_.try_emplace(outcome.untroubled->key, PhaseFreeFlight{flight, outcome.untroubled->crossed});
            }
        }
    }
    if (graph_->size() > most_nodes + more_nodes_a_metre * length(search_.level().bounds.size())) {
        search_.stop();
    }
}

std::vector<NodeId> CoarseSearch::put_off_nearest(const std::function<double(NodeId)>& distance,
                                                  std::size_t count) const {
    const auto distance_if_useful = [&](NodeId node) {
        constexpr double reach_of_a_prop = 12;
        const std::optional<NodeId> twin = frontier_.twin_of(node);
        if (twin && (*graph_)[*twin].cell.facts.props == (*graph_)[node].cell.facts.props) {
            return distance(node);
        }
        return frontier_.has_new_props(node) && distance(node) < reach_of_a_prop ? distance(node) : Bounds::far;
    };
    // Each set of powers and skills has its share, or the first to get near would be tried everywhere before the next.
    std::vector<std::uint64_t> means_of_layers;
    for (const Facts& facts : graph_->layers()) {
        const auto end = std::ranges::find_if_not(facts, &Fact::is_a_means);
        means_of_layers.push_back(hash_of({facts.begin(), end}).level);
    }
    std::map<std::uint64_t, std::vector<NodeId>> by_means;
    for (const NodeId node : frontier_.put_off()) {
        by_means[means_of_layers[(*graph_)[node].layer]].push_back(node);
    }
    std::vector<NodeId> nodes;
    for (const auto& [means, waiting] : by_means) {
        std::ranges::copy(nearest_nodes(waiting, distance_if_useful, count / by_means.size() + 1),
                          std::back_inserter(nodes));
    }
    return nodes;
}

void CoarseSearch::flood_towards(const std::function<double(NodeId)>& distance,
                                 const std::function<bool()>& satisfied) {
    constexpr std::size_t batch = 24;
    flood_from([&] { return satisfied() ? std::vector<NodeId>{} : put_off_nearest(distance, batch); });
}

void CoarseSearch::flood_from(const std::function<std::vector<NodeId>()>& next_batch) {
    for (std::vector<NodeId> nodes; is_within_allowance() && search_.go_on() && !(nodes = next_batch()).empty();
         flood()) {
        expand(nodes);
    }
}

std::optional<std::size_t> platform_under(const Node& node, const World& world) {
    // The cell of one who holds a rope has the anchor for its ground.
    return node.carried && node.cell.on_ground() ? std::optional{world.map().part(node.cell.ground - 1).index}
                                                 : std::nullopt;
}

bool CoarseSearch::complete(std::vector<NodeId> nodes) {
    constexpr std::size_t batch = 256;
    std::erase_if(nodes, [&](NodeId node) { return (*graph_)[node].expansion != Expansion::partial; });
    if (nodes.empty() || !search_.go_on()) {
        return false;
    }
    nodes = each_once(std::move(nodes));
    for (std::size_t done = 0; done < nodes.size() && search_.go_on(); done += batch) {
        expand(std::span{nodes}.subspan(done, std::min(batch, nodes.size() - done)));
    }
    flood();
    return true;
}

bool CoarseSearch::complete_near(std::span<const Vec2> points, double metres) {
    std::vector<NodeId> nodes = partial_nodes_.latest();
    std::erase_if(nodes, [&](NodeId node) {
        return std::ranges::none_of(points, [&](Vec2 point) { return length((*graph_)[node].feet - point) < metres; });
    });
    return complete(std::move(nodes));
}

void CoarseSearch::add_variants_near(Vec2 point) {
    constexpr double metres = 8;
    constexpr std::size_t most = 400;
    std::vector<NodeId> nodes(graph_->size() - spawn_node);
    std::iota(nodes.begin(), nodes.end(), spawn_node);
    nodes = nearest_nodes(
        nodes,
        [&](NodeId id) {
            const Node& node = (*graph_)[id];
            const bool can_jump = node.is_expanded() && (node.cell.on_ground() || node.cell.gait == Gait::leaving);
            return can_jump && length(node.feet - point) < metres ? length(node.feet - point) : Bounds::far;
        },
        most);
    std::erase_if(nodes, [&](NodeId node) { return !with_variants_.insert(node).second; });
    expand(nodes);
    flood();
}

/// Either kind may hold the way on, so they take turns.
std::vector<NodeId> CoarseSearch::take_more(EnumSet<ObjectKind> wanted) {
    constexpr std::size_t batch = 128;
    const bool seeks_the_goal = wanted.has(ObjectKind::goal);
    const auto distance = [&](NodeId node) { return distance_to_untouched(wanted, (*graph_)[node].feet); };
    std::vector<NodeId> nodes;
    for (int tries = 0; tries < 2 && nodes.empty(); ++tries) {
        completes_next_ = !completes_next_;
        if (completes_next_ && completions_ < most_completions_) {
            nodes =
                seeks_the_goal ? partial_nodes_.latest(batch) : nearest_nodes(partial_nodes_.latest(), distance, batch);
            completions_ += static_cast<NodeId>(nodes.size());
        } else if (!completes_next_ && is_within_allowance()) {
            nodes = seeks_the_goal ? frontier_.take_promising(distance) : put_off_nearest(distance, batch);
        }
    }
    return nodes;
}

void CoarseSearch::flood(EnumSet<ObjectKind> wanted) {
    const double whole = std::max(length(search_.level().bounds.size()), 1.0);
    while (search_.go_on(Stage::searching_coarsely, length(covered_.size()) / whole)) {
        std::vector<NodeId> nodes = frontier_.take_new();
        if (nodes.empty() && distance_to_untouched(wanted) < Bounds::far) {
            nodes = take_more(wanted);
        }
        if (nodes.empty()) {
            return;
        }
        expand(nodes);
    }
}

void CoarseSearch::widen_the_way() {
    const auto moves_a_prop = [&](const Link& link) {
        return link.to != goal_node && (*graph_)[link.from].cell.facts.props != (*graph_)[link.to].cell.facts.props;
    };
    // Not in each place that a prop passes through.
    bool has_just_moved = false;
    for (const Link& link : graph_->first_way_to(goal_node)) {
        if (!std::exchange(has_just_moved, moves_a_prop(link)) && !has_just_moved && link.macro != taped) {
            frontier_.keep_open_around(link.from);
        }
    }
    std::vector<NodeId> nodes = frontier_.put_off();
    std::erase_if(nodes, [&](NodeId node) { return !frontier_.is_kept_open(node); });
    expand(nodes);
    flood();
}

} // namespace coyote::solver
