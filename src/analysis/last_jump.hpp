#pragma once

#include "analysis/trail.hpp"
#include "session/session.hpp"

namespace coyote {

/// How much of a play is replayed under another tuning.
enum class Replay : std::uint8_t {
    jump,        ///< From the place of the take-off, so that two tunings compare like with like.
    last_seconds ///< From a few seconds before the landing, wherever the same inputs now lead.
};

/// A jump, or a press that just missed being one, cut out of a session's history so that it outlasts it.
class LastJump {
public:
    static constexpr Micros kept_span = std::chrono::seconds{3};

    /// The latest at or before the moment shown. Nothing if the history has none.
    static std::optional<LastJump> of(const Session& session);

    /// What it was played with.
    const Tuning& tuning() const { return *steps_[before_jump_ + 1].tuning; }

    /// A flight that the history ends in is followed to its landing, so that it compares with a replayed one.
    Trail as_played(const World& world, Replay replay) const;

    /// The same inputs under another tuning, in the world that they were played in. A flight that outlasts them
    /// goes on with the controls as they were at the old landing.
    Trail replayed(const World& world, const Tuning& tuning, Replay replay) const;

private:
    std::size_t first_step(Replay replay) const;
    GameState after_run_up(const World& world, const Tuning& tuning) const;

    std::vector<Snapshot> steps_;
    std::vector<StampedInput> inputs_; ///< Those taken after the first of the steps.
    std::size_t before_jump_ = 0;      ///< An index into the steps.
    Micros last_press_{};              ///< The end of the step in which the last press acted or missed.
    bool cut_short_ = false;
};

} // namespace coyote
