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

    const World& world() const { return *world_; }
    const Tuning& tuning() const { return tuning_; }

    /// `tuning()` with the settings sent since the last step: what a slider should show.
    Tuning upcoming_tuning() const;

    const Controls& controls() const { return controls_; }
    const GameState& state() const { return state_; }

    /// The state one step earlier, to draw between the two.
    const GameState& previous_state() const { return previous_; }

    /// What happened in the last step.
    const Events& events() const { return events_; }

    /// How each of `world().map().pieces()` moved in the last step.
    std::span<const PartMotion> prop_motions() const { return props_->motions(); }

    std::vector<DebugShape> debug_shapes() const { return props_->debug_shapes(); }

    /// A tape that replays this play exactly, up to now.
    Tape recording() const;

private:
    void take_due_inputs();

    std::shared_ptr<const World> world_;
    Tuning starting_tuning_;
    Tuning tuning_;
    std::vector<StampedInput> inputs_; ///< In time order.
    std::size_t inputs_taken_ = 0;
    Controls controls_;
    GameState state_;
    GameState previous_;
    std::unique_ptr<LiveProps> props_;
    Events events_;
};

} // namespace coyote
