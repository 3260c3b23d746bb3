#include "solver/easier_ways.hpp"

#include "solver/cost_to_go.hpp"
#include "solver/twins.hpp"

#include <set>

namespace coyote::solver {
namespace {

std::set<std::uint32_t> crates_by_tight_jumps(const CoarseSearch& coarse_search) {
    constexpr double toll_of_a_tight_jump = 4;
    constexpr double near = 4;
    const Graph& graph = coarse_search.graph();
    const Search& search = coarse_search.search();
    std::set<std::uint32_t> crates;
    if (graph.layers().size() == 1 || search.level().props.empty()) {
        return crates;
    }
    const CostToGo cost_to_go{graph, search, std::array{goal_node}};
    for (const Link* link = cost_to_go.next(spawn_node); link != nullptr; link = cost_to_go.next(link->to)) {
        const Vec2 feet = graph[link->from].feet;
        if (link->has_macro() && cost_to_go.toll(link->from, feet, link->macro) > toll_of_a_tight_jump) {
            const std::span<const PartMotion> props = coarse_search.game_at(link->from).props().motions();
            std::ranges::copy(search.grid().facts().crates_near(feet, near, props),
                              std::inserter(crates, crates.end()));
        }
    }
    return crates;
}

} // namespace

void add_easier_ways(CoarseSearch& coarse_search) {
    constexpr NodeId nodes_for_an_easier_way = 10'000;
    coarse_search.allow(nodes_for_an_easier_way + coarse_search.graph().size() / 2);
    coarse_search.widen_the_way();
    settle_put_off_nodes(coarse_search, PropMoves::ignored);

    // The first place for a crate that will do is seldom the best. So where a jump by one looks tight, all are tried.
    const std::set<std::uint32_t> crates = crates_by_tight_jumps(coarse_search);
    for (const std::uint32_t crate : crates) {
        coarse_search.flood_from([&] { return coarse_search.frontier().take_moved(crate); });
    }
    if (!crates.empty()) {
        settle_put_off_nodes(coarse_search, PropMoves::ignored);
    }
    // The windows on the way can be estimated only from full nodes, and the way may then change.
    constexpr int rounds = 2;
    for (int round = 0; round < rounds; ++round) {
        const CostToGo cost_to_go{coarse_search.graph(), coarse_search.search(), std::array{goal_node}};
        if (!coarse_search.complete(cost_to_go.choices_on_the_way(spawn_node))) {
            break;
        }
    }
}

bool add_detours(CoarseSearch& coarse_search, Vec2 tight_place) {
    constexpr NodeId nodes_for_detours = 10'000;
    const Graph& graph = coarse_search.graph();
    const std::size_t changes = graph.changes().size();
    const auto distance = [&](NodeId node) { return length(graph[node].feet - tight_place); };
    coarse_search.allow(nodes_for_detours);
    coarse_search.flood_from([&] { return coarse_search.frontier().take_promising(distance); });
    return graph.changes().size() > changes;
}

} // namespace coyote::solver
