#pragma once

#include "base/time.hpp"
#include "level/level.hpp"
#include "level/level_state.hpp"
#include "physics/edge.hpp"

#include <memory_resource>

namespace coyote {

enum class PartKind : std::uint8_t { fixed, platform, block, piece };

/// One rigid piece of a level that can be stood on or run into.
struct Part {
    PartKind kind = PartKind::fixed;
    std::uint32_t index = 0; ///< Among the level's platforms or entities, or the map's pieces.
    Surface surface;
    bool one_way = false;
    Outline outline; ///< Of a part that moves, about its centre.
    double radius = 0;
    std::optional<PartId> group; ///< The first plank of its bridge, all of which is dropped through at once.
};

/// One Box2D body of a prop: a whole crate or seesaw, or one plank of a bridge.
struct PropPiece {
    std::uint32_t prop = 0; ///< An index into Level::props.
    Vec2 size;
    Pose start;
    PartId part = 0;
};

/// Planks and counterweights meet only crates, since their ends may lie in the rock.
constexpr bool meets_ground(PropKind kind) {
    return kind == PropKind::crate || kind == PropKind::seesaw;
}

/// How a part moved during one step.
struct PartMotion {
    Pose before;
    Pose after;

    PartMotion reversed() const { return {after, before}; }
    bool moved() const { return before != after; }

    /// Where a point that was fixed to the part has got to.
    Vec2 carry(Vec2 point) const {
        return after.position + rotated(point - before.position, after.radians - before.radians);
    }

    /// `carry` for many points, with the sine and the cosine worked out once.
    auto carrier() const {
        return [*this, x_axis = rotated({1, 0}, after.radians - before.radians)](Vec2 point) {
            const Vec2 local = point - before.position;
            return after.position + (local * x_axis.x + turned_left(local) * x_axis.y);
        };
    }
};

enum class Shape : std::uint8_t { line, polygon };

/// The ground that an entity is while it is there.
struct BlockShape {
    Outline points;
    Shape shape = Shape::polygon;
    bool one_way = false;
    Surface surface;
};

/// Nothing for a plain trigger.
std::optional<BlockShape> block_shape_of(const Entity& entity);

/// Adds the edges of an outline that can stop a box. A polygon has its inside on the left.
void append_edges(std::pmr::vector<Edge>& edges, std::span<const Vec2> points, Shape shape, bool one_way, PartId part);

} // namespace coyote
