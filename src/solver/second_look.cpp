#include "solver/second_look.hpp"

#include "solver/footholds.hpp"

namespace coyote::solver {
namespace {

bool finds_ground(CoarseSearch& coarse_search, const std::vector<NodeId>& origins,
                  std::initializer_list<SearchResolution> resolutions) {
    if (origins.empty()) {
        return false;
    }
    constexpr double run_up = 6;
    const Graph& graph = coarse_search.graph();
    const auto distance = [&](NodeId node) {
        double nearest = Bounds::far;
        for (const NodeId origin : origins) {
            nearest = std::min(nearest, length(graph[origin].feet - graph[node].feet));
        }
        return nearest < run_up ? nearest : Bounds::far;
    };
    const auto ground_reached = [&] {
        return std::ranges::count(footholds_of(coarse_search), true, &Foothold::reached);
    };
    const auto before = ground_reached();
    for (const SearchResolution& resolution : resolutions) {
        FineSearch{coarse_search, {ObjectKind::goal}, {}, resolution}.search(
            distance, [&] { return coarse_search.has_reached(goal_node); });
    }
    return ground_reached() > before || coarse_search.has_reached(goal_node);
}

} // namespace

bool second_look_finds_ground(CoarseSearch& coarse_search, const FineSearch& fine_search) {
    constexpr SearchResolution finest{.scale = 0.4, .most_ticks = 300'000};
    constexpr SearchResolution for_a_slot{.scale = 0.16, .most_ticks = 100'000};
    const auto with_tie_break = [&](TieBreak tie_break) {
        return SearchResolution{finest.scale, finest.most_ticks, false, tie_break};
    };
    return finds_ground(coarse_search, origins_of_close_misses(coarse_search, fine_search),
                        {{finest.scale, finest.most_ticks, true}, finest}) ||
           finds_ground(coarse_search, origins_of_close_shaves(coarse_search, fine_search),
                        {finest, with_tie_break(TieBreak::high_and_behind), with_tie_break(TieBreak::low_and_ahead),
                         for_a_slot});
}

} // namespace coyote::solver
