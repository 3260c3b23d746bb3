#pragma once

#include "game/rollout.hpp"
#include "solver/walkthrough.hpp"

namespace coyote::playtest {

/// Keeps what went wrong lately, to name the likely cause of a death.
class Blame {
public:
    /// An input is `error` seconds late, in a window of that many seconds.
    void slip(solver::InputKind kind, double error, double window);

    /// The player has come through to safety.
    void forget_slips() { worst_ = {}; }

    /// Call after each step.
    void observe(const Rollout& game);

    std::string cause_of(const Died& death, const Rollout& game) const;

    /// Where it happened, or for a fall where the player left the ground.
    Vec2 place_of(const Died& death) const { return death.cause == DeathCause::fall ? last_ground_ : death.at; }

private:
    struct Slip {
        solver::InputKind kind = solver::InputKind::jump;
        double share = 0; ///< Of the way from the middle of its window to the end; negative if early.
    };

    Slip worst_;
    Vec2 last_ground_;
    std::string attacker_; ///< "a scorpion"
    double struck_at_ = -Bounds::far;
};

} // namespace coyote::playtest
