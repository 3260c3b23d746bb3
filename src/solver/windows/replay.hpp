#pragma once

#include "input/tape.hpp"
#include "solver/windows/route_log.hpp"

#include <functional>

namespace coyote::solver {

/// A play of the full game from the spawn, kept so that it can go on from any of its steps.
class Replay {
public:
    /// With no steps yet.
    Replay(std::shared_ptr<const World> world, const Tuning& tuning);
    Replay(std::shared_ptr<const World> world, const Tuning& tuning, const Tape& tape);
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;
    ~Replay() = default;

    /// A step, with the controls that it saw.
    void add(const Controls& controls, const GameState& state, std::span<const PartMotion> pieces,
             const Events& events);

    /// Forgets what came after an earlier state.
    void cut_back_to(const GameState& state);

    bool reaches_the_goal() const { return log()[log().steps()].caught == Hold::goal; }
    const RouteLog& log() const { return *log_; }

    /// The game before a step, with its enemies and props live, but for those far away.
    Rollout game_at(std::size_t step) const;

private:
    /// It leaves out what is far away, so that its size does not grow with the level.
    struct Keyframe {
        GameState state;
        Controls controls;
        std::vector<std::pair<std::uint32_t, PartMotion>> pieces;
    };

    void keep(const GameState& state, const Controls& controls, std::span<const PartMotion> pieces);

    std::shared_ptr<const World> world_;
    Tuning tuning_;
    std::vector<PartMotion> pieces_at_first_;
    std::optional<RouteLog> log_;
    std::vector<Pad> pads_; ///< As they were played.
    std::vector<Keyframe> keyframes_;
    std::size_t steps_apart_;
};

/// Makes a change that may move platforms, and with one of them a player who rides it.
void shift_platforms(Rollout& game, const std::function<void()>& change);

/// Puts every platform where it will be in `seconds`, and with it a player who rides one.
void shift_platforms(Rollout& game, double seconds);

} // namespace coyote::solver
