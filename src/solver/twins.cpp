#include "solver/twins.hpp"

#include "game/touching.hpp"
#include "solver/shortest_paths.hpp"

#include <set>

namespace coyote::solver {
namespace {

/// In metres above the two ends of a link, for a plain jump.
constexpr double headroom = 4;

bool has_a_lasting_high_jump(const Level& level) {
    return std::ranges::any_of(level.entities, [](const Entity& entity) {
        return entity.kind == ObjectKind::pickup && entity.properties->power == Power::high_jump &&
               entity.properties->duration == 0;
    });
}

/// Roughly all that the body, its rope or its shot comes to.
Bounds reach_of(const Link& link, const CoarseSearch& coarse_search) {
    const Graph& graph = coarse_search.graph();
    const Search& search = coarse_search.search();
    const Node& from = graph[link.from];
    Bounds crossed = Bounds{}.including(from.feet);
    crossed = link.to == goal_node ? crossed.grown(2 * headroom) : crossed.including(graph[link.to].feet);
    const double rise = std::max(coarse_search.game_at(link.from).player().velocity.y, 0.0);
    crossed.max.y = std::max(crossed.max.y, from.feet.y + rise * rise / (2 * search.tuning().gravity)) + headroom;
    if (from.cell.gait == Gait::swinging) {
        crossed = crossed.grown(search.tuning().lasso_reach);
    }
    // Only a link that changes the facts can have hit anything.
    if (link.has_macro() && link.to != goal_node && graph[link.to].layer != from.layer &&
        (graph.macros()[link.macro].needs.has(Need::far_target) || graph.macros()[link.macro].gaits.empty())) {
        const Vec2 shot{search.repertoire().reach(), 0};
        crossed = {crossed.min - shot, crossed.max + shot};
    }
    return crossed;
}

/// Follows the ways to the goal as a player with other facts would.
class WayCheck {
public:
    explicit WayCheck(const CoarseSearch& coarse_search)
        : coarse_search_(coarse_search), graph_(coarse_search.graph()), ways_(quickest_ways_to_goal(graph_)) {
        for (const Facts& layer : graph_.layers()) {
            for (const Fact& fact : layer) {
                if (!for_plates_.contains(fact.id) && coarse_search.search().grid().facts().is_on_a_plate(fact)) {
                    for_plates_.insert(fact.id);
                }
            }
        }
    }

    /// After links have been added, but only to nodes that did not lead on. The others keep their ways.
    void catch_up() {
        const ReversedGraph rest{graph_, ways_};
        ways_ = rest.extended(std::move(ways_), rest.seconds());
        answers_.clear();
    }

    bool leads_on(NodeId node) const { return ways_.cost[node] < Bounds::far; }

    /// If the way from `node` serves a player who has these facts, the kind of link that says so.
    std::optional<MacroId> serves(NodeId node, Facts held) {
        std::vector<std::uint64_t> passed;
        FactsHash hash = hash_of(held);
        Facts differences = difference(held, graph_.facts_of(node));
        const auto remember = [&](std::optional<MacroId> answer) {
            std::ranges::for_each(passed, [&](std::uint64_t key) { answers_.emplace(key, answer); });
            return answer;
        };
        for (bool meets_own_way = false;; node = ways_.first[node]->to) {
            if (node == goal_node || differences.empty()) {
                return remember(as_twin);
            }
            passed.push_back(mixed(mixed(mixed(mixed(0, hash.level), hash.props), node), meets_own_way ? 1 : 0));
            if (const auto known = answers_.find(passed.back()); known != answers_.end()) {
                return remember(known->second);
            }
            const Link& link = *ways_.first[node];
            meets_own_way = meets_own_way || has_own_way(graph_[node], hash);
            if (meets_any(link, differences) || moves_any(link, differences)) {
                return remember(meets_own_way ? std::optional{as_shown} : std::nullopt);
            }
            if (link.to != goal_node && graph_[link.to].layer != graph_[node].layer) {
                take_changes(held, link);
                hash = hash_of(held);
                differences = difference(held, graph_.facts_of(link.to));
            }
        }
    }

private:
    bool has_own_way(const Node& node, FactsHash facts) const {
        return node.cell.on_ground() && std::ranges::any_of(graph_.at(place_of(node.feet)), [&](NodeId other) {
                   return graph_[other].cell.facts == facts && graph_[other].cell.ground == node.cell.ground &&
                          leads_on(other);
               });
    }

    bool meets_any(const Link& link, const Facts& facts) const {
        return std::ranges::any_of(facts, [&](const Fact& fact) { return may_meet(link, fact, coarse_search_); });
    }

