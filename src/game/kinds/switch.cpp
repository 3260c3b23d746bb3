#include "game/entities.hpp"
#include "game/signals.hpp"

namespace coyote {
namespace {

/// It was worked in this step or the last, so staying on it is no new working.
constexpr std::uint16_t held_down = 1;

void turn_switch(StepContext& context, EntityState& state, bool on) {
    if (state.on != on && !context.entity(state.entity).properties->unseen) {
        context.report(on ? EntityEventType::switch_on : EntityEventType::switch_off, state.entity);
    }
    set_sending(context, state, on);
}

bool springs_back(const ObjectProperties& properties) {
    return properties.seconds > 0 || (properties.by == Trigger::weight && !properties.toggle);
}

/// Levers that send the same undo each other. Returns whether one was on.
bool turn_off_other_lever(StepContext& context, const ObjectProperties& lever) {
    for (EntityState& other : context.state.entities) {
        if (const ObjectProperties& its = *context.entity(other.entity).properties;
            other.on && its.toggle && !its.sends.empty() && its.sends == lever.sends) {
            other.until = Micros::max();
            turn_switch(context, other, false);
            return true;
        }
    }
    return false;
}

void work_switch(StepContext& context, EntityId id) {
    const ObjectProperties& properties = *context.entity(id).properties;
    EntityState state = state_of(context.state.entities, id);
    const bool anew = state.phase != held_down || properties.by == Trigger::hit;
    const bool undoes = properties.toggle && anew && !state.on && turn_off_other_lever(context, properties);
    turn_switch(context, state, !undoes && (!properties.toggle || state.on != anew));
    state.phase = held_down;
    state.since = context.setting.span.end;
    state.until = state.on && springs_back(properties) ? state.since + to_micros(properties.seconds) : Micros::max();
    set_state(context.state.entities, state);
}

/// Twice a second, and twice as often in the last one.
bool tick_falls_in(const StepSpan& span, Micros until) {
    const Micros period = std::chrono::milliseconds{until - span.start > std::chrono::seconds{1} ? 500 : 250};
    return until > span.end && (until - span.start) / period != (until - span.end) / period;
}

void time_switch(StepContext& context, EntityState& state) {
    const StepSpan& span = context.setting.span;
    if (state.since < span.start) {
        state.phase = 0;
    }
    if (span.start > state.until) {
        state.until = Micros::max();
        turn_switch(context, state, false);
    } else if (state.phase == 0 && !state.lasts() && tick_falls_in(span, state.until) &&
               !context.entity(state.entity).properties->unseen) {
        context.report(EntityEventType::switch_tick, state.entity);
    }
}

void touch_switch(StepContext& context, const Touch& touch) {
    if (context.entity(touch.entity).properties->by != Trigger::hit) {
        work_switch(context, touch.entity);
    }
}

bool hit_switch(StepContext& context, EntityId id, const CombatMove& /*move*/) {
    work_switch(context, id);
    return true;
}

std::optional<EntityState> switch_left_on(const Entity& entity, EntityId id) {
    return springs_back(*entity.properties) ? std::nullopt : std::optional{EntityState{.entity = id, .on = true}};
}

} // namespace

const KindRules switch__rules{
    .touch = touch_switch, .update = time_switch, .press = work_switch, .hit = hit_switch, .sent = switch_left_on};

} // namespace coyote
