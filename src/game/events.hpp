#pragma once

#include "combat/events.hpp"
#include "level/level_state.hpp"
#include "movement/events.hpp"

#include <span>
#include <variant>
#include <vector>

namespace coyote {

enum class DeathCause : std::uint8_t { hazard, crush, fall, damage, retry };
constexpr std::array<std::string_view, 5> death_cause_names{"hazard", "crush", "fall", "damage", "retry"};
constexpr std::string_view name_of(DeathCause cause) {
    return death_cause_names[static_cast<std::size_t>(cause)];
}

struct Died {
    DeathCause cause = DeathCause::hazard;
    Vec2 at;
};
struct Respawned {
    Vec2 at;
};
struct EntityEvent {
    EntityEventType type{};
    EntityId entity = 0;
};

struct SignalChanged {
    SignalId signal = 0;
    bool on = false;
};

/// The simulation says what happened; the view picks the sound and the dust.
using Event = std::variant<Jumped, Landed, JumpMissed, Died, Respawned, Dashed, EntityEvent, SignalChanged, MoveStarted,
                           Struck, Cued, Overcome, PressLeft>;
using Events = std::vector<Event>;

/// The first event of a kind, or null.
template <typename Kind>
const Kind* find_event(std::span<const Event> events) {
    for (const Event& event : events) {
        if (const Kind* wanted = std::get_if<Kind>(&event)) {
            return wanted;
        }
    }
    return nullptr;
}

inline bool is_event(const Event& event, EntityEventType type) {
    const auto* happened = std::get_if<EntityEvent>(&event);
    return happened != nullptr && happened->type == type;
}

inline bool has_event(std::span<const Event> events, EntityEventType type) {
    return std::ranges::any_of(events, [&](const Event& event) { return is_event(event, type); });
}

} // namespace coyote