    /// A crate that a belt carries to its plate, far from the player, would not get there from another place.
    /// Nor would a beaten enemy step onto one, a platform that has stopped stop elsewhere, or spent gauge be spent
    /// again.
    bool moves_any(const Link& link, const Facts& facts) const {
        if (link.to == goal_node || link.is_to_a_twin() || graph_[link.to].layer == graph_[link.from].layer) {
            return false;
        }
        const Facts changes = difference(graph_.facts_of(link.from), graph_.facts_of(link.to));
        const auto may_prevent = [&](const Fact& fact, const Fact& change) {
            switch (fact.kind) {
            case FactKind::enemy:
                return change.kind == FactKind::signal && !coarse_search_.search().world().plates().empty();
            case FactKind::prop:
                return fact.is_about(change) && for_plates_.contains(fact.id);
            default:
                return fact.is_about(change) && (fact.kind == FactKind::platform || fact.kind == FactKind::gauge);
            }
        };
        return std::ranges::find_first_of(facts, changes, may_prevent) != facts.end();
    }

    /// A belt may bring a crate to one place from wherever it was, but not from against a wall.
    void take_changes(Facts& held, const Link& link) const {
        const Facts& after = graph_.facts_of(link.to);
        for (const Fact& change : link.is_to_a_twin() ? Facts{} : difference(graph_.facts_of(link.from), after)) {
            const auto is_of_it = [&](const Fact& fact) { return fact.is_about(change); };
            if (const auto own = std::ranges::find_if(held, is_of_it); own == held.end() || !own->is_at_a_wall) {
                std::erase_if(held, is_of_it);
                std::ranges::copy_if(after, std::back_inserter(held), is_of_it);
            }
        }
        std::ranges::sort(held);
    }

    const CoarseSearch& coarse_search_;
    const Graph& graph_;
    ShortestPaths ways_;
    std::set<std::uint32_t> for_plates_; ///< The props that have been brought onto one.
    tsl::robin_map<std::uint64_t, std::optional<MacroId>> answers_;
};

bool has_its_twins_props(const CoarseSearch& coarse_search, NodeId node) {
    const std::optional<NodeId> twin = coarse_search.frontier().twin_of(node);
    return twin && coarse_search.graph()[*twin].cell.facts.props == coarse_search.graph()[node].cell.facts.props;
}

/// A tape is of one play, with its own facts. Other plays that come to the same place could go on as it does.
void join_tapes(CoarseSearch& coarse_search) {
    Graph& graph = coarse_search.graph();
    const auto is_on_a_tape = [](const Node& node) { return std::ranges::count(node.links, taped, &Link::macro) > 0; };
    if (graph.layers().size() == 1 || std::ranges::none_of(graph.nodes(), is_on_a_tape)) {
        return;
    }
    WayCheck check{coarse_search};
    std::vector<Link> links;
    for (NodeId node = spawn_node; node < graph.size(); ++node) {
        const bool offers = is_on_a_tape(graph[node]) && check.leads_on(node);
        for (const NodeId other : offers ? graph.at(place_of(graph[node].feet)) : std::span<const NodeId>{}) {
            const auto is_lacking = [&](const Fact& fact) {
                return fact.is_a_means() && !std::ranges::binary_search(graph.facts_of(other), fact);
            };
            if (!check.leads_on(other) && graph[other].cell.ground == graph[node].cell.ground &&
                std::ranges::none_of(graph.facts_of(node), is_lacking) && check.serves(node, graph.facts_of(other))) {
                links.push_back({other, node, as_shown});
            }
        }
    }
    std::ranges::for_each(links, [&](const Link& link) { graph.add(link); });
}

/// Each place of each prop is looked into, from where the player first left it and with the other props where the first
/// way to the goal has them. Each way of combining them is not.
class PropVariations {
public:
    explicit PropVariations(const CoarseSearch& coarse_search)
        : coarse_search_(coarse_search), graph_(coarse_search.graph()) {
        for (const Link& link : graph_.first_way_to(goal_node)) {
            on_the_way_.insert(props_of(link.from));
        }
    }

    /// The first node of each such layer.
    const std::vector<NodeId>& firsts() {
        for (; seen_ < graph_.size(); ++seen_) {
            if (coarse_search_.frontier().opens_layer(seen_) && is_a_variation(props_of(seen_))) {
                firsts_.push_back(seen_);
            }
        }
        return firsts_;
    }

private:
    Facts props_of(NodeId node) const {
        Facts props = graph_.facts_of(node);
        std::erase_if(props, [](const Fact& fact) { return fact.kind != FactKind::prop; });
        return props;
    }

