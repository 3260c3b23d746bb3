#include "solver/random_play.hpp"

#include "base/random.hpp"
#include "solver/hashing.hpp"
#include "solver/macro_runner.hpp"

#include <numeric>
#include <ranges>

namespace coyote::solver {
namespace {

constexpr std::size_t most_origins = 1500;
constexpr std::size_t most_turns = 3000;
constexpr std::size_t most_finds = 32;
constexpr int turns_a_visit = 4;
constexpr int plays_a_turn = 5;
constexpr double seconds_a_play = 1.5;

/// Metres from an enemy's sight within which a play with the enemies may begin.
constexpr double near_an_enemy = 6;

Pad toggled(Pad pad, Button button) {
    pad.held.has(button) ? pad.held.remove(button) : void(pad = pressing(pad, button));
    return pad;
}

Pad tilted(Pad pad, Button one, Button other, Random& chance) {
    const int way = pad.held.has(one) || pad.held.has(other) ? chance.below(3) : chance.below(2);
    pad.held.remove(one);
    pad.held.remove(other);
    return way == 2 ? pad : holding(pad, way == 0 ? one : other);
}

/// What a restless player does next: one control changes, one button is tapped several times, or a move is entered.
std::vector<InputSegment> random_inputs(const Pad& before, std::span<const MoveEntry> moves, Random& chance) {
    if (!moves.empty() && chance.chance(0.08)) {
        return moves[chance.below(static_cast<int>(moves.size()))].segments;
    }
    constexpr std::array buttons{Button::jump, Button::jump,   Button::jump,  Button::dash,
                                 Button::dash, Button::attack, Button::heavy, Button::lasso};
    const double size = chance.between(0, 1);
    const double seconds = 0.02 + size * size;
    const Button button = buttons[chance.below(buttons.size())];
    const double which = chance.between(0, 1);
    if (which < 0.3) {
        return {{tilted(before, Button::left, Button::right, chance), seconds}};
    }
    if (which < 0.45) {
        return {{tilted(before, Button::up, Button::down, chance), seconds}};
    }
    if (which < 0.85) {
        return {{which < 0.8 ? toggled(before, button) : before, seconds}};
    }
    const InputSegment tap{pressing(before, button), chance.between(0.1, 0.4)};
    return std::vector(2 + chance.below(12), tap);
}

class RandomPlay {
public:
    /// A state that was the first in its cell.
    struct Visit {
        Rollout game;
        NodeId origin = spawn_node;
        std::vector<InputSegment> inputs; ///< Since the origin.
        int turns = 0;
    };

    /// `is_way_out` marks known nodes, `death_node` perhaps among them, that are finds as well.
    explicit RandomPlay(const CoarseSearch& coarse_search, std::function<bool(NodeId)> is_way_out = {})
        : coarse_search_(coarse_search), graph_(coarse_search.graph()), search_(coarse_search.search()),
          is_way_out_(std::move(is_way_out)) {}

    /// Of the nodes that share a cell, the one with the most advantage is played from.
    void start_from(const std::function<double(NodeId)>& distance, const std::function<void(Rollout&)>& set_up) {
        std::vector<NodeId> nodes(graph_.size() - spawn_node);
        std::iota(nodes.begin(), nodes.end(), spawn_node);
        std::ranges::stable_sort(nodes, std::greater{}, [&](NodeId node) { return graph_[node].advantage; });
        std::erase_if(nodes, [&](NodeId node) {
            return distance(node) == Bounds::far || !cells_.insert(cell_of(coarse_search_.game_at(node))).second;
        });
        for (const NodeId node : nearest_nodes(nodes, distance, most_origins)) {
            set_up(visits_.emplace_back(Visit{coarse_search_.game_at(node), node}).game);
        }
    }

    /// Those at the goal, with a new prize, or where the graph has no node.
    std::vector<Visit> finds() {
        constexpr std::size_t batch = 64;
        std::vector<Visit> finds;
        // Each is played from a few times, and new ones go to the back of the queue with the rest.
        for (std::size_t done = 0;
             done < most_turns && !visits_.empty() && finds.size() < most_finds && search_.go_on();) {
            const std::size_t count = std::min(batch, visits_.size());
            auto plays = search_.threads().map(
                count, [&](std::size_t index) { return play_from(visits_[index], done + index); });
            for (Visit& visit : plays | std::views::join) {
                if (cells_.insert(cell_of(visit.game)).second) {
                    is_a_find(visit.game) ? finds.push_back(std::move(visit)) : visits_.push_back(std::move(visit));
                }
            }
            for (const std::size_t last = done + count; done < last; ++done, visits_.pop_front()) {
                ++visits_.front().turns < turns_a_visit ? visits_.push_back(std::move(visits_.front())) : void();
            }
        }
        return finds;
    }

private:
    /// A place and the facts, and where each enemy is that a blow may have moved.
    std::uint64_t cell_of(const Rollout& game) const {
        constexpr double cells_across = 3;
        const GameState& state = game.state();
        if (!state.in_play()) {
            return state.died_at ? death_node : goal_node;
        }
        std::uint64_t cell = CellHash{}(place_of(game.player().position / cells_across));
        cell = mixed(cell, search_.grid().facts().hash_of(state, game.props().motions()).level);
        cell = mixed(mixed(cell, is_held(state.player) ? 1 : 0), has_a_new_prize(state) ? 1 : 0);
        cell = mixed(cell, is_a_shot_unfinished(state) ? 1 : 0);
        for (const Enemy& enemy : state.enemies) {
            const bool was_struck = enemy.fighter.since_struck < game.seconds();
            cell = was_struck ? mixed(cell, std::lround(enemy.body.position.x / (2 * cell_size))) : cell;
        }
        return cell;
    }

