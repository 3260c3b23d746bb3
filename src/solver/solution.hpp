#pragma once

#include "game/events.hpp"
#include "input/tape.hpp"
#include "solver/walkthrough.hpp"

#include <memory>

// What the search says about a level. docs/testing.md explains each part to designers.

namespace coyote::solver {

enum class Verdict : std::uint8_t { beatable, blocked, unknown };
constexpr std::array<std::string_view, 3> verdict_names{"beatable", "blocked", "unknown"};
constexpr std::string_view name_of(Verdict verdict) {
    return verdict_names[static_cast<std::size_t>(verdict)];
}

/// Why a verdict is `unknown`: the search was stopped, or one of the others might open a way.
enum class Doubt : std::uint8_t { budget, props, fights, dying, machines, platforms };
constexpr std::array<std::string_view, 6> doubt_names{"budget", "props", "fights", "dying", "machines", "platforms"};
constexpr std::string_view name_of(Doubt doubt) {
    return doubt_names[static_cast<std::size_t>(doubt)];
}

enum class FindingKind : std::uint8_t { unreachable_coin, unreachable_checkpoint, trap, shortcut };
constexpr std::array<std::string_view, 4> finding_kind_names{"unreachable_coin", "unreachable_checkpoint", "trap",
                                                             "shortcut"};
constexpr std::string_view name_of(FindingKind kind) {
    return finding_kind_names[static_cast<std::size_t>(kind)];
}

/// What makes a trap: the ground itself, a checkpoint that every death leads back to, a change to the level, or a power
/// that no death takes away.
enum class TrapCause : std::uint8_t { ground, checkpoint, change, power };

struct Finding {
    FindingKind kind = FindingKind::trap;
    Bounds where;               ///< For a shortcut, the checkpoint that it skips.
    std::optional<Doubt> doubt; ///< Why it may not be so.
    double seconds_saved = 0;   ///< By a shortcut.
    TrapCause cause = TrapCause::ground;
    std::vector<std::string> changes; ///< That make a trap, each as a clause.
    std::optional<Tape> tape;         ///< That walks into a trap.
};

/// Where the feet came closest to ground that leads on, or to the goal.
struct NearMiss {
    Vec2 feet;
    Vec2 target;
    double metres = 0;
};

/// How far a search that found no route got.
struct DeadEnd {
    Vec2 furthest; ///< The last ground before the nearest miss.
    int checkpoints_reached = 0;
    int checkpoints = 0;
    std::optional<NearMiss> nearest_miss; ///< None in a level with no goal.
};

/// A short piece of ground that the body fits on.
struct Foothold {
    Vec2 left;
    Vec2 right;
    bool reached = false;
};

class Graph;

struct Solution {
    Verdict verdict = Verdict::unknown;
    std::optional<Doubt> doubt = Doubt::budget; ///< Set exactly when the verdict is `unknown`.
    std::optional<Walkthrough> route;           ///< Set exactly when it is `beatable`.
    std::optional<DeadEnd> dead_end;
    std::vector<Finding> findings;
    std::vector<Foothold> ground;
    bool finished = false;              ///< False if it was stopped, perhaps after the verdict but before the findings.
    std::shared_ptr<const Graph> graph; ///< For mending the route after a change.
};

} // namespace coyote::solver
