#pragma once

#include "solver/rerouting.hpp"

namespace coyote::repair {

/// One place at which a level fails its test.
struct Fault {
    enum class Kind : std::uint8_t { blocked, tight, trap };

    Kind kind = Kind::blocked;
    Vec2 from; ///< Where the player sets off, and where they should get to.
    Vec2 to;
    Bounds where;
    solver::InputKind input = solver::InputKind::jump;
    std::size_t step = 0; ///< Of the route, for a tight input or a break.
    solver::TrapCause cause = solver::TrapCause::ground;
    bool is_settled = true; ///< If not, the search may yet find a way, or one that is less tight.

    bool operator==(const Fault&) const = default;
};

Fault fault_of(const solver::Timing& timing);
Fault fault_of(const solver::Break& broken);

/// The dead end, or else the tight inputs from the tightest, and then the traps.
std::vector<Fault> faults_of(const solver::Solution& solution, double least_window_seconds);

} // namespace coyote::repair
