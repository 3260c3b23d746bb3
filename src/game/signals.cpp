#include "game/signals.hpp"

#include "game/enemies.hpp"
#include "game/entities.hpp"
#include "level/kinds.hpp"

#include <memory_resource>

namespace coyote {
namespace {

using Signals = std::pmr::vector<SignalId>;

bool is_beaten(const Enemy& enemy) {
    return enemy.fighter.condition == Condition::dead;
}

bool has_beaten(const GameState& state, std::uint32_t spawn) {
    const std::optional<std::size_t> index = state.index_of_enemy(spawn);
    return index && is_beaten(state.enemies[*index]);
}

/// Those of an enemy's `phase_sends` that its fight has come to.
std::span<const SignalId> phase_signals(const GameState& state, const Wiring& wiring, std::uint32_t spawn) {
    const std::optional<std::size_t> index = state.index_of_enemy(spawn);
    const int begun = index && state.enemies[*index].entered ? state.enemies[*index].phase + 1 : 0;
    return std::span{wiring.phase_sends}.first(std::min(wiring.phase_sends.size(), static_cast<std::size_t>(begun)));
}

template <typename List>
void sort_unique(List& list) {
    std::ranges::sort(list);
    list.erase(std::ranges::unique(list).begin(), list.end());
}

bool has_unsent_defeat(const StepContext& context) {
    const WiringTable& wiring = context.world.map().wiring();
    return std::ranges::any_of(wiring.wired_enemies(), [&](std::uint32_t index) {
        const auto is_off = [&](SignalId signal) { return !std::ranges::binary_search(context.state.signals, signal); };
        return has_beaten(context.state, index) && std::ranges::any_of(wiring.of_enemy(index).sends, is_off);
    });
}

/// Gives the signals that changed.
Signals gather_signals(StepContext& context, const Signals& before) {
    GameState& state = context.state;
    const WiringTable& wiring = context.world.map().wiring();
    state.signals_stale = false;
    state.signals.clear();
    const auto send = [&](const Wiring& sender) {
        state.signals.insert(state.signals.end(), sender.sends.begin(), sender.sends.end());
    };
    for (const EntityState& sender : state.entities) {
        if (sender.on) {
            send(wiring.of_entity(sender.entity));
        }
    }
    for (const std::uint32_t index : wiring.wired_enemies()) {
        if (has_beaten(state, index)) {
            send(wiring.of_enemy(index));
        } else {
            std::ranges::copy(phase_signals(state, wiring.of_enemy(index), index), std::back_inserter(state.signals));
        }
    }
    sort_unique(state.signals);
    Signals changed{before.get_allocator()};
    std::ranges::set_symmetric_difference(before, state.signals, std::back_inserter(changed));
    for (const SignalId signal : changed) {
        context.events.emplace_back(SignalChanged{signal, std::ranges::binary_search(state.signals, signal)});
    }
    return changed;
}

void run_platform_clocks(StepContext& context, double now) {
    const WiringTable& wiring = context.world.map().wiring();
    std::vector<PlatformClock>& clocks = context.state.platform_clocks;
    clocks.resize(wiring.gated_platforms().size());
    for (std::size_t slot = 0; slot < clocks.size(); ++slot) {
        if (const bool runs = wiring.of_platform(wiring.gated_platforms()[slot]).holds(context.state.signals);
            runs != clocks[slot].running) {
            clocks[slot] = {clocks[slot].at(now), now, runs};
        }
    }
}

void report_presence(StepContext& context, EntityId id, bool there) {
    if (context.entity(id).kind == ObjectKind::door) {
        context.report(there ? EntityEventType::door_close : EntityEventType::door_open, id);
    } else {
        context.report(there ? EntityEventType::appear : EntityEventType::vanish, id);
    }
}

/// Returns whether it had to.
bool hold_open_if_blocked(StepContext& context, EntityId id) {
    const bool blocked = is_block(context.entity(id)) && !place_is_clear(context, context.entity(id));
    if (blocked) {
        const Micros now = context.setting.span.start;
        set_state(context.state.entities, {.entity = id, .gone = true, .since = now, .until = now});
    }
    return blocked;
}

void tell_listener(StepContext& context, EntityId id, const Signals& before) {
    const CollisionMap& map = context.world.map();
    const bool there = map.signals_allow(id, context.state.signals);
    const bool seen = !state_of(context.state.entities, id).gone && !context.state.has_taken(id);
    if (there != map.signals_allow(id, before) && seen && !(there && hold_open_if_blocked(context, id))) {
        report_presence(context, id, there);
    }
}

} // namespace

void set_sending(StepContext& context, EntityState& sender, bool on) {
    context.state.signals_stale = context.state.signals_stale || sender.on != on;
    sender.on = on;
}

std::optional<EntityState> used_up(const Entity& /*entity*/, EntityId id) {
    return EntityState{.entity = id, .gone = true, .on = true};
}

void use_up(StepContext& context, EntityId id) {
    set_state(context.state.entities, *used_up(context.entity(id), id));
    context.state.signals_stale = true;
}

void update_signals(StepContext& context) {
    const WiringTable& wiring = context.world.map().wiring();
    context.state.signals_stale = context.state.signals_stale && !wiring.empty();
    if (!context.state.signals_stale && !has_unsent_defeat(context)) {
        return;
    }
    std::array<std::byte, 32768> scratch;
    std::pmr::monotonic_buffer_resource memory{scratch.data(), scratch.size()};
    const Signals before{context.state.signals.begin(), context.state.signals.end(), &memory};
    std::pmr::vector<EntityId> listeners{&memory};
    for (const SignalId signal : gather_signals(context, before)) {
        listeners.insert(listeners.end(), wiring.listeners(signal).begin(), wiring.listeners(signal).end());
    }
    sort_unique(listeners);
    for (const EntityId id : listeners) {
        tell_listener(context, id, before);
    }
    run_platform_clocks(context, context.setting.frame.seconds_before);
    for (const std::uint32_t spawn : wiring.wired_enemies()) {
        const Wiring& enemy = wiring.of_enemy(spawn);
        const std::optional<std::size_t> index = context.state.index_of_enemy(spawn);
        if (index && !has_beaten(context.state, spawn) && enemy.holds(before) != enemy.holds(context.state.signals)) {
            place_enemy_again(context, *index);
            context.state.signals_stale = context.state.signals_stale || !enemy.phase_sends.empty();
        }
    }
}

void settle_signals(StepContext& context) {
    gather_signals(context, Signals{context.state.signals.begin(), context.state.signals.end()});
    run_platform_clocks(context, context.setting.frame.seconds_after);
}

void hold_blocks_open(StepContext& context) {
    const CollisionMap& map = context.world.map();
    for (EntityId id = 0; id < context.world.level().entities.size() && !map.wiring().empty(); ++id) {
        if (!map.wiring().of_entity(id).when.empty() && context.is_there(id)) {
            hold_open_if_blocked(context, id);
        }
    }
}

void close_when_clear(StepContext& context, EntityState& block) {
    const bool wanted = context.world.map().signals_allow(block.entity, context.state.signals);
    if (!wanted || place_is_clear(context, context.entity(block.entity))) {
        block = {block.entity};
        if (wanted) {
            report_presence(context, block.entity, true);
        }
    }
}

void remember_checkpoint_state(StepContext& context) {
    GameState& state = context.state;
    LevelState& kept = state.at_checkpoint;
    kept.entities.clear();
    std::ranges::copy_if(state.entities, std::back_inserter(kept.entities), &EntityState::lasts);
    kept.platform_clocks.clear();
    for (const PlatformClock& clock : state.platform_clocks) {
        kept.platform_clocks.push_back({clock.at(context.setting.frame.seconds_after)});
    }
    const WiringTable& wiring = context.world.map().wiring();
    for (const std::uint32_t spawn : wiring.wired_enemies()) {
        if (const std::optional<std::size_t> index = state.index_of_enemy(spawn)) {
            state.enemies[*index].stays_beaten = has_beaten(state, spawn) && !wiring.of_enemy(spawn).sends.empty();
        }
    }
}

void restore_checkpoint_state(StepContext& context) {
    GameState& state = context.state;
    state.entities = state.at_checkpoint.entities;
    state.platform_clocks = state.at_checkpoint.platform_clocks;
    for (Enemy& enemy : state.enemies) {
        enemy.fighter.condition = enemy.stays_beaten ? Condition::dead : Condition::free;
        enemy.entered = false;
    }
}

} // namespace coyote
