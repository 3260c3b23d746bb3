#include "solver/far_platforms.hpp"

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

std::vector<std::size_t> with_far_banks(const CoarseSearch& coarse_search,
                                        const std::function<bool(const Traveller&, const ReachedGround&)>& wanted) {
    const std::span<const Traveller> travellers = coarse_search.search().grid().platforms().travellers();
    if (travellers.empty()) {
        return {};
    }
    const ReachedGround ground{coarse_search};
    std::vector<std::size_t> platforms;
    for (const Traveller& traveller : travellers) {
        if (!traveller.is_watched_from_afar && !traveller.pursues && wanted(traveller, ground) &&
            ground.has_far_bank(traveller)) {
            platforms.push_back(traveller.platform);
        }
    }
    return platforms;
}

} // namespace

std::vector<std::size_t> platforms_boarded_from_afar(const CoarseSearch& coarse_search,
                                                     std::span<const Timing> timings) {
    return with_far_banks(coarse_search, [&](const Traveller& traveller, const ReachedGround& ground) {
        const auto boards_tightly = [&](const Timing& timing) {
            return timing.seconds < usually_wide_enough &&
                   distance_between(traveller.reach, timing.to) < coarse_search.search().tuning().body_height;
        };
        return coarse_search.search().level().platforms[traveller.platform].solid && !ground.has_near_bank(traveller) &&
               (!ground.has_boarded(traveller) || std::ranges::any_of(timings, boards_tightly));
    });
}

std::vector<std::size_t> far_platforms_by(const CoarseSearch& coarse_search, std::span<const Bounds> missed) {
    BoxIndex index;
    std::ranges::for_each(missed, [&](const Bounds& each) { index.insert(each, 0); });
    index.finish();
    const PlatformPhases& platforms = coarse_search.search().grid().platforms();
    return with_far_banks(coarse_search, [&](const Traveller& traveller, const ReachedGround& /*ground*/) {
        return overlaps_any(index, traveller.reach.grown(platforms.longest_jump()), [](std::uint32_t) { return true; });
    });
}

} // namespace coyote::solver
