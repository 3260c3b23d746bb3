#pragma once

#include "analysis/trail.hpp"

namespace coyote {

/// The latest jump that coyote time allows off a ledge.
struct LateJump {
    Outline stretch; ///< From where the feet leave the ledge to the take-off.
    Trail flight;
};

/// The jumps from one place in a level, steered the way the player faces.
struct JumpArcs {
    Trail tap;                    ///< From rest.
    Trail held;                   ///< From rest.
    Trail running;                ///< Held, from top speed.
    std::optional<LateJump> late; ///< If a short run leads off a ledge.
};

/// The player of `state` must be on the ground. Props stay where `props` has them.
JumpArcs jump_arcs(const World& world, Tuning tuning, const GameState& state, std::span<const PartMotion> props);

/// `state` with its player, who is on the ground, running the way that they face.
GameState moving_at(GameState state, double speed);

/// `state` with its player standing on the ground under a point, or on top of the solid that the point is in.
std::optional<GameState> standing_under(Vec2 point, const World& world, const Tuning& tuning, GameState state,
                                        std::span<const PartMotion> props);

} // namespace coyote
