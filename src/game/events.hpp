#pragma once

#include "combat/events.hpp"
#include "movement/events.hpp"

#include <span>
#include <variant>
#include <vector>

namespace coyote {

enum class DeathCause : std::uint8_t { hazard, crush, fall, damage };
constexpr std::array<std::string_view, 4> death_cause_names{"hazard", "crush", "fall", "damage"};
constexpr std::string_view name_of(DeathCause cause) {
    return death_cause_names[static_cast<std::size_t>(cause)];
}

/// An index into Level::zones.
using ZoneIndex = std::uint32_t;

struct Died {
    DeathCause cause = DeathCause::hazard;
    Vec2 at;
};
struct Respawned {
    Vec2 at;
};
struct CheckpointReached {
    ZoneIndex zone = 0;
};
struct CoinCollected {
    ZoneIndex zone = 0;
};
struct GoalReached {
    ZoneIndex zone = 0;
};

struct Sprung {
    ZoneIndex zone = 0;
};
struct PowerGained {
    ZoneIndex zone = 0;
};

enum class CrumblePhase : std::uint8_t { cracking, gone, back };

struct Crumbled {
    std::uint32_t crumble = 0; ///< An index into Level::crumbles.
    CrumblePhase phase = CrumblePhase::cracking;
};

/// The simulation says what happened; the view picks the sound and the dust.
using Event = std::variant<Jumped, Landed, JumpMissed, Died, Respawned, CheckpointReached, CoinCollected, GoalReached,
                           Dashed, Sprung, PowerGained, Crumbled, MoveStarted, Struck, Cued, Overcome, PressLeft>;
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

} // namespace coyote
