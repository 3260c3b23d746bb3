#pragma once

#include "physics/collision_map.hpp"

#include <array>

namespace coyote {

/// The step that is being taken, as the level's moving parts see it.
struct CollisionFrame {
    double seconds_before = 0;
    double seconds_after = 0;
    std::span<const PartMotion> pieces; ///< In the order of CollisionMap::pieces.
    const LevelState* level = nullptr;  ///< Null: as the level begins.
    bool all_blocks_solid = false;      ///< For finding a place that stays free.
    bool pieces_frozen = false;         ///< For looking ahead: they stay where `pieces` leaves them.
};

/// Which edges a cast can hit.
struct CastFilter {
    std::optional<PartId> only;
    std::optional<PartId> open; ///< A one-way part that is being dropped through.
    bool solids = true;
    bool one_ways = true;
    bool moved_parts = true;
};

struct Hit {
    double share = 0; ///< Of the move, before the box is a skin away.
    Vec2 normal;
    Edge edge;
};

struct MovedPart {
    PartId id = 0;
    PartMotion motion;
};

/// What is near one body during one step, with every moving part where that step leaves it.
/// The index is asked once, and again only if a cast reaches past what was fetched.
class CollisionQuery {
public:
    /// A region this much larger than the way of a cast needs no second fetch.
    static constexpr double cast_margin = 3 * skin;

    CollisionQuery(const CollisionMap& map, const CollisionFrame& frame, const Bounds& region);
    CollisionQuery(const CollisionQuery&) = delete;
    CollisionQuery& operator=(const CollisionQuery&) = delete;
    ~CollisionQuery() = default;

    /// The first thing that a moving box runs into.
    std::optional<Hit> cast(const Bounds& box, Vec2 move, const CastFilter& filter = {});

    /// The way out of the solid edge that the box is deepest in, if it overlaps any.
    std::optional<Vec2> deepest_overlap(const Bounds& box, std::optional<PartId> only = {});

    /// Calls `visit` with a box round all that each nearby edge crosses in the step.
    template <typename Visit>
    void for_each_swept_edge(const Visit& visit) const {
        for (const Edge& edge : edges_) {
            visit(moved_.empty() ? edge.bounds() : edge.bounds().grown(travel_of(edge.part)));
        }
    }

    bool has_one_ways() const { return std::ranges::find(edges_, Sides::top, &Edge::sides) != edges_.end(); }
    const Part& part(PartId id) const { return map_.part(id); }

    /// The nearby parts that moved in this step. A cast may add to the list.
    std::span<const MovedPart> moved_parts() const { return moved_; }
    const PartMotion* motion_of(PartId id) const;

    /// How fast a point fixed to a part is going.
    Vec2 velocity_at(PartId id, Vec2 point) const;

private:
    void cover(const Bounds& needed);
    void add_pieces(std::size_t first, std::size_t end);
    void add_moving_part(PartId id, const PartMotion& motion);
    double travel_of(PartId id) const;
    bool passes(const Edge& edge, const CastFilter& filter) const;

    static constexpr std::size_t usual_edges = 48;
    static constexpr std::size_t scratch_bytes = 16384;

    const CollisionMap& map_;
    CollisionFrame frame_;
    Bounds region_;
    std::array<std::byte, scratch_bytes> scratch_; ///< Left unset: clearing it would cost more than the step.
    std::pmr::monotonic_buffer_resource memory_{scratch_.data(), scratch_.size()};
    std::pmr::vector<Edge> edges_{&memory_};
    std::pmr::vector<MovedPart> moved_{&memory_};
    std::pmr::vector<Vec2> corners_{&memory_};
};

/// What stops a look or a blow on its way from one point to another.
std::optional<Hit> first_wall(const CollisionMap& map, const CollisionFrame& frame, Vec2 from, Vec2 to);

} // namespace coyote
