#pragma once

#include "movement/memory.hpp"
#include "movement/modes/climbing.hpp"
#include "movement/modes/dashing.hpp"
#include "movement/modes/in_air.hpp"
#include "movement/modes/on_ground.hpp"
#include "movement/modes/on_wall.hpp"
#include "movement/modes/swimming.hpp"
#include "movement/modes/swinging.hpp"
#include "tuning/tuning.hpp"

#include <variant>

namespace coyote {

using MoveMode = std::variant<InAir, OnGround, OnWall, Dashing, Climbing, Swimming, Swinging>;

/// A body that the controller moves. Code outside `movement` asks the questions below, and never reads `mode` or
/// `memory`.
struct Mover {
    Vec2 position; ///< The middle of the bottom edge.
    Vec2 velocity; ///< Its own, without what carries it.
    Vec2 size;     ///< Follows the tuning as soon as there is room.
    int facing = 1;
    MoveMode mode;
    MoveMemory memory;

    /// Null off the ground.
    const Ground* ground() const {
        if (const auto* standing = std::get_if<OnGround>(&mode)) {
            return &standing->ground;
        }
        const std::optional<Ground>* maybe = nullptr;
        if (const auto* dashing = std::get_if<Dashing>(&mode)) {
            maybe = &dashing->ground;
        } else if (const auto* swinging = std::get_if<Swinging>(&mode)) {
            maybe = &swinging->ground;
        }
        return maybe != nullptr && *maybe ? &**maybe : nullptr;
    }
    bool on_ground() const { return ground() != nullptr; }
    Vec2 ground_velocity() const { return on_ground() ? ground()->velocity : Vec2{}; }

    /// Whether a given velocity holds, so that steering does nothing.
    bool is_coasting() const;
    bool is_dashing() const { return std::holds_alternative<Dashing>(mode); }
    bool is_sprinting() const { return memory.dash.sprinting; }
    bool is_wall_sliding() const { return std::holds_alternative<OnWall>(mode); }
    bool is_climbing() const { return std::holds_alternative<Climbing>(mode); }
    bool is_swimming() const { return std::holds_alternative<Swimming>(mode); }
    Vec2 felt_wind() const { return memory.wind.velocity; }

    /// Whether nothing holds it, and no wall or slope slows its fall.
    bool flies_freely() const {
        return !(on_ground() || is_wall_sliding() || is_climbing() || is_swimming() || is_roped() || slide_normal());
    }

    /// Whether a flight goes the same way in long steps as in short ones. It does not during a dash or a kick, while a
    /// dash is due, while a wind sets in or a platform's speed is worn off, or while a hop rises to its least height.
    bool is_alike_at_any_rate(double direction, bool jump_held) const {
        return !is_coasting() && !memory.dash.pressed && memory.wind.share == 1 && direction * memory.air.drift >= 0 &&
               (jump_held || velocity.y <= 0 || position.y >= memory.air.least_peak_y);
    }
    bool is_roped() const { return std::holds_alternative<Swinging>(mode); }
    bool rope_is_taut() const { return is_roped() && std::get<Swinging>(mode).taut; }
    double rope_length() const { return is_roped() ? std::get<Swinging>(mode).length : 0; }
    bool is_crouched() const { return memory.crouched; }
    bool is_dropping_through() const { return memory.drop.has_value(); }
    int wall_side() const { return memory.wall_side; }
    std::optional<PartId> pushed_part() const { return memory.pushed; }
    double landing_speed() const { return memory.landing_speed; }

    // Of the present flight or, on the ground, the last one.
    Flight flight() const { return memory.air.flight; }
    bool has_jumped() const { return memory.air.jumped; }
    Micros takeoff_time() const { return memory.air.since; }
    double takeoff_y() const { return memory.air.start_y; }
    std::optional<Vec2> slide_normal() const { return memory.air.slope; }

    int air_jumps_used() const { return on_ground() ? 0 : memory.air.air_jumps_used; }
    bool air_dash_used() const { return !on_ground() && memory.air.dash_used; }
    Micros dash_ready_at() const { return memory.dash.ready_at; }
    Micros jump_ready_at() const { return memory.jump_ready_at; }
    bool jump_is_held_back() const { return memory.windows.held_back_until().has_value(); }
    bool left_ground_without_jumping(const StepSpan& step) const { return memory.windows.ground_age(step).has_value(); }

    // Whether a press in that step would be such a jump.
    bool in_coyote_time(const StepSpan& step, const Tuning& tuning) const {
        return memory.windows.within_coyote_time(step, tuning.coyote_time * tuning.window_scale);
    }
    bool in_wall_time(const StepSpan& step, const Tuning& tuning) const {
        return memory.windows.within_wall_time(step, tuning.wall_coyote_time * tuning.window_scale);
    }

    bool operator==(const Mover&) const = default;
};

/// The top is lowered by the skins that sweeps leave, so that the body fits a gap of exactly its height.
inline Bounds box_at(Vec2 feet, Vec2 size) {
    return {{feet.x - size.x / 2, feet.y}, {feet.x + size.x / 2, feet.y + size.y - 3 * skin}};
}

inline Bounds box_of(const Mover& mover) {
    return box_at(mover.position, mover.size);
}

Vec2 world_velocity(const Mover& mover);
Locomotion locomotion_of(const Mover& mover);

/// Gives the body a velocity as if it had long had it.
void set_steady_velocity(Mover& mover, Vec2 velocity);

/// Gives it the speed, and the run-up, of another.
void take_run_from(Mover& mover, const Mover& other);

/// Takes it off the ground with no change of speed.
void lift_off(Mover& mover);

/// Ends all that it was doing or waiting for, and leaves it where it is.
void come_to_rest(Mover& mover);

void forget_jump_press(Mover& mover);
void forget_dash_press(Mover& mover);
void end_coyote_time(Mover& mover);

} // namespace coyote
