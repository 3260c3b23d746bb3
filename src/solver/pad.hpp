#pragma once

#include "base/enum_set.hpp"
#include "game/entities.hpp"
#include "game/rollout.hpp"

namespace coyote::solver {

/// The controls in one step, with no stamps, so that it can be played at any time.
struct Pad {
    EnumSet<Button> held;
    EnumSet<Button> pressed; ///< Anew. One that is not also held is a tap.
    Vec2 stick;

    Pad without_presses() const { return {held, {}, stick}; }
    bool steers() const { return held.has(Button::left) || held.has(Button::right) || stick.x != 0; }
    bool operator==(const Pad&) const = default;
};

/// Holds left for -1, right for 1, and nothing for 0.
Pad towards(int side);

Pad holding(Pad pad, Button button);
Pad pressing(Pad pad, Button button);
Pad pad_of(const Controls& controls);

/// The inputs that make `controls` into `pad`.
FixedVector<Input, 3 * button_names.size() + 1> inputs_for(const Pad& pad, const Controls& controls);

void advance(Rollout& game, const Pad& pad);

/// Holds a pad for so long, or until the play is over. Returns whether the player is still alive.
bool survives(Rollout& game, double seconds, const Pad& pad = {});

/// Asks something of the tuning as the zones round the player make it. One that rides a prop is taken where it began.
template <typename Ask>
auto under_zones(const World& world, const Tuning& tuning, const GameState& state, const Ask& ask) {
    return world.play_zones().empty() ? ask(tuning) : ask(zoned_tuning(world, tuning, state, {}));
}

/// With the zones, the powers and what the level locks.
Tuning tuning_now(const Rollout& game);

/// Whether reaching top speed takes a run-up of some metres.
bool is_slow_to_speed_up(const World& world, const Tuning& tuning, const GameState& state);

/// Whether a press in the next step would be a wall jump, if it were no other.
bool is_at_a_wall(const World& world, const Tuning& tuning, const GameState& state);

} // namespace coyote::solver
