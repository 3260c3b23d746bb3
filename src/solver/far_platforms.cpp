#include "solver/far_platforms.hpp"

#include "solver/widening.hpp"
#include <unordered_set>

namespace coyote::solver {
namespace {

using Traveller = PlatformPhases::Traveller;

/// A bank must be this many metres within a platform's range, to leave room for a wait and a run-up.
constexpr double room_on_a_bank = 2;

bool overlaps_any(const BoxIndex& index, const Bounds& region, const std::function<bool(std::uint32_t)>& test) {
    bool found = false;
    index.query(region, [&](std::uint32_t item) { found = found || test(item); });
    return found;
}

/// The first node on the ground at each place.
class ReachedGround {
public:
    explicit ReachedGround(const CoarseSearch& coarse_search)
        : graph_(coarse_search.graph()), search_(coarse_search.search()), platforms_(search_.grid().platforms()),
          first_aboard_(search_.level().platforms.size(), CoarseSearch::all_nodes) {
        std::unordered_set<Cell, CellHash> places;
        for (NodeId node = spawn_node; node < graph_.size(); ++node) {
            const Node& each = graph_[node];
            if (const std::optional<std::size_t> platform = platform_under(graph_[node], search_.world())) {
                first_aboard_[*platform] = std::min(first_aboard_[*platform], node);
            }
            const Place place = place_of(each.feet);
            if ((each.cell.on_ground() || each.cell.gait >= Gait::climbing) &&
                places.insert({.x = place.x, .y = place.y, .ground = each.cell.ground}).second) {
                index_.insert({each.feet, each.feet}, node);
            }
        }
        index_.finish();
    }

    bool has_boarded(const Traveller& traveller) const { return first_aboard_[traveller.platform] < graph_.size(); }

    /// A bank is fixed ground from which no step leads nearer.
    bool has_far_bank(const Traveller& traveller) const {
        constexpr double step = 3 * cell_size;
        return overlaps_any(index_, platforms_.far_range_of(traveller), [&](NodeId node) {
            const Vec2 feet = graph_[node].feet;
            const auto is_nearer = [&](NodeId other) {
                return distance_to(traveller, other) < distance_to(traveller, node);
            };
            return !graph_[node].carried && distance_to(traveller, node) > near() &&
                   !overlaps_any(index_, Bounds{feet, feet}.grown(step), is_nearer);
        });
    }

    /// Ground that was reached by riding it does not count.
    bool has_near_bank(const Traveller& traveller) const {
        return overlaps_any(index_, traveller.reach.grown(near()), [&](NodeId node) {
            return distance_to(traveller, node) <= near() && !came_by(traveller, node);
        });
    }

private:
    double near() const { return platforms_.range() - room_on_a_bank; }
    double distance_to(const Traveller& traveller, NodeId node) const {
        return distance_between(traveller.reach, graph_[node].feet);
    }

    bool came_by(const Traveller& traveller, NodeId node) const {
        for (; node >= first_aboard_[traveller.platform] && graph_[node].arrival; node = graph_[node].arrival->from) {
            if (platform_under(graph_[node], search_.world()) == traveller.platform) {
                return true;
            }
        }
        return false;
    }

    const Graph& graph_;
    const Search& search_;
    const PlatformPhases& platforms_;
    std::vector<NodeId> first_aboard_; ///< For each platform.
    BoxIndex index_;
};

/// Finds the ways to a platform on which its moment is lost, since they begin out of its range and leave no time to
/// wait: through a wind, down a belt or a long fall, over ground that crumbles, or against a timer.
class HurriedApproaches {
public:
    explicit HurriedApproaches(const CoarseSearch& coarse_search)
        : coarse_search_(coarse_search), graph_(coarse_search.graph()),
          platforms_(coarse_search.search().grid().platforms()) {}

