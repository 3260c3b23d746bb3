#include "solver/coarse_search.hpp"

#include "game/enemies.hpp"
#include "solver/parallel.hpp"

namespace coyote::solver {
namespace {

/// Each keeps a state of the game, so this is what bounds the memory.
constexpr NodeId most_nodes = 250'000;

constexpr std::size_t batch = 256;

Place district_of(const Node& node) {
    constexpr double cells_across = 8;
    return place_of(node.feet / cells_across, node.place.powers);
}

Tuning at_pace(Tuning tuning, Pace pace) {
    constexpr int quick_hz = 40;
    tuning.hz = pace == Pace::quick ? std::min(tuning.hz, quick_hz) : tuning.hz;
    tuning.timing_assist = pace == Pace::quick ? 0 : tuning.timing_assist; // It only moves a press in time.
    return tuning;
}

std::vector<PartMotion> props_at_rest(const World& world, const Tuning& tuning) {
    if (world.map().pieces().empty()) {
        return {};
    }
    constexpr int seconds = 2;
    LiveProps props{world.level(), world.map(), 0};
    for (int step = 1; step <= seconds * tuning.hz; ++step) {
        props.advance({tuning, static_cast<double>(step) / tuning.hz, 1.0 / tuning.hz});
    }
    return {props.motions().begin(), props.motions().end()};
}

} // namespace

CoarseSearch::CoarseSearch(Search& search, Pace pace)
    : search_(search), tuning_(at_pace(search.tuning(), pace)), props_(props_at_rest(search.world(), search.tuning())),
      graph_(std::make_shared<Graph>(search.grid().phases())), touched_(search.level().entities.size()) {
    admit(initial_state(search.world(), search.tuning()));
}

bool CoarseSearch::note_prizes(const GameState& state) {
    bool any = false;
    const auto note = [&](EntityId entity) {
        any = any || !touched_[entity];
        touched_[entity] = true;
    };
    std::ranges::for_each(state.coins, note);
    if (state.checkpoint) {
        note(*state.checkpoint);
    }
    if (state.respawn_point && std::ranges::find(respawn_points_, *state.respawn_point) == respawn_points_.end()) {
        respawn_points_.push_back(*state.respawn_point);
    }
    return any;
}

NodeId CoarseSearch::admit(Rollout game) {
    GameState& state = game.edit_state();
    note_prizes(state);
    if (!state.in_play()) {
        return state.finished_at ? goal_node : death_node;
    }
    const Cell cell = search_.grid().cell_of(state);
    if (const std::optional<NodeId> known = graph_->find(cell)) {
        return *known;
    }
    // None of these bears on where the body can go, and without them each macro action shows what it touched itself.
    keep_enemies(state, [](const Enemy& enemy) { return enemy.gone; });
    state.projectiles.clear();
    state.coins.clear();
    state.checkpoint.reset();
    state.respawn_point.reset();
    state.respawn_point_due = false;
    game.retune(tuning_);

    const Mover& player = state.player;
    const bool carried = search_.world().stands_on(player, PartKind::platform);
    const NodeId node = graph_->add(Node{cell, place_of(state), player.position, carried});
    new_[static_cast<std::size_t>(std::popcount(cell.powers))].push_back(node);
    covered_ = covered_.including(player.position);
    games_.push_back(std::move(game));
    return node;
}

std::optional<std::uint64_t> CoarseSearch::timeless_key(NodeId from, MacroId macro) const {
    const Node& node = (*graph_)[from];
    const GameState& state = game_at(from).state();
    const bool timed = !state.entities.empty() || std::ranges::any_of(state.powers, [](const auto& grant) {
        return grant && grant->until != Micros::max();
    });
    if (!node.cell.lean || node.carried || timed || graph_->macros()[macro].until != Until::next_hold) {
        return std::nullopt;
    }
    Cell in_any_phase = node.cell;
    in_any_phase.scene = 0;
    return mixed(CellHash{}(in_any_phase), macro);
}

std::optional<Link> CoarseSearch::recall(std::uint64_t key, NodeId from) const {
    const auto known = timeless_.find(key);
    const double now = game_at(from).seconds();
    if (known == timeless_.end() ||
        search_.grid().is_crossed(known->second.crossed, now, now + known->second.link.seconds)) {
        return std::nullopt;
    }
    Link link = known->second.link;
    link.from = from;
    if ((*graph_)[link.to].cell.lean) {
        GameState arrived{.clock = {to_micros(now + link.seconds), tuning_.hz},
                          .player = game_at(link.to).player(),
                          .powers = game_at(link.to).state().powers};
        end_coyote_time(arrived.player);
        const std::optional<NodeId> in_this_phase = graph_->find(search_.grid().cell_of(arrived));
        if (!in_this_phase) {
            return std::nullopt;
        }
        link.to = *in_this_phase;
    }
    return link;
}

CoarseSearch::Outcome CoarseSearch::try_macro(NodeId from, MacroId macro) const {
    const Rollout& start = game_at(from);
    const Grid& grid = search_.grid();
    const std::optional<std::uint64_t> key = timeless_key(from, macro);
    if (const std::optional<Link> known = key ? recall(*key, from) : std::nullopt) {
        return {*known};
    }
    Rollout game = start;
    Bounds crossed = box_of(game.player());
    run_macro(game, graph_->macros()[macro], grid, [&] { crossed = crossed.including(box_of(game.player())); });
    const GameState& state = game.state();
    std::optional<NodeId> to = state.finished_at ? goal_node : death_node;
    to = !state.in_play() ? to : graph_->find(grid.cell_of(state));
    Outcome outcome{
        {from, to.value_or(from), macro, static_cast<float>(game.seconds() - start.seconds()), state.checkpoint}};
    if (key && !grid.is_crossed(crossed, start.seconds(), game.seconds())) {
        outcome.untroubled = crossed;
    }
    if (!to || state.checkpoint || !state.coins.empty()) {
        outcome.game = std::make_unique<Rollout>(std::move(game));
    }
    return outcome;
}

std::vector<CoarseSearch::Outcome> CoarseSearch::try_macros(NodeId from) const {
    const EnumSet<Need> means = means_of(search_.world(), tuning_, game_at(from).state());
    std::vector<Outcome> outcomes;
    for (MacroId macro = 0; macro < graph_->macros().size(); ++macro) {
        if (suits(graph_->macros()[macro], (*graph_)[from].cell, means)) {
            outcomes.push_back(try_macro(from, macro));
        }
    }
    return outcomes;
}

void CoarseSearch::expand(std::span<const NodeId> nodes) {
    for (std::vector<Outcome>& outcomes : in_parallel(nodes.size(), search_.request().threads,
                                                      [&](std::size_t index) { return try_macros(nodes[index]); })) {
        for (Outcome& outcome : outcomes) {
            outcome.link.to = outcome.game ? admit(std::move(*outcome.game)) : outcome.link.to;
            graph_->add(outcome.link);
            if (outcome.untroubled) {
                timeless_.try_emplace(*timeless_key(outcome.link.from, outcome.link.macro),
                                      PhaseFreeFlight{outcome.link, *outcome.untroubled});
            }
        }
    }
    if (graph_->size() > most_nodes) {
        search_.stop();
    }
}

std::vector<NodeId> CoarseSearch::take_new() {
    std::vector<NodeId> nodes;
    for (std::deque<NodeId>& queue : new_) {
        for (; !queue.empty() && nodes.size() < batch; queue.pop_front()) {
            const Node& node = (*graph_)[queue.front()];
            if (const std::optional<NodeId> weaker = graph_->find_weaker(node.cell);
                weaker && !way_.contains(district_of(node))) {
                graph_->add(Link{queue.front(), *weaker, as_without_powers});
                put_off_.push_back(queue.front());
            } else {
                nodes.push_back(queue.front());
            }
        }
        if (!nodes.empty()) {
            break;
        }
    }
    return nodes;
}

std::vector<NodeId> CoarseSearch::take_put_off(const std::function<double(const Node&)>& distance) {
    std::vector<NodeId> nodes = nearest_nodes(put_off_, [&](NodeId node) { return distance((*graph_)[node]); }, batch);
    for (const NodeId node : nodes) {
        graph_->unlink(node);
    }
    std::erase_if(put_off_, [&](NodeId node) { return (*graph_)[node].links.empty(); });
    return nodes;
}

void CoarseSearch::mark_the_way() {
    std::optional<Link> link = (*graph_)[goal_node].arrival;
    for (NodeId count = 0; link && count < graph_->size(); link = (*graph_)[link->from].arrival, ++count) {
        const Place district = district_of((*graph_)[link->from]);
        for (int index = 0; index < 9; ++index) {
            way_.insert({district.x + index % 3 - 1, district.y + index / 3 - 1, district.powers});
        }
    }
}

void CoarseSearch::flood(EnumSet<ObjectKind> wanted) {
    const double whole = std::max(length(search_.level().bounds.size()), 1.0);
    while (search_.go_on(Stage::searching_coarsely, length(covered_.size()) / whole)) {
        std::vector<NodeId> nodes = take_new();
        if (nodes.empty() && distance_to_untouched(wanted) < Bounds::far) {
            nodes = take_put_off([&](const Node& node) { return distance_to_untouched(wanted, node.feet); });
        }
        if (nodes.empty() && way_.empty()) {
            mark_the_way();
        }
        if (nodes.empty()) {
            nodes = take_put_off([&](const Node& node) { return way_.contains(district_of(node)) ? 0 : Bounds::far; });
        }
        if (nodes.empty()) {
            return;
        }
        expand(nodes);
    }
}

double CoarseSearch::distance_to_untouched(EnumSet<ObjectKind> kinds, Vec2 point) const {
    const std::vector<Entity>& entities = search_.level().entities;
    double nearest = Bounds::far;
    for (EntityId entity = 0; entity < entities.size(); ++entity) {
        if (kinds.has(entities[entity].kind) &&
            !(entities[entity].kind == ObjectKind::goal ? has_reached(goal_node) : has_touched(entity))) {
            nearest = std::min(nearest, distance_between(bounds_of(entities[entity].outline), point));
        }
    }
    return nearest;
}

} // namespace coyote::solver
