#pragma once

#include "combat/resolver.hpp"

namespace coyote {

/// 0 is the player, and n is the level's enemy n - 1.
using ActorId = std::uint32_t;
constexpr ActorId player_actor = 0;

struct MoveStarted {
    ActorId actor = 0;
    MoveId move = 0;
};

enum class HitResult : std::uint8_t { hit, guard, just_guard, parry, sway };
constexpr std::array<std::string_view, 5> hit_result_names{"hit", "guard", "just_guard", "parry", "sway"};
constexpr std::string_view name_of(HitResult result) {
    return hit_result_names[static_cast<std::size_t>(result)];
}

struct Struck {
    ActorId attacker = 0;
    ActorId target = 0;
    MoveId move = 0;
    HitResult result = HitResult::hit;
    double damage = 0; ///< Health lost.
    Vec2 at;
    int direction = 1; ///< The way the blow travels.
    double hit_stop = 0;
};

/// A moment of a move that has a cue: `list.moves[move].cue(moment)` names it.
struct Cued {
    ActorId actor = 0;
    MoveId move = 0;
    CueMoment moment = CueMoment::during;
    Vec2 at;
};

/// A fighter has become hurt, launched, down, staggered or dead.
struct Overcome {
    ActorId actor = 0;
    Condition condition = Condition::hurt;
    Vec2 at;
};

enum class PressFate : std::uint8_t { started_move, too_old, overtaken, pushed_out, chain_ended, struck, landed };

/// A press has left the buffer. `explain` on its situation says why each move did or did not come out.
struct PressLeft {
    Press press;
    PressFate fate = PressFate::too_old;
    Situation situation; ///< When it was last tried.
};

using CombatEvent = std::variant<MoveStarted, Struck, Cued, Overcome, PressLeft>;

} // namespace coyote
