#pragma once

#include "solver/grid.hpp"
#include "solver/pad.hpp"

namespace coyote::solver {

using MacroId = std::uint32_t;

struct InputSegment {
    Pad pad; ///< Its presses are made in the segment's first step.
    double seconds = 0;
    bool to_apex = false; ///< It lasts until the body stops rising.
};

/// A `hold` is whatever holds the body: ground, a wall, a ladder, water or a rope.
enum class Until : std::uint8_t { next_cell, next_hold, last_segment, end_of_swing };

/// What the player must have, or be near, for a macro action to be worth trying.
enum class Need : std::uint8_t {
    dash,
    air_jump,
    one_way,
    full_cell,
    ladder,
    on_ladder,
    passage,
    anchor,
    target,
    far_target,
    springboard,
    updraft,
    timed_fall,
    low_roof, ///< Or a hazard, that leaves no room to stand.
    current,
    downward_current,
    joint_time,
    cover,   ///< A platform or a hazard passes through one who stands here, but over one who crouches.
    variants ///< Of a jump, which are tried only round an input that has proved tight.
};

struct Means {
    EnumSet<Need> offers;
    SkillSet skills = 0;
};

/// A thing that a person does with the controls: run on, wait, a held jump, a jump and then a dash.
struct MacroAction {
    std::vector<InputSegment> segments; ///< The last goes on for as long as `until` says.
    Until until = Until::next_hold;
    EnumSet<Gait> gaits; ///< Where it is tried.
    int side = 0;        ///< It is not tried against the way ahead; 0 is any way.
    EnumSet<Need> needs;
    EnumSet<Button> keeps; ///< These stay down if they are.
    double effort = 0;     ///< What a person would rather spend, in seconds, than do it.
    SkillSet skills = 0;
    int aims = 0; ///< In the air it steers onto the next thing on this side that can be bounced off.

    bool jumps() const { return segments.front().pad.pressed.has(Button::jump) && !needs.has(Need::one_way); }

    /// Whether its start has a window, as a jump's or the letting go of a rope has.
    bool is_timed() const {
        return until == Until::next_hold && !gaits.empty() && (jumps() || gaits.has(Gait::swinging));
    }
};

// The efforts of the parts of a macro action.
constexpr double jump_effort = 0.6;
constexpr double steering_effort = 0.5;
constexpr double dash_effort = 2;

inline InputSegment to_apex(const Pad& pad) {
    return {pad, 0, true};
}

/// All but those that use the move list.
std::vector<MacroAction> moving_macros();

bool suits(const MacroAction& macro, const Cell& cell, Means means);

/// Whether it is what the player does in a cell while waiting for the moment to jump.
bool carries_on(const MacroAction& macro, const Cell& cell);

/// Whether it is tried from a node that is expanded in part: it carries on, stops, or drifts on through the air.
bool is_passive(const MacroAction& macro, const Cell& cell);

} // namespace coyote::solver
