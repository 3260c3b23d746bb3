#pragma once

#include "physics/collision_map.hpp"

#include <vector>

class b2Body;
class b2World;

namespace coyote {

/// Keeps light bodies stable under heavy ones. Box2D's joints and contacts hold up to a mass ratio of about 10 to 1, so
/// a body that bears more is given more inertia for as long as it does. Its weight stays the same.
class MassRatios {
public:
    MassRatios() = default;
    /// `bodies` has one, or null, for each of the map's pieces.
    MassRatios(const Level& level, const CollisionMap& map, std::span<b2Body* const> bodies);

    /// Call before each step.
    void limit(b2World& world);

private:
    struct Piece {
        b2Body* body = nullptr;
        std::uint32_t prop = 0;
        PropKind kind = PropKind::crate;
        float mass = 0; ///< Its own, in kilograms.
        float inertia = 0;
        float scale = 1;
    };
    /// Props that are in contact. The figures are those of the whole group, and are kept at its root.
    struct Group {
        std::uint32_t parent = 0;
        float crate_kilograms = 0;
        float heaviest_crate = 0;
    };

    std::uint32_t root_of(std::uint32_t prop);

    std::vector<Piece> pieces_;
    std::vector<Group> groups_; ///< One for each prop.
};

} // namespace coyote