    bool has_a_new_prize(const GameState& state) const {
        const auto is_new = [&](EntityId entity) { return !coarse_search_.has_touched(entity); };
        return std::ranges::any_of(state.coins, is_new) || (state.checkpoint && is_new(*state.checkpoint));
    }

    bool is_a_find(const Rollout& game) const {
        constexpr int reach = 2;
        const GameState& state = game.state();
        const std::optional<NodeId> known = is_way_out_ ? coarse_search_.node_for(game) : std::nullopt;
        if (!state.in_play() || has_a_new_prize(state) || (known && is_way_out_(*known))) {
            return true;
        }
        const std::uint32_t facts = search_.grid().facts().hash_of(state, game.props().motions()).level;
        const auto is_known = [&](Place place) {
            return std::ranges::any_of(graph_.at(place),
                                       [&](NodeId node) { return graph_[node].cell.facts.level == facts; });
        };
        return is_held(state.player) && !state.fighter.action &&
               std::ranges::none_of(places_round(state.player.position, reach), is_known);
    }

    std::vector<Visit> play_from(const Visit& start, std::uint64_t seed) const {
        Random chance{mixed(seed, graph_.size())};
        std::vector<Visit> visits;
        for (int play = 0; play < plays_a_turn; ++play) {
            Visit visit{start.game, start.origin, start.inputs};
            Rollout& game = visit.game;
            while (game.state().in_play() && game.seconds() < start.game.seconds() + seconds_a_play) {
                const MacroAction inputs{
                    random_inputs(pad_of(game.controls()).without_presses(), search_.repertoire().moves(), chance),
                    Until::last_segment};
                run_macro(game, inputs, search_, [] {});
                std::ranges::copy(inputs.segments, std::back_inserter(visit.inputs));
                if ((!game.state().died_at || (is_way_out_ && is_way_out_(death_node))) &&
                    !cells_.contains(cell_of(game))) {
                    visits.emplace_back(visit).game.edit_props().pause();
                }
            }
        }
        return visits;
    }

    const CoarseSearch& coarse_search_;
    const Graph& graph_;
    Search& search_;
    std::function<bool(NodeId)> is_way_out_;
    std::deque<Visit> visits_; ///< That are yet to be played from.
    std::unordered_set<std::uint64_t> cells_;
};

} // namespace

bool link_random_finds(CoarseSearch& coarse_search, const std::function<double(NodeId)>& distance,
                       const std::function<bool(NodeId)>& is_way_out) {
    RandomPlay play{coarse_search, is_way_out};
    play.start_from(distance, [&](Rollout& game) { game.retune(coarse_search.search().tuning()); });
    const NodeId known = coarse_search.graph().size();
    bool is_out = false;
    for (RandomPlay::Visit& find : play.finds()) {
        const NodeId end = coarse_search.admit(find.game, find.origin);
        coarse_search.add_exact_link(find.origin, end, std::move(find.inputs), find.game);
        is_out = is_out || (is_way_out && is_way_out(end));
    }
    return is_out || coarse_search.graph().size() > known;
}

bool random_play_finds_ground(CoarseSearch& coarse_search, EnumSet<ObjectKind> wanted) {
    const bool has_found = link_random_finds(
        coarse_search,
        [&](NodeId node) { return coarse_search.distance_to_untouched(wanted, coarse_search.graph()[node].feet); }, {});
    coarse_search.flood(wanted);
    return has_found;
}

std::vector<Rollout> random_finds_among_enemies(const CoarseSearch& coarse_search) {
    const World& world = coarse_search.search().world();
    const auto metres_out_of_sight = [&](const Enemy& enemy, Vec2 feet) {
        return length(enemy.body.position - feet) - world.moves().kinds[enemy.fighter.kind].sight;
    };
    const auto distance = [&](NodeId node) {
        const Vec2 feet = coarse_search.graph()[node].feet;
        const auto is_near = [&](const Enemy& enemy) { return metres_out_of_sight(enemy, feet) < near_an_enemy; };
        return std::ranges::any_of(coarse_search.enemies(), is_near)
                   ? coarse_search.distance_to_untouched({ObjectKind::goal}, feet)
                   : Bounds::far;
    };
    RandomPlay play{coarse_search};
    play.start_from(distance, [&](Rollout& game) { coarse_search.put_in_near_enemies(game.edit_state()); });
    std::vector<Rollout> games;
    for (RandomPlay::Visit& find : play.finds()) {
        games.push_back(std::move(find.game));
    }
    return games;
}

} // namespace coyote::solver
