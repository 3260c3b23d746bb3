#pragma once

#include "solver/pad.hpp"
#include "solver/solution.hpp"
#include "solver/solve.hpp"

namespace coyote::solver {

/// A tape played through the full game, kept so that each of its jumps can be tried again earlier and later.
class Replay {
public:
    Replay(std::shared_ptr<const World> world, const Tuning& tuning, const Tape& tape);

    bool reaches_the_goal() const { return finished_; }
    const std::vector<Vec2>& path() const { return path_; }

    /// Jumps in the midst of a fight are not counted.
    std::size_t jump_count() const { return legs_.size(); }

    RouteJump measured(std::size_t jump) const;

    /// The window that the same jump, with the same run-up, has under a tuning. It is 0 if no press makes it.
    Takeoff window_under(std::size_t jump, Tuning tuning) const;

private:
    enum class Hold : std::uint8_t { ground, wall, spring, goal };

    /// From a press of jump to the next thing that holds the body. Steps are indices into `pads_`.
    struct Leg {
        JumpKind kind = JumpKind::ground;
        Vec2 from;
        std::size_t run_up = 0; ///< The first step after the last hold.
        std::size_t press = 0;
        std::size_t jump = 0;
        std::size_t end = 0;
        std::optional<Hold> hold;
        Mover arrival;
    };

    /// The game before a step, less its enemies.
    struct StepSnapshot {
        std::size_t step = 0;
        GameState state;
        Controls controls;
        std::vector<PartMotion> props;
    };

    class Trials;

    void note(const GameState& before, const GameState& state, const Events& events);
    const StepSnapshot& snapshot_before(std::size_t step) const;

    std::shared_ptr<const World> world_;
    Tuning tuning_;
    std::vector<Pad> pads_;
    std::vector<Vec2> path_;
    std::vector<bool> grounded_; ///< At each point of the path.
    std::vector<StepSnapshot> snapshots_;
    std::vector<Leg> legs_;
    std::size_t last_hold_ = 0;
    bool finished_ = false;
};

/// Plays a tape through the full game and measures its windows. Nothing if it does not reach the goal.
std::optional<Walkthrough> walk_through(const Request& request, Tape tape);

} // namespace coyote::solver
