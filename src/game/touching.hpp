#pragma once

#include "game/world.hpp"

namespace coyote {

// Whether a body meets an entity, which may itself be moving.

/// How far along `path` a box of `size`, with its feet on that through a step, first touches an entity.
std::optional<double> first_touch(const World& world, const CollisionFrame& frame, std::span<const Vec2> path,
                                  Vec2 size, const Entity& entity);

/// Whether a box that stands at `pose` overlaps an entity at the end of a step.
bool overlaps(const World& world, const CollisionFrame& frame, const Entity& entity, const Bounds& box,
              const Pose& pose = {});

/// Whether a box may be neither wholly inside an entity nor wholly outside it, as with any that is carried.
bool may_straddle(const Bounds& box, const Entity& entity);

/// Round a box of `size` with its feet on `path`.
Bounds swept_by(std::span<const Vec2> path, Vec2 size);

/// Both pass over hazards that are not there. The default frame is the level as it begins.
bool meets_hazard(const World& world, const CollisionFrame& frame, std::span<const Vec2> path, Vec2 size);
bool touches_hazard(const World& world, const Bounds& box, const CollisionFrame& frame = {});

/// Whether an entity is in a box at any time, whatever the signals. One on a prop is taken to stay near where it began.
bool ever_touches(const World& world, const Bounds& box, const Entity& entity);

/// Of two boxes that overlap.
inline Bounds common_part(const Bounds& one, const Bounds& other) {
    return {{std::max(one.min.x, other.min.x), std::max(one.min.y, other.min.y)},
            {std::min(one.max.x, other.max.x), std::min(one.max.y, other.max.y)}};
}

} // namespace coyote
