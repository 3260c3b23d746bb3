#include "session/start.hpp"

#include "game/respawn.hpp"
#include "game/step.hpp"
#include "movement/impulse.hpp"
#include "movement/placing.hpp"

namespace coyote {

Start start_from(const World& world, const GameState& state) {
    Start start{state.clock.now(), state.player.position, state.player.velocity, state.player.facing,
                state.respawn_point};
    start.velocity.x = speed_after_coast(state.player);
    for (std::size_t power = 0; power < state.powers.size(); ++power) {
        if (const std::optional<Grant>& grant = state.powers[power]) {
            start.powers.push_back({static_cast<Power>(power), grant->until});
        }
    }
    for (const Grant& skill : state.skills) {
        start.skills.push_back({world.level().zones[skill.from].text, skill.until});
    }
    return start;
}

GameState starting_state(const World& world, const Tuning& tuning, const std::optional<Start>& start) {
    GameState state = initial_state(world, tuning);
    if (!start) {
        return state;
    }
    state.clock = {start->time, tuning.hz};
    const std::vector<PartMotion> pieces = starting_motions(world.map());
    const Moment moment{state.clock.seconds(), state.clock.seconds(), pieces};
    const MoveSetting setting{world.map(), tuning, state.clock.next(tuning.hz), moment};
    state.player = place_body(start->position, world.level(), setting);
    if (start->velocity.y > 0 && start->position.y > state.player.position.y + skin) {
        state.player.ground.reset();
    }
    state.player.velocity = start->velocity;
    state.player.recent_speeds.fill(start->velocity.x);
    state.player.facing = start->facing;
    state.respawn_point = start->respawn_point;
    reset_fighters(state, world, setting);

    // A power or a skill lasts only if the level still has a pick-up for it.
    const std::vector<Zone>& zones = world.level().zones;
    for (const StartingPower& kept : start->powers) {
        const auto source = std::ranges::find_if(
            zones, [&](const Zone& zone) { return zone.kind == ZoneKind::pickup && zone.power == kept.power; });
        if (source != zones.end()) {
            state.powers[static_cast<std::size_t>(kept.power)] =
                Grant{static_cast<ZoneIndex>(source - zones.begin()), kept.until};
        }
    }
    for (const StartingSkill& kept : start->skills) {
        const auto source = std::ranges::find_if(
            zones, [&](const Zone& zone) { return zone.kind == ZoneKind::skill && zone.text == kept.name; });
        if (source != zones.end()) {
            state.skills.push_back({static_cast<ZoneIndex>(source - zones.begin()), kept.until});
        }
    }
    state.fighter.gauge = std::clamp(start->gauge.value_or(state.fighter.gauge), 0.0, full_gauge);
    return state;
}

} // namespace coyote
