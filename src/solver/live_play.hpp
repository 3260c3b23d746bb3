#pragma once

#include "solver/search.hpp"
#include "solver/windows/replay.hpp"

#include <deque>

namespace coyote::solver {

/// The full game, with its enemies and Box2D's props, played a step at a time.
class LivePlay {
public:
    explicit LivePlay(const Search& search) : search_(search) { replay({}, {}); }

    const GameState& state() const { return now_.state; }
    const Controls& controls() const { return now_.controls; }
    const Events& events() const { return events_; }
    const Props& props() const { return *props_; }
    Micros now() const { return state().clock.now(); }

    /// It acts in the next step.
    void take(const StampedInput& input);
    void advance();

    /// A copy to look ahead in, with the enemies that a player who stays within `metres` can meet.
    Rollout rollout(double metres) const;

    struct Made {
        Micros began{};
        Cell cell;
        Vec2 feet;
        MacroId macro = 0;
    };

    /// The macro actions so far, which whoever makes one adds to.
    std::vector<Made>& macros() { return macros_; }

    void go_back_to(Micros time);

    /// Begins again, and plays these inputs up to a time.
    void replay(std::vector<StampedInput> inputs, Micros until);

    Tape tape() const;

    /// All that has been played, to come back to after trying something else.
    struct Attempt {
        std::vector<StampedInput> inputs;
        std::vector<Made> macros;
        Micros end{};
    };
    Attempt attempt() const { return {inputs_, macros_, now()}; }
    void restore(Attempt attempt);

    /// Before the first step. From then on, `recording` follows the play.
    void record() { recording_.emplace(search_.request().world, search_.tuning()); }
    const std::optional<Replay>& recording() const { return recording_; }

private:
    struct Snapshot {
        GameState state;
        Controls controls;
        std::size_t inputs = 0;
    };

    void play_on(Micros until);

    const Search& search_;
    Snapshot now_;
    std::unique_ptr<LiveProps> props_;
    Events events_;
    std::vector<StampedInput> inputs_;
    std::deque<Snapshot> recent_; ///< None in a level with props, which cannot be put back.
    std::vector<Made> macros_;
    std::optional<Replay> recording_;
};

void advance(LivePlay& play, const Pad& pad);

} // namespace coyote::solver
