#pragma once

#include "level/wiring.hpp"
#include "physics/box_index.hpp"
#include "physics/part.hpp"
#include "physics/platform_motion.hpp"

namespace coyote {

/// A level's parts and fixed edges, indexed by place. Built once and then only read.
class CollisionMap {
public:
    explicit CollisionMap(const Level& level);

    const Part& part(PartId id) const { return parts_[id]; }
    const WiringTable& wiring() const { return wiring_; }
    bool has_blocks() const { return has_blocks_; }

    /// Whether an entity's `when` lets it be there, and nothing has taken it away. A null state is the level's
    /// beginning.
    bool is_there(EntityId entity, const LevelState* state) const {
        return signals_allow(entity, state == nullptr ? std::span<const SignalId>{} : state->signals) &&
               (state == nullptr || !state_of(state->entities, entity).gone);
    }
    bool signals_allow(EntityId entity, std::span<const SignalId> signals) const;

    /// A platform's own time at a level time.
    double platform_seconds(std::size_t platform, double level_seconds, const LevelState* state) const;
    Pose platform_pose(std::size_t platform, double level_seconds, const LevelState* state) const {
        return platform_pose(platform, platform_seconds(platform, level_seconds, state));
    }

    /// At its own time.
    Pose platform_pose(std::size_t platform, double seconds) const { return platforms_[platform].at(seconds); }

    const PlatformMotion& platform_motion(std::size_t platform) const { return platforms_[platform]; }
    bool platform_moves(std::size_t platform) const { return platforms_[platform].moves(); }

    /// Whether a platform ever comes into a box, or a one-way one through its bottom.
    bool swept_by_a_platform(const Bounds& box) const;

    /// The bodies of all props, in the order of the level's props. A bridge's planks run from left to right.
    std::span<const PropPiece> pieces() const { return pieces_; }

    /// A prop's pieces, and how far to either side they can ever be.
    struct PropReach {
        std::size_t first_piece = 0;
        std::size_t end_piece = 0;
        double left = -Bounds::far;
        double right = Bounds::far;
    };

    /// All that can come between two places, among others, in the order of the level's props.
    std::span<const PropReach> props_between(double left, double right) const {
        if (prop_columns_.empty() || !(right - left <= column_width_)) {
            return prop_reaches_;
        }
        const auto last = static_cast<double>(prop_columns_.size() - 1);
        return prop_columns_[static_cast<std::size_t>(std::clamp((left - columns_left_) / column_width_, 0.0, last))];
    }

    /// The first of a prop's.
    std::size_t piece_of_prop(std::uint32_t prop) const {
        return static_cast<std::size_t>(std::ranges::lower_bound(pieces_, prop, {}, &PropPiece::prop) -
                                        pieces_.begin());
    }

    /// Visits the fixed edges in a region, and the platforms whose routes come into it.
    template <typename VisitEdge, typename VisitPlatform>
    void query(const Bounds& region, const VisitEdge& visit_edge, const VisitPlatform& visit_platform) const {
        index_.query(region, [&](std::uint32_t item) {
            const Entry& entry = entries_[item];
            if (entry.edge_count == 0) {
                visit_platform(entry.part);
            }
            for (const Edge& edge : std::span{edges_}.subspan(entry.first_edge, entry.edge_count)) {
                if (edge.bounds().overlaps(region)) {
                    visit_edge(edge);
                }
            }
        });
    }

private:
    /// A leaf of the index: a short run of fixed edges or, with none, a platform.
    struct Entry {
        PartId part = 0;
        std::size_t first_edge = 0;
        std::size_t edge_count = 0;
        Bounds bounds;
    };

    PartId add_part(Part part);
    void add_block(const Entity& entity, EntityId id);
    void add_prop(const Prop& prop, std::uint32_t index);
    void index_props(const Bounds& level);
    void add_fixed_edges(PartId part, const Outline& points, Shape shape);

    WiringTable wiring_;
    std::vector<bool> is_door_; ///< For each entity, in a level with signals.
    bool has_blocks_ = false;
    std::vector<Part> parts_;
    std::pmr::vector<Edge> edges_;
    std::vector<PlatformMotion> platforms_;
    std::vector<PropPiece> pieces_;
    std::vector<PropReach> prop_reaches_;
    std::vector<std::vector<PropReach>> prop_columns_; ///< Those that reach into each column, or into the next.
    double columns_left_ = 0;
    double column_width_ = 0;
    std::vector<Entry> entries_;
    BoxIndex index_;
};

} // namespace coyote