    /// All that they cross, from the last places to wait. Empty if there is none.
    Bounds to(const Traveller& traveller) const {
        Bounds crossed;
        const auto is_in_range = [&](NodeId node) {
            return distance_between(traveller.reach, graph_[node].feet) < platforms_.range();
        };
        for (NodeId node = spawn_node; node < graph_.size(); ++node) {
            const std::optional<Link>& arrival = graph_[node].arrival;
            if (arrival && is_in_range(node) && !is_in_range(arrival->from) && !leads_to_a_wait(node, traveller)) {
                crossed = crossed.including(approach_to(arrival->from, traveller));
            }
        }
        for (const CoarseSearch::UnwatchedPass& pass : coarse_search_.unwatched_passes()) {
            if (pass.crossed.overlaps(traveller.reach) &&
                !platforms_.far_range_of(traveller).contains({graph_[pass.from].feet, graph_[pass.from].feet})) {
                crossed = crossed.including(approach_to(pass.from, traveller));
            }
        }
        return crossed.empty() || traveller.watched_from.contains(crossed) ? Bounds{} : crossed.grown(room_on_a_bank);
    }

private:
    const Link* idle_link(NodeId node) const {
        const auto found = std::ranges::find_if(graph_[node].links, [&](const Link& link) {
            return link.has_macro() && graph_.macros()[link.macro].until == Until::next_cell &&
                   graph_.macros()[link.macro].segments.front().pad == Pad{};
        });
        return found == graph_[node].links.end() ? nullptr : &*found;
    }

    bool is_held(NodeId node) const {
        return graph_[node].cell.on_ground() || graph_[node].cell.gait == Gait::climbing ||
               graph_[node].cell.gait == Gait::swimming;
    }

    /// The moments of such a platform are chosen before it is boarded.
    bool is_started_by_a_signal(NodeId node) const {
        const World& world = coarse_search_.search().world();
        const std::optional<std::size_t> platform = platform_under(graph_[node], world);
        return platform && graph_[node].cell.lean && !world.map().wiring().of_platform(*platform).when.empty();
    }

    bool can_wait_at(NodeId start) const {
        constexpr double furthest_slide = 2;
        constexpr int most_links = 16;
        if (graph_[start].carried) {
            return !is_started_by_a_signal(start);
        }
        const Link* link = idle_link(start);
        for (int links = 0; link != nullptr && links < most_links; ++links, link = idle_link(link->to)) {
            if (link->to < spawn_node || !is_held(link->to) ||
                std::abs(graph_[link->to].feet.x - graph_[start].feet.x) > furthest_slide) {
                return false;
            }
        }
        return is_held(start) &&
               coarse_search_.search().grid().facts().seconds_left(coarse_search_.game_at(start).state()) == 0;
    }

    /// By the next macro action at the latest, and in the platform's range.
    bool leads_to_a_wait(NodeId node, const Traveller& traveller) const {
        return can_wait_at(node) || std::ranges::any_of(graph_[node].links, [&](const Link& link) {
                   return link.to >= spawn_node && !graph_[link.to].carried &&
                          distance_between(traveller.reach, graph_[link.to].feet) < platforms_.range() &&
                          can_wait_at(link.to);
               });
    }

    /// Nothing for a plain flight from within the far range, or for a way that other platforms time.
    Bounds approach_to(NodeId node, const Traveller& traveller) const {
        Bounds crossed = Bounds{}.including(graph_[node].feet);
        bool hurries = false;
        for (; !can_wait_at(node) && graph_[node].arrival; node = graph_[node].arrival->from) {
            hurries = hurries || (is_held(node) && (!graph_[node].cell.lean || is_started_by_a_signal(node)));
            crossed = crossed.including(graph_[graph_[node].arrival->from].feet);
        }
        const bool is_far = !graph_[node].cell.lean && !platforms_.far_range_of(traveller).contains(crossed);
        return hurries || is_far ? crossed : Bounds{};
    }

