#pragma once

#include "physics/collision_map.hpp"

namespace coyote {

/// Planks much lighter than their load make Box2D's joints stretch and shake.
constexpr double plank_kilograms = 8;

constexpr float rope_stiffness = 400'000; // N/m
constexpr float rope_damping = 50'000;    // N·s/m

/// A bridge's planks at rest: along a parabola, joined at their upper corners, and tied to those of its rectangle.
std::vector<PropPiece> planks_of(const Prop& bridge);

} // namespace coyote
