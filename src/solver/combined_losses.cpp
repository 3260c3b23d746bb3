#include "solver/combined_losses.hpp"

#include "solver/shortest_paths.hpp"
#include "solver/twins.hpp"

#include <map>
#include <ranges>
#include <set>

namespace coyote::solver {
namespace {

/// Changes that no node has together yet, and where the last of them is made.
struct Combination {
    Facts earlier;
    Facts all;
    Vec2 place;
};

class Losses {
public:
    explicit Losses(const CoarseSearch& coarse_search) : coarse_search_(coarse_search), graph_(coarse_search.graph()) {
        for (NodeId node = spawn_node; node < graph_.size(); ++node) {
            if (coarse_search.frontier().opens_layer(node)) {
                note_changes(node);
            }
        }
    }

    std::vector<Combination> untried() {
        if (places_.size() > 1) {
            // A link that only shows that there is a way does not tell what that way passes.
            ways_ = quickest_ways_to_goal(
                graph_, [](const Link& link) { return link.macro == as_shown ? Bounds::far : link.seconds; });
            find_the_furthest();
            go_round(spawn_node, {}, {});
        }
        return std::move(untried_);
    }

private:
    void note_changes(NodeId opener) {
        for (const Fact& fact : graph_.facts_of(opener)) {
            if (!fact.is_a_means() && fact.kind != FactKind::prop) {
                places_.try_emplace({fact.kind, fact.id}, graph_[opener].feet);
            }
        }
    }

    /// The first node of a layer may still be in the air above the step that it broke.
    void find_the_furthest() {
        furthest_.assign(graph_.layers().size(), goal_node);
        for (NodeId node = spawn_node; node < graph_.size(); ++node) {
            if (NodeId& furthest = furthest_[graph_[node].layer];
                ways_.cost[node] < Bounds::far && ways_.cost[node] > ways_.cost[furthest]) {
                furthest = node;
            }
        }
    }

    /// The changes to things that the quickest way from a node passes as they were, until it joins an earlier way.
    std::set<Fact> passed_from(NodeId node) {
        std::set<Fact> passed;
        for (const Link* link = ways_.first[node]; link != nullptr && walked_.insert(link->from).second;
             link = ways_.first[link->to]) {
            for (const Fact& fact : places_ | std::views::keys) {
                if (may_meet(*link, fact, coarse_search_) && !tells_of(graph_.facts_of(link->from), fact)) {
                    passed.insert(fact);
                }
            }
        }
        return passed;
    }

    /// `node` has all that is `lost`. The ways before it have passed the things that are `known`.
    void go_round(NodeId node, const Facts& lost, std::set<Fact> known) {
        std::set<Fact> passed = passed_from(node);
        std::erase_if(passed, [&](const Fact& fact) { return !known.insert(fact).second; });
        for (const Fact& fact : passed) {
            Facts more = lost;
            more.push_back(fact);
            const auto layer =
                std::ranges::find_if(graph_.layers(), [&](const Facts& each) { return tells_of_all(each, more); });
            if (layer != graph_.layers().end()) {
                go_round(furthest_[static_cast<std::size_t>(layer - graph_.layers().begin())], more, known);
            } else {
                untried_.push_back({lost, more, places_.at(fact)});
            }
        }
    }

    const CoarseSearch& coarse_search_;
    const Graph& graph_;
    std::map<Fact, Vec2> places_; ///< Where each change was first made.
    ShortestPaths ways_;
    std::vector<NodeId> furthest_; ///< From the goal, of each layer's nodes that have a way there.
    std::set<NodeId> walked_;
    std::vector<Combination> untried_;
};

} // namespace

bool combine_losses(CoarseSearch& coarse_search) {
    const Graph& graph = coarse_search.graph();
    const NodeId known = graph.size();
    for (const Combination& combination : Losses{coarse_search}.untried()) {
        coarse_search.flood_towards(
            [&](NodeId node) {
                return tells_of_all(graph.facts_of(node), combination.earlier)
                           ? length(graph[node].feet - combination.place)
                           : Bounds::far;
            },
            [&] {
                return std::ranges::any_of(graph.layers(),
                                           [&](const Facts& facts) { return tells_of_all(facts, combination.all); });
            });
    }
    return graph.size() > known;
}

} // namespace coyote::solver