    bool is_a_variation(const Facts& props) const {
        return std::ranges::any_of(on_the_way_, [&](const Facts& usual) {
            const Facts changes = difference(props, usual);
            return changes.empty() || changes.front().is_about(changes.back());
        });
    }

    const CoarseSearch& coarse_search_;
    const Graph& graph_;
    std::set<Facts> on_the_way_;
    std::vector<NodeId> firsts_;
    NodeId seen_ = spawn_node;
};

/// Which nodes these lead to, before it is known that the goal can be reached.
std::vector<bool> reached_without_a_way_on(const Graph& graph, const WayCheck& check, std::vector<NodeId> open) {
    std::vector<bool> reached(graph.size());
    while (!open.empty()) {
        const NodeId node = open.back();
        open.pop_back();
        if (!reached[node] && !check.leads_on(node)) {
            reached[node] = true;
            std::ranges::transform(graph[node].links, std::back_inserter(open), &Link::to);
        }
    }
    return reached;
}

std::optional<Link> link_to_twin(const CoarseSearch& coarse_search, WayCheck& check, NodeId node) {
    const std::optional<NodeId> twin = coarse_search.frontier().twin_of(node);
    const std::optional<MacroId> kind =
        twin && check.leads_on(*twin) ? check.serves(*twin, coarse_search.graph().facts_of(node)) : std::nullopt;
    return kind ? std::optional{Link{node, *twin, *kind}} : std::nullopt;
}

} // namespace

bool may_meet(const Link& link, const Fact& fact, const CoarseSearch& coarse_search) {
    constexpr double leeway = 1;
    const Graph& graph = coarse_search.graph();
    const Bounds crossed = reach_of(link, coarse_search);
    if (fact.is_about({FactKind::power, static_cast<std::uint32_t>(Power::high_jump)})) {
        // It is the one power that changes a move which the player had before.
        const Search& search = coarse_search.search();
        const Vec2 feet = graph[link.from].feet;
        const Bounds above{{crossed.min.x, feet.y + search.tuning().body_height}, crossed.max + upward * leeway};
        return link.has_macro() && graph.macros()[link.macro].until != Until::next_cell &&
               touches_hazard(search.world(), above) && has_a_lasting_high_jump(search.level());
    }
    // An enemy may have been led far from where the level has it.
    const GameState& state = coarse_search.game_at(link.from).state();
    const std::optional<std::size_t> enemy =
        fact.kind == FactKind::enemy ? state.index_of_enemy(fact.id) : std::nullopt;
    return coarse_search.search().grid().facts().distance(fact, crossed) < leeway ||
           (enemy && !state.enemies[*enemy].gone &&
            gap_between(box_of(state.enemies[*enemy].body), crossed) < headroom);
}

bool settle_put_off_nodes(CoarseSearch& coarse_search, PropMoves prop_moves, std::span<const NodeId> respawns) {
    Graph& graph = coarse_search.graph();
    join_tapes(coarse_search);
    PropVariations variations{coarse_search};
    std::optional<WayCheck> checks;
    for (coarse_search.flood(); coarse_search.frontier().has_waiting() && coarse_search.search().go_on();
         coarse_search.flood()) {
        if (checks) {
            checks->catch_up();
        }
        WayCheck& check = checks ? *checks : checks.emplace(coarse_search);
        std::vector<Link> links;
        std::vector<NodeId> rest;
        std::vector<NodeId> asked = prop_moves == PropMoves::followed ? variations.firsts() : std::vector<NodeId>{};
        asked.insert(asked.end(), respawns.begin(), respawns.end());
        const std::vector<bool> is_asked = reached_without_a_way_on(graph, check, std::move(asked));
        for (const NodeId node : coarse_search.frontier().put_off()) {
            if (check.leads_on(node)) {
                continue;
            }
            // One whose props differ is not worth a search, but without its link a jump that leads to it is a dead end.
            if (const std::optional<Link> link = link_to_twin(coarse_search, check, node)) {
                links.push_back(*link);
            } else if (is_asked[node] || has_its_twins_props(coarse_search, node)) {
                rest.push_back(node);
            }
        }
        std::ranges::for_each(links, [&](const Link& link) { graph.add(link); });
        if (rest.empty() || !coarse_search.is_within_allowance()) {
            return rest.empty();
        }
        // Many new links may settle the rest without more ado.
        if (links.size() <= rest.size()) {
            constexpr std::size_t most_at_once = 1024;
            coarse_search.expand(nearest_nodes(
                rest, [&](NodeId node) { return static_cast<double>(graph.facts_of(node).size()); }, most_at_once));
        }
    }
    return !coarse_search.search().stopped();
}

} // namespace coyote::solver