    const CoarseSearch& coarse_search_;
    const Graph& graph_;
    const PlatformPhases& platforms_;
};

/// Those for which the region that they would be watched from is `wanted`.
std::vector<FarWatch> with_hurried_approaches(const CoarseSearch& coarse_search,
                                              const std::function<bool(const Traveller&, const Bounds&)>& wanted) {
    std::vector<FarWatch> watches;
    const HurriedApproaches approaches{coarse_search};
    for (const Traveller& traveller : coarse_search.search().grid().platforms().travellers()) {
        if (const Bounds way = traveller.pursues ? Bounds{} : approaches.to(traveller);
            !way.empty() && wanted(traveller, way)) {
            watches.push_back({traveller.platform, way});
        }
    }
    return watches;
}

std::vector<FarWatch> with_far_banks(const CoarseSearch& coarse_search,
                                     const std::function<bool(const Traveller&, const ReachedGround&)>& wanted) {
    const PlatformPhases& phases = coarse_search.search().grid().platforms();
    const std::span<const Traveller> travellers = phases.travellers();
    if (travellers.empty()) {
        return {};
    }
    const ReachedGround ground{coarse_search};
    std::vector<FarWatch> watches;
    for (const Traveller& traveller : travellers) {
        if (!traveller.watched_from.contains(phases.far_range_of(traveller)) && !traveller.pursues &&
            wanted(traveller, ground) && ground.has_far_bank(traveller)) {
            watches.push_back({traveller.platform, phases.far_range_of(traveller)});
        }
    }
    return watches;
}

} // namespace

std::vector<FarWatch> platforms_boarded_from_afar(const CoarseSearch& coarse_search, std::span<const Timing> timings) {
    return with_far_banks(coarse_search, [&](const Traveller& traveller, const ReachedGround& ground) {
        const auto boards_tightly = [&](const Timing& timing) {
            return timing.seconds < usually_wide_enough &&
                   distance_between(traveller.reach, timing.to) < coarse_search.search().tuning().body_height;
        };
        return coarse_search.search().level().platforms[traveller.platform].solid && !ground.has_near_bank(traveller) &&
               (!ground.has_boarded(traveller) || std::ranges::any_of(timings, boards_tightly));
    });
}

std::vector<FarWatch> platforms_approached_tightly(const CoarseSearch& coarse_search,
                                                   const std::optional<Walkthrough>& route) {
    const double least = std::max(route ? window_worth_seeking(coarse_search.graph(), *route) : 0.0,
                                  coarse_search.search().request().least_window_seconds);
    const auto is_tight = [&](const Traveller& traveller, const Bounds& way) {
        const auto is_on_it = [&](const Timing& timing) {
            return is_too_tight(timing.seconds, least) &&
                   distance_between(way.including(traveller.reach), timing.at) < room_on_a_bank;
        };
        return traveller.watched_from.empty() && (!route || std::ranges::any_of(route->timings, is_on_it));
    };
    if (route && !is_too_tight(tightest_window(route->timings), least)) {
        return {};
    }
    return with_hurried_approaches(coarse_search, is_tight);
}

std::vector<FarWatch> far_platforms_by(const CoarseSearch& coarse_search, std::span<const Bounds> missed,
                                       FarApproach approach) {
    BoxIndex index;
    std::ranges::for_each(missed, [&](const Bounds& each) { index.insert(each, 0); });
    index.finish();
    const PlatformPhases& platforms = coarse_search.search().grid().platforms();
    const auto is_by_a_miss = [&](const Traveller& traveller, const auto& /*ground*/) {
        return overlaps_any(index, traveller.reach.grown(platforms.longest_jump()), [](std::uint32_t) { return true; });
    };
    if (approach == FarApproach::by_a_flight) {
        return with_far_banks(coarse_search, is_by_a_miss);
    }
    return with_hurried_approaches(coarse_search, is_by_a_miss);
}

} // namespace coyote::solver
