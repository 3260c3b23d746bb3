#pragma once

#include "repair/adjustments.hpp"

namespace coyote::repair {

/// An object of this size or less is moved as a whole.
constexpr double widest_small_object = 8;

/// Extends the ledge under `foot` in the direction of `towards`. Its object is reshaped; tiles get a slab.
std::optional<Adjustment> ledge_extension(const Site& site, Vec2 foot, Vec2 towards);

/// The object that has a corner at the end of the ledge under `foot`, on the side of `towards`.
std::optional<tiled::ObjectRef> object_of_ledge(const Site& site, Vec2 foot, Vec2 towards);

/// Adds one object.
tiled::MapEdit addition(const tiled::Map& map, ObjectKind kind, const Bounds& box);

} // namespace coyote::repair
