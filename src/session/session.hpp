#pragma once

#include "game/world.hpp"
#include "input/tape.hpp"
#include "physics/props.hpp"
#include "session/history.hpp"

namespace coyote {

/// A starting state and the inputs since.
struct Recording {
    std::shared_ptr<const World> world;
    Tuning tuning;
    std::optional<Start> start;
    std::vector<StampedInput> inputs; ///< Those that steps have taken, in order.
    std::vector<Snapshot> keyframes;  ///< The moments at which Box2D's world was new: the start, and each respawn.
};

/// A moment that a session can be put back to.
struct SaveState {
    Recording recording;
    Snapshot moment;
};

/// One play of one level: feeds stamped inputs to the step, records them, and can go back.
class Session {
public:
    /// Starts at the spawn, or at `start`. The inputs of `script` act at their stamps.
    Session(std::shared_ptr<const World> world, const Tuning& tuning, std::vector<StampedInput> script = {},
            const std::optional<Start>& start = {});

    /// A live input. It is stamped with the earliest time not yet simulated, so that it acts in the next step.
    void send(const Input& input);

    /// Adds to the script. It must be stamped no earlier than the script's last input.
    void schedule(const StampedInput& input) { script_.push_back(input); }

    /// Whether a tape is playing it.
    bool scripted() const { return !script_.empty(); }

    /// Takes one fixed step. From a moment in the past, that drops what came after it.
    void step();

    const World& world() const { return *recording_.world; }
    const std::shared_ptr<const World>& shared_world() const { return recording_.world; }
    const Tuning& tuning() const { return *now_.tuning; }

    /// What the next step will use, and so what a slider should show. Going back in time moves no slider.
    Tuning upcoming_tuning() const;

    const Controls& controls() const { return now_.controls; }
    const GameState& state() const { return now_.state; }

    /// The state one step earlier, to draw between the two.
    const GameState& previous_state() const { return previous_; }

    /// What happened in the last step.
    const Events& events() const { return now_.events; }

    /// How each of `world().map().pieces()` moved in the last step.
    std::span<const PartMotion> prop_motions() const { return now_.prop_motions; }

    /// Box2D's shapes. While `rewound()`, they are those of the latest moment.
    std::vector<DebugShape> debug_shapes() const { return props_->debug_shapes(&now_.state); }

    /// A tape that replays this play exactly, up to the moment shown.
    Tape recording() const;

    /// Starts to keep a snapshot of every step of the last minute.
    void keep_history();
    const History& history() const { return history_; }

    /// The inputs that steps have taken. Snapshot::inputs_recorded is an index into them.
    std::span<const StampedInput> recorded_inputs() const { return recording_.inputs; }

    /// Shows a moment of the history. It is cheap, and loses nothing until the next `step()`.
    void seek(std::size_t index);

    /// The index in the history of the moment shown.
    std::size_t position() const { return history_.index_at(now_.state.clock.now()); }

    /// Whether the moment shown was reached by `seek` or `restore`, so that `step()` will cut the recording there.
    bool rewound() const { return rewound_; }

    /// Begins a new recording, for a reload or a teleport. Sliders and held directions stay; a script ends.
    void restart(std::shared_ptr<const World> world, const std::optional<Start>& start);

    SaveState save() const;

    /// Exact if the level is the one that was saved; after a reload, it begins a new recording at the same place.
    void restore(const SaveState& saved);

private:
    void begin_recording(std::shared_ptr<const World> world, const Tuning& tuning, const std::optional<Start>& start);
    void make_room_to_play();
    bool due(Micros stamp) const { return stamp < now_.state.clock.next(tuning().hz).end; }
    void take(const StampedInput& input);
    void take_due_inputs();
    void simulate();
    void play_on_from_here();
    void replay_props();
    void resend_live_inputs();

    Recording recording_;
    std::vector<StampedInput> script_;
    std::vector<Input> waiting_;     ///< Sent, but not yet taken.
    std::vector<Input> latest_live_; ///< The last that was taken for each button, the stick and each tunable.
    Snapshot now_;
    GameState previous_;
    std::unique_ptr<LiveProps> props_;
    History history_;
    bool rewound_ = false;
};

/// The tape of a play that began with this tuning, at `start` or else at the spawn.
Tape tape_of(const World& world, const Tuning& tuning, const std::optional<Start>& start,
             std::span<const StampedInput> inputs, Micros length);

/// A play of `tape`, with the tuning that it carries.
Session replay_of(std::shared_ptr<const World> world, const Tape& tape);

} // namespace coyote
