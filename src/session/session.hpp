#pragma once

#include "game/state.hpp"
#include "game/world.hpp"
#include "input/controls.hpp"
#include "input/tape.hpp"
#include "physics/props.hpp"

#include <memory>

namespace coyote {

/// One play of one level: feeds stamped inputs to the step, and keeps them as a recording.
class Session {
public:
    /// Starts at the spawn with `tuning`. The inputs of `script` act at their stamps.
    Session(std::shared_ptr<const World> world, const Tuning& tuning, std::vector<StampedInput> script = {});

    /// Stamps a live input with the earliest time not yet simulated, so that it acts in the next step.
    void send(const Input& input);

    /// Takes one fixed step.
    void step();

    const World& world() const;
    const Tuning& tuning() const;

    /// `tuning()` with the settings sent since the last step: what a slider should show.
    Tuning upcoming_tuning() const;

    const Controls& controls() const;
    const GameState& state() const;

    /// The state one step earlier, to draw between the two.
    const GameState& previous_state() const;

    /// What happened in the last step.
    const Events& events() const;

    std::vector<DebugShape> debug_shapes() const;

    /// A tape that replays this play exactly, up to now.
    Tape recording() const;
};

} // namespace coyote
