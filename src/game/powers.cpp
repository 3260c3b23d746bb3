#include "game/powers.hpp"

namespace coyote {
namespace {

void turn_off(Tuning& tuning, Ability ability) {
    switch (ability) {
    case Ability::air_jumps:
        tuning.air_jumps = 0;
        break;
    case Ability::wall:
        tuning.wall_enabled = false;
        break;
    case Ability::dash:
        tuning.dash_enabled = false;
        break;
    case Ability::sprint:
        tuning.sprint_enabled = false;
        break;
    case Ability::crouch:
        tuning.crouch_enabled = false;
        break;
    case Ability::fast_fall:
        tuning.fast_fall_enabled = false;
        break;
    case Ability::high_jump:
        tuning.high_jump_enabled = false;
        break;
    case Ability::corner_correction:
        tuning.corner_correction = 0;
        break;
    case Ability::ledge_nudge:
        tuning.ledge_nudge = 0;
        break;
    case Ability::cooldown:
        tuning.jump_cooldown = 0;
        break;
    case Ability::timing_assist:
        tuning.timing_assist = 0;
        break;
    case Ability::platform_speed:
        tuning.platform_share = 0;
        break;
    }
}

void scale_windows(Tuning& tuning) {
    if (tuning.window_scale == 1) {
        return;
    }
    for (double* window : {&tuning.coyote_time, &tuning.buffer_time, &tuning.wall_coyote_time, &tuning.dash_buffer_time,
                           &tuning.combat_buffer_time, &tuning.just_guard_time, &tuning.parry_time, &tuning.sway_time,
                           &tuning.motion_step_time, &tuning.lasso_coyote_time, &tuning.lasso_buffer_time}) {
        *window *= tuning.window_scale;
    }
    tuning.window_scale = 1;
}

void drop_powers_ending_by(GameState& state, Micros time) {
    std::erase_if(state.skills, [&](const Grant& skill) { return skill.until <= time; });
    for (std::optional<Grant>& grant : state.powers) {
        if (grant && grant->until <= time) {
            grant.reset();
        }
    }
}

} // namespace

Tuning with_scaled_windows(Tuning tuning) {
    scale_windows(tuning);
    return tuning;
}

void put_in_force(Tuning& tuning, const Level& level, const GameState& state) {
    scale_windows(tuning);
    for (const Ability ability : level.locked_abilities) {
        turn_off(tuning, ability);
    }
    tuning.air_jumps += tuning.extra_air_jumps + (state.grant(Power::air_jump) ? 1 : 0);
    tuning.dash_enabled = tuning.dash_enabled || state.grant(Power::dash);
}

Micros end_of_grant(const Entity& pickup, Micros taken_at) {
    return pickup.properties->duration > 0 ? taken_at + to_micros(pickup.properties->duration) : Micros::max();
}

void expire_powers(GameState& state) {
    drop_powers_ending_by(state, state.clock.now());
}

void drop_timed_powers(GameState& state) {
    drop_powers_ending_by(state, Micros::max() - Micros{1});
}

} // namespace coyote
