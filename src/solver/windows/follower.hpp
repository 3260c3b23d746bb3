#pragma once

#include "solver/windows/legs.hpp"

namespace coyote::solver {

/// Plays the legs of a route from wherever the game stands. On the ground it steers by what it sees, so that one
/// leg's error does not carry into the next. It is a value: copy it with the game to look ahead.
class Follower {
public:
    enum class Stage : std::uint8_t {
        walking,     ///< To the waiting place, and waiting there.
        approaching, ///< The mark.
        acting,      ///< Playing the script.
        homing,      ///< Steering to where the route came down.
        lost
    };

    /// To come down this many legs further on is still to arrive.
    static constexpr std::size_t most_skipped = 5;

    /// The legs must outlive it.
    Follower(std::span<const Leg> legs, std::size_t leg, const Rollout& game);

    /// Plays `script`, which began at the route's `step`, in place of the rest of the leg. The leg's own inputs begin
    /// `lead` seconds into it.
    void take_over(const Rollout& game, Script script, std::size_t step, double lead);

    /// For a script that begins before its leg does.
    void must_also_have(std::span<const Effect> effects) {
        effects_due_.insert(effects_due_.begin(), effects.begin(), effects.end());
    }

    Pad pad(const Rollout& game);

    /// Call after each step.
    void observe(const Rollout& game);

    /// Plays its next pad, for a stride if it can, but for no more than `seconds`. It has then yet to observe.
    void play(Rollout& game, double seconds = Bounds::far);

    void take_no_strides() { takes_strides_ = false; }

    /// The count of legs once it is past the last.
    std::size_t index() const { return index_; }
    const Leg& leg() const { return legs_[index_]; }
    std::span<const Leg> legs() const { return legs_; }
    Stage stage() const { return stage_; }

    /// Whether it must now either brake or set off.
    bool is_at_waiting_place(const Rollout& game) const;

    /// It stays at the waiting place until this level time.
    void wait_until(double seconds) { set_off_at_ = seconds; }
    void keep_the_routes_time() { wait_until(leg().walk.waits_until); }
    bool is_waiting(const Rollout& game) const {
        return stage_ == Stage::walking && game.seconds() + 0.5 / game.tuning().hz < set_off_at_;
    }

    /// The script begins this many seconds of running after the mark.
    void aim(double seconds) { aim_ = seconds; }
    double seconds_past_mark(const Rollout& game) const;

    Script& script() { return script_; }
    const Script& script() const { return script_; }
    double seconds_into_script(const Rollout& game) const { return game.seconds() - script_began_; }

private:
    void enter(std::size_t leg, const Rollout& game);
    void set_off(const Rollout& game);
    void act(const Rollout& game);
    double mark(const Rollout& game) const;
    double run_up(const Rollout& game) const;
    Pad walk_to(const Rollout& game, double x, bool stops) const;
    std::optional<Pad> approach(const Rollout& game);
    std::optional<double> errand(const Rollout& game) const;
    const Arrival& destination() const;
    Pad home(const Rollout& game) const;
    void watch_act(const Rollout& game);
    bool is_caught(const Rollout& game) const;
    std::optional<std::size_t> leg_reached(const Rollout& game) const;

    std::span<const Leg> legs_;
    std::size_t index_ = 0;
    Stage stage_ = Stage::walking;
    Script script_;
    std::vector<Effect> effects_due_;
    std::optional<double> backs_up_to_;
    double aim_ = 0;
    bool has_flown_ = false;
    bool takes_strides_ = true;
    int side_; ///< That is held.

    // Level times.
    double set_off_at_ = 0;
    double script_began_ = 0;
    double act_begins_ = 0;
    double deadline_ = 0;
    double turned_at_ = -Bounds::far;
};

/// Plays on until the follower comes to leg `until`, and returns whether it did and could stay there.
bool follow(Rollout& game, Follower& follower, std::size_t until, const std::function<void()>& after_step = {});

/// How fast a belt or the wind takes the player to the right.
double drift_of(const Rollout& game);

/// The player's feet.
Vec2 in_frame(const Rollout& game, Frame frame);

} // namespace coyote::solver
